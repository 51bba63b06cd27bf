// Dates as people spell them. A spelling with two meanings is never guessed.
#pragma once

#include "core/transform/date_pattern.h"
#include "core/transform/month_names.h"

#include <QStringList>
#include <optional>

namespace studio {

enum class DateReading { Read, NoSuchDay, Ambiguous, NotADate };

class DateParser {
public:
    // With formats, only they and ISO dates are read. Without, every spelling that has one meaning.
    explicit DateParser(const QStringList& formats = {}, const QString& place = {}, const QString& locale = {});

    DateReading parse(std::string_view text, Moment& moment) const;

private:
    DateReading parseEnglish(std::string_view text, Moment& moment) const;

    std::optional<MonthNames> m_months;
    std::vector<DatePattern> m_patterns;
    bool m_hasFormats = false;
    bool m_readsDaySerials = false;
};

// Those of commonLocales() in whose language the text is a date.
QStringList localesOfDate(std::string_view text, const QStringList& formats = {});

} // namespace studio
