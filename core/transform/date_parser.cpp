#include "core/transform/date_parser.h"

#include "core/base/error.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"

#include <algorithm>

namespace studio {
namespace {

std::vector<DatePattern> compilePatterns(const QStringList& patterns) {
    return {patterns.begin(), patterns.end()};
}

const std::vector<DatePattern>& clearPatterns() {
    static const auto patterns = compilePatterns(
        {"yyyy/M/d",   "d.M.yyyy",   "d. M. yyyy",      "yyyy.M.d",       "d MMM yyyy",      "d-MMM-yyyy",
         "d/MMM/yyyy", "dMMMyyyy",   "d. MMM yyyy",     "d MMM, yyyy",    "d MMM. yyyy",     "d. MMM. yyyy",
         "d.MMM.yyyy", "d.MMM yyyy", "MMM d, yyyy",     "MMM d yyyy",     "MMM. d, yyyy",    "MMM-d-yyyy",
         "yyyy-MMM-d", "yyyy MMM d", "ddd, d MMM yyyy", "ddd d MMM yyyy", "ddd, MMM d, yyyy"});
    return patterns;
}

DateReading firstValid(const std::vector<DatePattern>& patterns, std::string_view text, Moment& moment) {
    DateReading reading = DateReading::NotADate;
    for (const DatePattern& pattern : patterns) {
        if (!pattern.match(text, moment))
            continue;
        if (moment.isValid())
            return DateReading::Read;
        reading = DateReading::NoSuchDay;
    }
    return reading;
}

DateReading parseWithoutFormat(std::string_view text, Moment& moment) {
    static const auto dayFirst = compilePatterns({"d/M/yyyy", "d-M-yyyy"});
    static const auto monthFirst = compilePatterns({"M/d/yyyy", "M-d-yyyy"});
    static const auto shortYear =
        compilePatterns({"d/M/yy", "d-M-yy", "d.M.yy", "d-MMM-yy", "d MMM yy", "MMM d, yy", "yyyyMMdd"});
    if (const DateReading clear = firstValid(clearPatterns(), text, moment); clear != DateReading::NotADate)
        return clear;
    Moment other;
    const DateReading reading = firstValid(dayFirst, text, moment);
    if (firstValid(monthFirst, text, other) == DateReading::Read) {
        if (reading == DateReading::Read && moment.day != other.day)
            return DateReading::Ambiguous;
        moment = other;
        return DateReading::Read;
    }
    if (reading == DateReading::NotADate && firstValid(shortYear, text, other) != DateReading::NotADate)
        return DateReading::Ambiguous;
    return reading;
}

std::optional<Moment> parseDaySerial(std::string_view text) {
    Decimal serial;
    if (parseNumber(text, 0, serial) != NumberReading::Plain)
        return std::nullopt;
    return Moment::ofDaySerial(serial.toReal().value_or(0));
}

} // namespace

DateParser::DateParser(const QStringList& formats, const QString& place, const QString& locale)
    : m_hasFormats(!formats.isEmpty()) {
    if (!locale.isEmpty())
        m_months.emplace(locale);
    for (const QString& format : formats) {
        if (format == "excel")
            m_readsDaySerials = true;
        else if (!m_patterns.emplace_back(format).namesADay())
            fail(ErrorKind::Definition, place,
                 Text::tr("%1 is not a date format. Write the year as yyyy, the month as MM and the day as dd.")
                     .arg(quoted(format)),
                 "format");
    }
    m_patterns.emplace_back("yyyy-M-d");
}

// English comes first, so that a locale never changes what a date that was read before means.
DateReading DateParser::parse(std::string_view text, Moment& moment) const {
    DateReading reading = parseEnglish(text, moment);
    if (reading != DateReading::NotADate || !m_months)
        return reading;
    const MonthNames::English english = m_months->translated(text);
    if (!english.whole.empty())
        reading = parseEnglish(english.whole, moment);
    return reading == DateReading::NotADate && !english.plain.empty() ? parseEnglish(english.plain, moment) : reading;
}

DateReading DateParser::parseEnglish(std::string_view text, Moment& moment) const {
    const DateReading reading = firstValid(m_patterns, text, moment);
    if (reading == DateReading::Read)
        return reading;
    if (const auto serial = m_readsDaySerials ? parseDaySerial(text) : std::nullopt) {
        moment = *serial;
        return DateReading::Read;
    }
    return m_hasFormats || reading != DateReading::NotADate ? reading : parseWithoutFormat(text, moment);
}

QStringList localesOfDate(std::string_view text, const QStringList& formats) {
    static const std::vector<MonthNames> languages(commonLocales().begin(), commonLocales().end());
    constexpr size_t longestDate = 80;
    const auto isLetter = [](char c) { return asciiLower(c) >= 'a' || (c & 0x80) != 0; };
    if (text.size() > longestDate || std::ranges::count_if(text, isDigit) < 3 ||
        std::ranges::count_if(text, isLetter) < 3)
        return {};
    const DateParser parser(formats);
    QStringList locales;
    Moment moment;
    for (size_t index = 0; index < languages.size(); ++index) {
        const MonthNames::English english = languages[index].translated(text);
        if (parser.parse(english.whole, moment) == DateReading::Read ||
            parser.parse(english.plain, moment) == DateReading::Read)
            locales << commonLocales()[qsizetype(index)];
    }
    return locales;
}

} // namespace studio
