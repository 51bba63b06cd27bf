// Which date formats every value of a column fits.
#pragma once

#include "core/transform/value_converter.h"

#include <list>

namespace studio {

class DateGuess {
public:
    // Eight digits are taken for a date only under a header that speaks of one.
    explicit DateGuess(const QString& header);

    void observe(Field field, Arena& arena);
    // Empty if the column is no date. One empty format if it needs none. Several if the values do not decide.
    QStringList formats() const;
    ColumnType type() const { return m_hasTime ? ColumnType::DateTime : ColumnType::Date; }

private:
    struct Reading {
        QString format;
        ValueConverter converter;
    };

    std::list<Reading> m_readings;
    bool m_hasTime = false;
};

} // namespace studio
