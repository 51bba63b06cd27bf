// Which date formats every value of a column fits.
#pragma once

#include "core/transform/value_converter.h"

#include <list>
#include <set>

namespace studio {

class DateGuess {
public:
    // Eight digits are taken for a date only under a header that speaks of one.
    DateGuess(const QString& header, const QString& locale);

    void observe(Field field, Arena& arena);
    // Empty if the column is no date. One empty format if it needs none. Several if the values do not decide.
    QStringList formats() const;
    ColumnType type() const { return m_hasTime ? ColumnType::DateTime : ColumnType::Date; }
    // The languages in which all its values are dates. Empty if it needs none.
    QStringList locales() const { return m_locales.value_or(QStringList()); }

private:
    void followLanguage(Field field, Arena& arena);
    void setLocale(const QString& locale);

    struct Reading {
        QString format;
        ValueConverter converter;
    };

    std::list<Reading> m_readings;
    bool m_hasTime = false;
    std::optional<QStringList> m_locales; // null until a value needs one
    ValueConverter m_english{{.type = ColumnType::DateTime}};
    std::set<std::string> m_askedValues;
};

} // namespace studio
