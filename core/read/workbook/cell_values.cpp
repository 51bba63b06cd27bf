#include "core/read/workbook/cell_values.h"

#include "core/base/moment.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"

#include <QDate>

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace studio {
namespace {

constexpr qint64 millisecondsADay = 86'400'000;
constexpr double mostDaysOfDuration = 1e7;

// Hours go on past 24, as in a duration.
Field timeField(qint64 milliseconds, std::string& text) {
    const qint64 total = std::abs(milliseconds);
    text.assign(milliseconds < 0 ? 1 : 0, '-');
    fmt::format_to(std::back_inserter(text), "{:02}:{:02}:{:02}", total / 3'600'000, total / 60'000 % 60,
                   total / 1000 % 60);
    if (total % 1000 != 0)
        fmt::format_to(std::back_inserter(text), ".{:03}", total % 1000);
    return std::string_view(text);
}

Field dateField(const Moment& moment, bool showsTime, std::string& text) {
    if (moment.isMidnight() && !showsTime)
        moment.writeDate(text);
    else
        moment.writeDateTime(text);
    return {text, FieldKind::Date};
}

bool isSpelledPlainly(std::string_view number) {
    return number.size() <= realDigits && number.find_first_of("eE+") == number.npos && isDigit(number.front()) &&
           (number.find('.') == number.npos || (number.back() != '0' && number.back() != '.'));
}

Decimal digitsOfCell(std::string_view stored, double number) {
    Decimal exact;
    if (std::fabs(number) >= 1e15 && parseNumber(stored, '.', exact) != NumberReading::NotANumber &&
        exact.isWholeInAReal())
        return exact;
    return Decimal::ofReal(number, realDigits);
}

// The digits fill the picture's zeros from the right, and the first zero takes all that are left.
Field codeField(std::string_view picture, std::string& digits) {
    std::string code(picture);
    for (auto place = code.rbegin(); place != code.rend() && !digits.empty(); ++place) {
        if (*place == '0') {
            *place = digits.back();
            digits.pop_back();
        }
    }
    digits = code.insert(picture.find('0'), digits);
    return {digits, std::ranges::all_of(digits, isDigit) ? FieldKind::Number : FieldKind::Code};
}

// Takes the parts of an ISO 8601 text from its front.
struct IsoText {
    bool take(char mark) {
        const bool isThere = rest.starts_with(mark);
        rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    template <class Number>
    bool takeNumber(Number& number) {
        if (rest.empty() || !isDigit(rest.front()))
            return false;
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
        rest.remove_prefix(size_t(end - rest.data()));
        return error == std::errc();
    }

    std::optional<QDate> takeDate() {
        int year = 0, month = 0, day = 0;
        if (takeNumber(year) && take('-') && takeNumber(month) && take('-') && takeNumber(day) &&
            QDate::isValid(year, month, day))
            return QDate(year, month, day);
        return std::nullopt;
    }

    // In milliseconds, to which it is rounded: Excel spells 13:05 as 13:04:59.99999999999680.
    std::optional<qint64> takeTime() {
        int hours = 0, minutes = 0;
        double seconds = 0;
        if (!takeNumber(hours) || !take(':') || !takeNumber(minutes) || (take(':') && !takeNumber(seconds)) ||
            minutes > 59 || seconds > 60)
            return std::nullopt;
        take('Z');
        return (qint64(hours) * 60 + minutes) * 60'000 + std::llround(seconds * 1000);
    }

    // After its P, in milliseconds. Months and years have no fixed length, so they are not read.
    std::optional<qint64> takeDuration() {
        double total = 0;
        bool isInTime = take('T');
        do {
            double count = 0;
            if (!takeNumber(count))
                return std::nullopt;
            const qint64 unit = !isInTime   ? (take('D') ? millisecondsADay : 0)
                                : take('H') ? 3'600'000
                                : take('M') ? 60'000
                                : take('S') ? 1000
                                            : 0;
            total += count * double(unit);
            if (unit == 0 || total >= mostDaysOfDuration * millisecondsADay)
                return std::nullopt;
            isInTime = isInTime || take('T');
        } while (!rest.empty());
        return std::llround(total);
    }

    std::string_view rest;
};

std::optional<Field> isoTimeField(IsoText text, std::string& scratch) {
    const int sign = text.take('-') ? -1 : 1;
    const bool isDuration = text.take('P');
    if (!isDuration)
        text.take('T');
    const auto time = isDuration ? text.takeDuration() : text.takeTime();
    return time && text.rest.empty() ? std::optional(timeField(sign * *time, scratch)) : std::nullopt;
}

std::optional<Field> isoDateField(IsoText text, const CellStyle& style, std::string& scratch) {
    const auto day = text.takeDate();
    const bool hasTime = text.take('T') || text.take(' ');
    const auto time = hasTime ? text.takeTime() : qint64(0);
    text.take('Z');
    const bool hasOffset = hasTime && (text.rest.starts_with('+') || text.rest.starts_with('-'));
    if (!day || !time || (!text.rest.empty() && !hasOffset))
        return std::nullopt;
    // A time alone is stored on the day from which its program counts.
    const bool isDayZero = *day == QDate(1899, 12, 30) || *day == QDate(1899, 12, 31) || *day == QDate(1904, 1, 1);
    if (isDayZero && style.showsTime && !style.showsDate && !hasOffset)
        return timeField(*time, scratch);
    if (*time > millisecondsADay)
        return std::nullopt;
    const QDate date = day->addDays(*time / millisecondsADay);
    const QTime clock = QTime::fromMSecsSinceStartOfDay(int(*time % millisecondsADay));
    const Moment moment{
        date.year(), date.month(), date.day(), clock.hour(), clock.minute(), clock.second(), clock.msec() * 1'000'000};
    if (!moment.isValid())
        return std::nullopt;
    dateField(moment, style.showsTime || hasOffset, scratch);
    return Field(scratch.append(text.rest), FieldKind::Date);
}

} // namespace

Field booleanCell(bool truth) {
    return std::string_view(truth ? "TRUE" : "FALSE");
}

Field numberCell(std::string_view stored, const CellStyle& style, bool countsFrom1904, std::string& scratch) {
    double number = 0;
    const auto [end, error] = std::from_chars(stored.data(), stored.data() + stored.size(), number);
    if (error != std::errc() || end != stored.data() + stored.size() || !std::isfinite(number))
        return stored;
    if (style.showsDate) {
        constexpr double daysFrom1900To1904 = 1462;
        if (const auto moment = Moment::ofDaySerial(number + (countsFrom1904 ? daysFrom1900To1904 : 0)))
            return dateField(*moment, style.showsTime, scratch);
    } else if (style.showsTime && number >= 0 && number < mostDaysOfDuration) {
        return timeField(std::llround(number * millisecondsADay), scratch);
    }
    const FieldKind kind = style.showsPercent ? FieldKind::Percent : FieldKind::Number;
    const std::string_view picture = style.pictureOf(number);
    if (isSpelledPlainly(stored) && picture.empty())
        return {stored, kind};
    digitsOfCell(stored, number).writeTo(scratch);
    if (!picture.empty() && std::ranges::all_of(scratch, isDigit))
        return codeField(picture, scratch);
    return {scratch, kind};
}

Field isoCell(std::string_view stored, const CellStyle& style, std::string& scratch) {
    if (const auto date = isoDateField({stored}, style, scratch))
        return *date;
    return isoTimeField({stored}, scratch).value_or(stored);
}

} // namespace studio
