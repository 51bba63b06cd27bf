#pragma once

#include "core/definition/definition.h"

namespace studio {

// Reads and checks the settings for tables that are shared or related: references, stamps, restated parts and history.

// Each takes the JSON as it is written, and a column or file whose other settings are read.
void readReference(Column& column, const QJsonObject& written);
void readTableSettings(FilePlan& file, const QJsonObject& written);

// What ties the entries to each other. `written` has the JSON of each entry of "files".
void relateFiles(Definition& definition, const QList<QJsonObject>& written);

[[noreturn]] void refuseSetting(const QString& place, const QString& key, const QString& cause);

} // namespace studio
