// A date with a time of day, as written: no time zone of this machine ever applies to it.
#pragma once

#include <optional>
#include <string>

namespace studio {

struct Moment {
    int year = 0;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int nanosecond = 0;
    int offsetMinutes = 0;
    bool hasOffset = false;

    // A spreadsheet's day serial in the 1900 date system, rounded to the millisecond.
    static std::optional<Moment> ofDaySerial(double serial);

    bool isValid() const;
    bool isMidnight() const { return (hour | minute | second | nanosecond) == 0; }
    Moment toUtc() const;
    // 2026-03-04
    void writeDate(std::string& text) const;
    // 2026-03-04 13:05:00, with a fraction if it has one
    void writeDateTime(std::string& text) const;
    // 13:05:00, likewise
    void writeTime(std::string& text) const;
};

} // namespace studio
