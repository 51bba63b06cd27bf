// Dates as people spell them. A spelling with two meanings is never guessed.
#pragma once

#include "core/transform/date_pattern.h"

#include <QStringList>

namespace studio {

enum class DateReading { Read, NoSuchDay, Ambiguous, NotADate };

class DateParser {
public:
    // With formats, only they and ISO dates are read. Without, every spelling that has one meaning.
    explicit DateParser(const QStringList& formats = {}, const QString& place = {});

    DateReading parse(std::string_view text, Moment& moment) const;

private:
    std::vector<DatePattern> m_patterns;
    bool m_hasFormats = false;
    bool m_readsDaySerials = false;
};

} // namespace studio
