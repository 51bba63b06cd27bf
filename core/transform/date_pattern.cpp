#include "core/transform/date_pattern.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace studio {
namespace {

constexpr std::array<std::string_view, 12> monthNames{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekdayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                       "friday", "saturday", "sunday"};

// Each take function moves past what it matched.
class DateScanner {
public:
    DateScanner(std::string_view text, Moment& moment) : m_rest(text), m_moment(moment) {}

    bool atEnd() const { return m_rest.empty(); }

    bool take(std::string_view lowerCase) {
        if (!equalsIgnoringAsciiCase(m_rest.substr(0, lowerCase.size()), lowerCase))
            return false;
        m_rest.remove_prefix(lowerCase.size());
        return true;
    }

    bool takeSpaces() {
        const size_t before = m_rest.size();
        while (const size_t length = leadingSpaceLength(m_rest))
            m_rest.remove_prefix(length);
        return m_rest.size() < before;
    }

    bool takeNumber(int& number, size_t fewest, size_t most) {
        size_t count = 0;
        for (number = 0; count < most && count < m_rest.size() && isDigit(m_rest[count]); ++count)
            number = number * 10 + (m_rest[count] - '0');
        m_rest.remove_prefix(count);
        return count >= fewest;
    }

    // A name, or three or more of its first letters. The number counts from 1.
    bool takeName(std::span<const std::string_view> names, int& number) {
        for (size_t index = 0; index < names.size(); ++index) {
            for (size_t length = names[index].size(); length >= 3; --length) {
                if (take(names[index].substr(0, length))) {
                    number = int(index) + 1;
                    return true;
                }
            }
        }
        return false;
    }

    bool takeFraction() {
        const size_t before = m_rest.size();
        const bool found = takeNumber(m_moment.nanosecond, 1, 9);
        for (size_t digits = before - m_rest.size(); digits < 9; ++digits)
            m_moment.nanosecond *= 10;
        return found;
    }

    bool takeHalfOfDay() {
        const bool isAfternoon = take("pm") || take("p.m.");
        if (!isAfternoon && !take("am") && !take("a.m."))
            return false;
        m_halfOfDay = isAfternoon ? 12 : 0;
        return true;
    }

    bool takeZone() {
        const bool isNamed = take("z") || take("utc") || take("gmt");
        m_moment.hasOffset = true;
        const bool isBehind = take("-");
        if (!isBehind && !take("+"))
            return isNamed;
        int hours = 0;
        int minutes = 0;
        if (!takeNumber(hours, 2, 2) || ((take(":") || !atEnd()) && !takeNumber(minutes, 2, 2)))
            return false;
        m_moment.offsetMinutes = (hours * 60 + minutes) * (isBehind ? -1 : 1);
        return hours <= 14 && minutes < 60;
    }

    // What may follow a date: "T13:05:00.25+02:00", ", 1:05 PM".
    bool takeTrailingTime() {
        take(",");
        if (!(take("t") || takeSpaces()) || !takeNumber(m_moment.hour, 1, 2) || !take(":") ||
            !takeNumber(m_moment.minute, 2, 2))
            return false;
        if (take(":") && (!takeNumber(m_moment.second, 2, 2) || ((take(".") || take(",")) && !takeFraction())))
            return false;
        takeSpaces();
        takeHalfOfDay();
        takeSpaces();
        return atEnd() || takeZone();
    }

    bool finish() {
        if (m_halfOfDay < 0)
            return atEnd();
        const bool isOnClock = m_moment.hour >= 1 && m_moment.hour <= 12;
        m_moment.hour = m_moment.hour % 12 + m_halfOfDay;
        return isOnClock && atEnd();
    }

    // `isPacked`: the number touches another, so only its width tells where it ends.
    bool takePart(char letter, int count, bool isPacked) {
        const size_t fewest = isPacked ? size_t(count) : 1;
        int weekday = 0;
        switch (letter) {
        case 'y': return takeYear(count);
        case 'M': return count >= 3 ? takeName(monthNames, m_moment.month) : takeNumber(m_moment.month, fewest, 2);
        case 'd': return count >= 3 ? takeName(weekdayNames, weekday) : takeDay(fewest);
        case 'h': return takeNumber(m_moment.hour, fewest, 2);
        case 'm': return takeNumber(m_moment.minute, size_t(count), 2);
        case 's': return takeNumber(m_moment.second, size_t(count), 2);
        case 'z': return takeFraction();
        case 'a': return takeHalfOfDay();
        case 't': return takeZone();
        default: return takeSpaces();
        }
    }

private:
    bool takeDay(size_t fewest) {
        if (!takeNumber(m_moment.day, fewest, 2))
            return false;
        if (!atEnd() && asciiLower(m_rest.front()) >= 'n')
            std::ignore = take("st") || take("nd") || take("rd") || take("th");
        return true;
    }

    bool takeYear(int count) {
        if (count > 2)
            return takeNumber(m_moment.year, 4, 4);
        const bool found = takeNumber(m_moment.year, 2, 2);
        m_moment.year += m_moment.year < 70 ? 2000 : 1900;
        return found;
    }

    std::string_view m_rest;
    Moment& m_moment;
    int m_halfOfDay = -1;
};

} // namespace

DatePattern::DatePattern(const QString& pattern) {
    const std::string text = QString(pattern).replace("AP", "a", Qt::CaseInsensitive).toStdString();
    bool isQuoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at] == 'H' || text[at] == 'A' ? asciiLower(text[at]) : text[at];
        if (letter == '\'' && text.compare(at, 2, "''") != 0) {
            isQuoted = !isQuoted;
        } else if (isQuoted || std::string_view("yMdhmszat ").find(letter) == std::string_view::npos) {
            at += letter == '\'' ? 1 : 0;
            m_parts.push_back({.literal = std::string(1, asciiLower(letter))});
        } else if (!m_parts.empty() && m_parts.back().letter == letter) {
            ++m_parts.back().count;
        } else {
            m_parts.push_back({letter, 1});
        }
    }
    m_hasTime = has('h');
}

bool DatePattern::has(char letter) const {
    return std::ranges::count(m_parts, letter, &Part::letter) > 0;
}

bool DatePattern::namesADay() const {
    // Minutes without hours are a month spelled mm, and a capital D or Y would be taken as plain text.
    const auto isMiscased = [](const Part& part) { return part.literal == "d" || part.literal == "y"; };
    return has('y') && has('M') && (m_hasTime || !has('m')) && (has('d') || std::ranges::none_of(m_parts, isMiscased));
}

bool DatePattern::match(std::string_view text, Moment& moment) const {
    const auto isNumberAt = [this](size_t index) {
        if (index >= m_parts.size())
            return false;
        const Part& part = m_parts[index];
        return part.letter == 'y' ||
               (part.count <= 2 && std::string_view("Mdhms").find(part.letter) != std::string_view::npos);
    };
    moment = {};
    DateScanner scanner(text, moment);
    for (size_t index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts[index];
        if (part.letter == 0
                ? !scanner.take(part.literal)
                : !scanner.takePart(part.letter, part.count, isNumberAt(index - 1) || isNumberAt(index + 1)))
            return false;
    }
    return (scanner.atEnd() || (!m_hasTime && scanner.takeTrailingTime())) && scanner.finish();
}

} // namespace studio
