#include "core/base/moment.h"

#include <QDate>

#include <chrono>
#include <cmath>

namespace studio {
namespace {

constexpr int minutesPerDay = 24 * 60;

void appendDigits(std::string& text, int number, size_t width) {
    text.append(width, '0');
    for (size_t place = text.size(); number > 0; number /= 10)
        text[--place] = char('0' + number % 10);
}

void appendTime(std::string& text, const Moment& moment) {
    appendDigits(text, moment.hour, 2);
    appendDigits(text += ':', moment.minute, 2);
    appendDigits(text += ':', moment.second, 2);
    if (moment.nanosecond > 0) {
        appendDigits(text += '.', moment.nanosecond, 9);
        text.erase(text.find_last_not_of('0') + 1);
    }
}

} // namespace

std::optional<Moment> Moment::ofDaySerial(double serial) {
    constexpr qint64 millisecondsPerDay = qint64(minutesPerDay) * 60'000;
    constexpr qint64 firstOfYear10000 = 2'958'466;
    // Spreadsheets count a 29 February 1900, which never was.
    constexpr qint64 falseLeapDay = 60;
    if (!(serial >= 1 && serial < firstOfYear10000))
        return std::nullopt;
    const qint64 total = std::llround(serial * millisecondsPerDay);
    const qint64 days = total / millisecondsPerDay;
    // Rounding can carry the last moment of a day into the next.
    if (days == falseLeapDay || days == firstOfYear10000)
        return std::nullopt;
    const QDate date = QDate(1899, 12, days < falseLeapDay ? 31 : 30).addDays(days);
    const QTime time = QTime::fromMSecsSinceStartOfDay(int(total % millisecondsPerDay));
    return Moment{date.year(),   date.month(),           date.day(), time.hour(), time.minute(),
                  time.second(), time.msec() * 1'000'000};
}

bool Moment::isValid() const {
    if (year < 1 || year > 9999 || month > 12 || day > 31 || hour > 23 || minute > 59 || second > 59)
        return false;
    return (std::chrono::year(year) / month / day).ok();
}

Moment Moment::toUtc() const {
    if (offsetMinutes == 0)
        return *this;
    const int minutes = hour * 60 + minute - offsetMinutes + minutesPerDay;
    const QDate date = QDate(year, month, day).addDays(minutes / minutesPerDay - 1);
    return {date.year(), date.month(), date.day(), minutes % minutesPerDay / 60, minutes % 60, second, nanosecond};
}

void Moment::writeDate(std::string& text) const {
    text.clear();
    appendDigits(text, year, 4);
    appendDigits(text += '-', month, 2);
    appendDigits(text += '-', day, 2);
}

void Moment::writeDateTime(std::string& text) const {
    writeDate(text);
    appendTime(text += ' ', *this);
}

void Moment::writeTime(std::string& text) const {
    text.clear();
    appendTime(text, *this);
}

} // namespace studio
