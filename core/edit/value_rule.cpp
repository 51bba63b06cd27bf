#include "core/edit/value_rule.h"

#include "core/base/number_parser.h"
#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/base/typed_date.h"
#include "core/edit/change_limit.h"
#include "core/edit/rule_edits.h"

#include <QLocale>
#include <QRegularExpression>

namespace studio {

namespace {

[[noreturn]] void refuseRule(const QString& cause) {
    fail(ErrorKind::Usage, {}, cause);
}

struct RuleValue {
    QString sql;
    double order = 0;
};

// With a decimal point or comma. In 1.400 the point is a decimal one only if both the user and the files write it so.
RuleValue numberInRule(const QString& typed, bool isWhole, const QString& separatorOfFiles) {
    QStringList readings;
    for (const char separator : {'.', ','}) {
        Decimal number;
        if (parseNumber(typed.toStdString(), separator, number) == NumberReading::Plain)
            readings << QString::fromStdString(number.toText());
    }
    readings.removeDuplicates();
    const QString point = QLocale().decimalPoint();
    if (readings.size() > 1) {
        const bool hasComma = typed.contains(',');
        if (!typed.contains(point) || (!separatorOfFiles.isEmpty() && separatorOfFiles != point) || isWhole)
            refuseRule(Text::tr("%1 could mean two numbers. Write %2 or %3.")
                           .arg(quoted(typed), readings[hasComma ? 0 : 1], typed + '0'));
        readings = QStringList{readings[hasComma ? 1 : 0]};
    }
    if (readings.isEmpty() || (isWhole && readings.front().contains('.')))
        refuseRule(Text::tr("Write %1 as a number such as %2.")
                       .arg(quoted(typed), isWhole ? QString("12") : "1234" + point + '5'));
    return {readings.front(), readings.front().toDouble()};
}

RuleValue valueInRule(const QString& typed, ColumnType type, const ValueRule& rule) {
    if (isNumeric(type))
        return numberInRule(typed, type == ColumnType::Integer, rule.decimalSeparator);
    if (type == ColumnType::Time) {
        const QTime time = QTime::fromString(typed, typed.count(':') == 1 ? "H:mm" : "H:mm:ss");
        if (!time.isValid())
            refuseRule(Text::tr("Write %1 as a time such as 18:30.").arg(quoted(typed)));
        return {quoteName(time.toString("HH:mm:ss"), '\''), double(time.msecsSinceStartOfDay())};
    }
    if (!isTemporal(type))
        return {quoteName(typed, '\'')};
    const QDate day = typedDate(typed);
    if (!day.isValid())
        refuseRule(Text::tr("Write %1 as a date such as 2025-12-31.").arg(quoted(typed)));
    return {quoteName(day.toString(Qt::ISODate), '\''), double(day.toJulianDay())};
}

// A moment is tested by its day, so that the last day of a range counts in full.
QString subjectOfRule(const QString& column, ColumnType type) {
    const QString name = nameInExpression(column);
    return type == ColumnType::DateTime ? "date(" + name + ')' : type == ColumnType::Time ? "time(" + name + ')' : name;
}

RuleText rangeRule(const ValueRule& rule, const QString& subject, ColumnType type, const QString& what) {
    const QString least = rule.least.trimmed();
    const QString most = rule.most.trimmed();
    if (least.isEmpty() && most.isEmpty())
        refuseRule(Text::tr("Fill in one end of the range, or both."));
    if (most.isEmpty())
        return {subject + " >= " + valueInRule(least, type, rule).sql,
                Text::tr("%1 must be at least %2").arg(what, least)};
    if (least.isEmpty())
        return {subject + " <= " + valueInRule(most, type, rule).sql,
                Text::tr("%1 must be at most %2").arg(what, most)};
    const RuleValue low = valueInRule(least, type, rule);
    const RuleValue high = valueInRule(most, type, rule);
    if (low.order > high.order)
        refuseRule(Text::tr("%1 is above %2, so no value could pass.").arg(least, most));
    if (low.sql == high.sql)
        return {subject + " = " + low.sql, Text::tr("%1 must be %2").arg(what, least)};
    return {subject + " BETWEEN " + low.sql + " AND " + high.sql,
            Text::tr("%1 must be from %2 to %3").arg(what, least, most)};
}

RuleText oneOfRule(const ValueRule& rule) {
    constexpr qsizetype mostNamed = 6;
    QStringList typed;
    QStringList literals;
    for (const QString& line : rule.values) {
        if (const QString value = line.trimmed(); !value.isEmpty()) {
            typed << value;
            literals << valueInRule(value, rule.type, rule).sql;
        }
    }
    if (typed.isEmpty())
        refuseRule(Text::tr("List the values that are allowed, one on each line."));
    return {subjectOfRule(rule.column, rule.type) + " IN (" + literals.join(", ") + ')',
            typed.size() > mostNamed
                ? Text::tr("%1 must be one of %2 listed values").arg(rule.column, QString::number(typed.size()))
                : Text::tr("%1 must be one of %2").arg(rule.column, typed.join(", "))};
}

QString patternOfShape(const QString& shape) {
    static const QHash<QChar, QString> classes{{'A', R"(\p{L})"}, {'9', "[0-9]"}, {'?', "."}, {'*', ".*"}};
    QString pattern;
    for (const QChar character : shape)
        pattern +=
            classes.value(character, QStringView(uR"(\^$.|+()[]{})").contains(character) ? QString('\\') + character
                                                                                         : QString(character));
    return pattern;
}

RuleText patternRule(const ValueRule& rule) {
    if (rule.pattern.isEmpty())
        refuseRule(Text::tr("Fill in the pattern."));
    const bool isShape = rule.test == ValueRule::Test::Shape;
    const QRegularExpression pattern(isShape ? patternOfShape(rule.pattern) : rule.pattern);
    if (!pattern.isValid())
        refuseRule(Text::tr("This is not a regular expression: %1.").arg(pattern.errorString()));
    return {nameInExpression(rule.column) + " REGEXP " +
                quoteName((isShape ? QString("^%1$") : QString("^(?:%1)$")).arg(pattern.pattern()), '\''),
            (isShape ? Text::tr("%1 must look like %2") : Text::tr("%1 must match %2")).arg(rule.column, rule.pattern)};
}

RuleText comparisonRule(const ValueRule& rule) {
    if (rule.otherColumn.isEmpty())
        refuseRule(Text::tr("No other column has a type that %1 can be compared with.").arg(rule.column));
    static const QStringList operators{" = ", " <> ", " < ", " <= ", " > ", " >= "};
    return {nameInExpression(rule.column) + operators[int(rule.comparison)] + nameInExpression(rule.otherColumn),
            Text::tr("%1 must be %2 %3").arg(rule.column, wordsOf(rule.comparison), rule.otherColumn)};
}

RuleText ruleForFilledValues(const ValueRule& rule) {
    using enum ValueRule::Test;
    const QString name = nameInExpression(rule.column);
    switch (rule.test) {
    case Range: return rangeRule(rule, subjectOfRule(rule.column, rule.type), rule.type, rule.column);
    case Length:
        return rangeRule(rule, "length(" + name + ')', ColumnType::Integer,
                         Text::tr("The length of %1").arg(rule.column));
    case OneOf: return oneOfRule(rule);
    case Shape:
    case Pattern: return patternRule(rule);
    case Gtin: return {"is_gtin(" + name + ')', Text::tr("%1 must be a valid GTIN").arg(rule.column)};
    case Iban: return {"is_iban(" + name + ')', Text::tr("%1 must be a valid IBAN").arg(rule.column)};
    case Comparison: return comparisonRule(rule);
    case Required: break;
    }
    return {name + " IS NOT NULL", Text::tr("%1 must be filled in").arg(rule.column)};
}

} // namespace

QList<ValueRule::Test> testsFor(ColumnType type) {
    using enum ValueRule::Test;
    if (type == ColumnType::Text)
        return {Required, OneOf, Shape, Pattern, Length, Gtin, Iban, Comparison};
    if (type == ColumnType::Integer)
        return {Required, Range, OneOf, Length, Gtin, Comparison};
    if (isNumeric(type) || isTemporal(type))
        return {Required, Range, OneOf, Comparison};
    return {Required, Comparison};
}

bool areComparable(ColumnType one, ColumnType other) {
    return one == other || (isNumeric(one) && isNumeric(other));
}

QString wordsOf(ValueRule::Comparison comparison) {
    return QStringList{Text::tr("equal to"), Text::tr("different from"), Text::tr("less than"),
                       Text::tr("at most"),  Text::tr("more than"),      Text::tr("at least")}
        .at(int(comparison));
}

RuleText textOfRule(const ValueRule& rule) {
    if (rule.column.isEmpty())
        refuseRule(Text::tr("Add a column first, on the Columns page."));
    RuleText text = ruleForFilledValues(rule);
    if (rule.failsIfEmpty && rule.test != ValueRule::Test::Required)
        text.condition = '(' + text.condition + ") IS TRUE";
    return text;
}

DefinitionEdit addRule(int entry, const RuleText& rule, ValueRule::Outcome outcome) {
    if (outcome != ValueRule::Outcome::LeaveOut)
        return addTest(entry, outcome == ValueRule::Outcome::Bad ? TestKind::Litmus : TestKind::Warning, rule.condition,
                       rule.reason);
    return addStep(entry, {.id = "filter"}, {{"expression", filterOfRule(rule)}});
}

QString filterOfRule(const RuleText& rule) {
    return '(' + rule.condition + ") IS NOT FALSE";
}

} // namespace studio
