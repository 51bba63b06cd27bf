// Which kind of number a column holds, under each decimal separator that its file might use.
#pragma once

#include "core/transform/value_converter.h"

#include <array>

namespace studio {

// As 007 has, which marks a code.
bool hasLeadingZero(std::string_view number);

class NumberGuess {
public:
    NumberGuess();

    void observe(Field field, Arena& arena);
    // The narrowest type that every value fits; Text if there is none. The separator is '.', ',' or 0.
    ColumnType typeUnder(char separator) const;
    // Whether a value such as 1.234 or 1,234 was seen, whose mark may be a separator or may group thousands.
    bool hasTwoWayValue(char mark) const { return m_twoWayMarks.find(mark) != std::string::npos; }
    bool wasCutBySpreadsheet() const;
    // The one currency or unit that stands beside the numbers, if any.
    QString unit() const { return m_unit; }

    // The settings that its values need, in a column of this type.
    Column columnOf(ColumnType type) const;
    // Whether all its values are whole numbers that are long, or of one length: an EAN, a phone number, an account.
    bool looksLikeCodes(bool isNamedSo) const;

private:
    struct Reading {
        char separator = 0;
        ColumnType type = ColumnType::Integer;
        std::optional<ValueConverter> converter;
    };

    void setType(Reading& reading, ColumnType type) const;
    void widenToFit(Reading& reading, Field field, Arena& arena);

    std::array<Reading, 3> m_readings{{{0}, {'.'}, {','}}};
    QString m_unit;
    std::string m_twoWayMarks;
    bool m_hasLongWholeNumber = false;
    bool m_hasCutNumber = false;
    bool m_hasCreditMarks = false;
    bool m_hasBareValue = false; // not in parentheses, as area codes and footnotes all are
    bool m_hasOnlyDigits = true;
    bool m_hasBareLargeValue = false;
    size_t m_fewestDigits = SIZE_MAX;
    size_t m_mostDigits = 0;
};

} // namespace studio
