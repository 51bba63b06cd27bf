// A Qt date pattern, compiled once: QDateTime::fromString costs 19 µs a value and applies the local time zone.
#pragma once

#include "core/base/moment.h"

#include <QString>

#include <string_view>
#include <vector>

namespace studio {

class DatePattern {
public:
    explicit DatePattern(const QString& pattern);

    bool namesADay() const;
    bool namesOnlyATime() const { return m_hasTime && !has('y') && !has('M') && !has('d') && !has('t'); }
    // Whether the text has the pattern's shape; the moment may still be invalid.
    // A time may follow a pattern that has none. Names of months and weekdays are English.
    bool match(std::string_view text, Moment& moment) const;

private:
    struct Part {
        char letter = 0; // 0 for literal text
        int count = 0;
        std::string literal;
    };

    bool has(char letter) const;

    std::vector<Part> m_parts;
    bool m_hasTime = false;
};

} // namespace studio
