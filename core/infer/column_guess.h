// Watches a column's values, and settles on the type and settings that all of them fit.
#pragma once

#include "core/infer/date_guess.h"
#include "core/infer/number_guess.h"

namespace studio {

class ColumnGuess {
public:
    explicit ColumnGuess(const QString& header, const QString& locale = {});

    void observe(Field field, Arena& arena);
    bool isEmpty() const { return m_valueCount == 0 && m_placeholders.isEmpty() && m_errorCells.isEmpty(); }
    const NumberGuess& numbers() const { return m_numbers; }
    // The languages in which it is a column of dates. Empty if it needs none, or is none.
    QStringList locales() const { return m_dates.formats().size() == 1 ? m_dates.locales() : QStringList(); }
    // The type that all but a few of its values fit. Text if there is none.
    ColumnType nearMiss() const;
    // The column without its name and source. What the values leave open stays text, and gets a note.
    Column settle(char decimalSeparator, QStringList& notes) const;

private:
    void observeBoolean(Field field, Arena& arena);
    void countShape(Field field, Arena& arena);
    void noteNearMiss(QStringList& notes) const;
    bool isBoolean() const;
    void settleNumber(Column& column, char decimalSeparator, QStringList& notes) const;

    QString m_header;
    NumberGuess m_numbers;
    DateGuess m_dates;
    ValueConverter m_booleans{{.type = ColumnType::Boolean}};
    QStringList m_placeholders;
    QStringList m_errorCells;
    ValueConverter m_anyDate{{.type = ColumnType::DateTime}};
    Decimal m_number;
    qint64 m_valueCount = 0;
    qint64 m_numberCount = 0;
    qint64 m_dateCount = 0;
    QString m_firstOddValue; // neither a number nor a date
    bool m_hasLeadingZero = false;
    bool m_hasFraction = false;
    bool m_hasTime = false;
    bool m_fitsBoolean = true;
    bool m_hasBooleanWord = false;
    bool m_hasBooleanLetter = false;
    std::array<bool, 2> m_hasTruthValue{};
};

// The language that the file's dates need and agree on; empty if there is none.
QString localeFor(const std::vector<ColumnGuess>& columns);

// The separator that the file's numbers need and agree on, or 0.
char decimalSeparatorFor(const std::vector<ColumnGuess>& columns);

} // namespace studio
