#pragma once

#include "core/edit/edit.h"

namespace studio {

// A rule about one column in words, such as "price must be from 0 to 500", and the SQL that it stands for.

struct ValueRule {
    enum class Test { Required, Range, OneOf, Shape, Pattern, Length, Gtin, Iban, Comparison };
    enum class Comparison { Equal, Different, Less, AtMost, Greater, AtLeast };
    enum class Outcome { Bad, Warn, LeaveOut };

    QString column;
    ColumnType type = ColumnType::Text;
    Test test = Test::Required;
    // Of a range or a length, as they were typed. One may be empty.
    QString least;
    QString most;
    QStringList values;
    QString pattern; // in a shape, A is a letter, 9 a digit, ? any character and * any run of them
    Comparison comparison = Comparison::Equal;
    QString otherColumn;
    bool failsIfEmpty = false;
    QString decimalSeparator; // of the import's files, if it is set
};

struct RuleText {
    QString condition;
    QString reason;
};

// Those that make sense for such a column.
QList<ValueRule::Test> testsFor(ColumnType type);
bool areComparable(ColumnType one, ColumnType other);
// "at most"
QString wordsOf(ValueRule::Comparison comparison);
// Fails, saying what to fill in, while the rule is incomplete.
RuleText textOfRule(const ValueRule& rule);
// A filter drops a row whose condition is unknown, where a test lets it pass. This one keeps it.
QString filterOfRule(const RuleText& rule);
// As the last litmus test, warning test or manipulator.
DefinitionEdit addRule(int entry, const RuleText& rule, ValueRule::Outcome outcome);

} // namespace studio
