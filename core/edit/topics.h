// What a setting is about: the topic that it belongs to, and the values that are worth offering for it.
#pragma once

#include "core/definition/descriptor.h"

#include <optional>

namespace studio {

enum class Topic { Source, Format, Columns, Rules, Lookups, Steps, Target, Guards, Schedule };

// Takes an error's place, such as files[0].columns[2].type, or a setting's key.
std::optional<Topic> topicOf(const QString& placeOrKey);
// Both are -1 unless the place lies in one.
int fileEntryOf(const QString& place);
int columnIndexOf(const QString& place);

// Whether few imports need the setting at this place. A new setting is rare until it is listed as common.
bool isRareSetting(const QString& place);

enum class Vocabulary {
    None,
    Expressions,
    Headers,
    Columns,
    FindingKinds,
    Lookups,
    Existences,
    Connections,
    Tables,
    SubPlans,
    Imports,
    TimeZones,
    DateFormats,
    Encodings,
    Delimiters,
    Quotes,
    Sheets,
    Members,
    RecordPaths,
};

Vocabulary vocabularyOf(const Setting& setting);

} // namespace studio
