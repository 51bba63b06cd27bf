// Numbers and dates: a field under a column's settings, and a workbook's number under a cell's format.
#include "core/base/text.h"
#include "core/query/cell_number.h"
#include "core/read/workbook/cell_values.h"
#include "core/transform/value_converter.h"
#include "tests/fuzz/target.h"

#include <QDateTime>

namespace studio::fuzz {
namespace {

// Qt is the second opinion on what the engine writes.
void requireDate(const QString& text) {
    require(QDate::fromString(text.left(10), Qt::ISODate).isValid(), "a date is on the calendar");
    require(text.size() == 10 || QTime::fromString(text.mid(11, 8), Qt::ISODate).isValid(), "a time is on the clock");
}

void convertField(const Column& column, const ValueRules& rules, Field field) {
    ValueConverter converter(column, rules);
    field = converter.cleaned(field);
    if (field.text().empty())
        return;
    Arena arena;
    Value value;
    if (const Misfit misfit = converter.convert(field, value, arena); misfit != Misfit::None)
        return require(!converter.describe(misfit, field.text()).reason.isEmpty(), "a misfit has a reason");

    const std::string written = value.toText();
    if (column.type == ColumnType::Date || column.type == ColumnType::DateTime)
        requireDate(toQString(written));
    ValueConverter plain({.type = column.type, .scale = column.scale}, {'.', rules.maxDecimalDigits});
    Value again;
    require(plain.convert({written}, again, arena) == Misfit::None && again == value, "a value reads back as itself");

    bool isPlain = false;
    const double expected = QByteArray(field.text().data(), qsizetype(field.text().size())).toDouble(&isPlain);
    if (isPlain && value.isNumber() && column.type != ColumnType::Boolean && !column.round &&
        rules.decimalSeparator != ',')
        require(value.toReal() == expected, "a plain number is read as Qt reads it");
}

void readAsAGridDoes(std::string_view text) {
    Arena arena;
    const std::optional<CellNumber> number = CellNumber::of(Value::ofText(text), arena);
    if (!number)
        return;
    const std::optional<CellNumber> padded = CellNumber::of(withScale(Value::ofText(text), 3, arena), arena);
    require(padded && padded->isNegative == number->isNegative && padded->whole == number->whole &&
                padded->fraction == number->fraction,
            "a padded number is the same number");
}

// After the choices come a format, a line break and the field.
void runValues(const QByteArray& input) {
    Choices choices(input);
    Column column;
    column.type = ColumnType(choices.byte() % columnTypeNames().size());
    column.scale = choices.oneOf<std::optional<int>>({std::nullopt, 0, 2, 30});
    column.round = choices.oneOf({false, true});
    column.trim = choices.oneOf({true, false});
    column.strip = choices.oneOf<QStringList>({{}, {"£", "kg", "-"}});
    const ValueRules rules{choices.oneOf({'\0', '.', ','}), choices.oneOf({realDigits, 65})};
    const FieldKind kind = choices.oneOf({FieldKind::Text, FieldKind::Number, FieldKind::Date, FieldKind::TwoWay});
    const QByteArray rest = choices.rest();
    if (column.type == ColumnType::DateTime && column.round)
        column.timeZone = "Europe/Berlin";
    const qsizetype lineEnd = rest.indexOf('\n');
    if (lineEnd > 0)
        column.formats << QString::fromUtf8(rest.left(lineEnd));
    // With no terminator after it, so that reading past the end shows.
    const std::vector<char> bytes(rest.begin() + lineEnd + 1, rest.end());
    const std::string_view text(bytes.data(), bytes.size());

    succeeds(ErrorKind::Definition, [&] { convertField(column, rules, {text, kind}); });
    readAsAGridDoes(text);
    std::string spelled;
    const Field cell = numberCell(text, CellStyle::ofCode(column.formats.value(0)), column.round, spelled);
    if (cell.kind() == FieldKind::Date)
        requireDate(toQString(cell.text()));
    if (const Field iso = isoCell(text, {.showsTime = column.round}, spelled); iso.kind() == FieldKind::Date)
        requireDate(toQString(iso.text().substr(0, 10)));
}

QByteArrayList valueSeeds() {
    QByteArrayList seeds;
    const auto add = [&](ColumnType type, const QByteArrayList& texts) {
        for (const QByteArray& text : texts)
            seeds << char(type) + QByteArray(7, 0) + text;
    };
    for (const ColumnType type : {ColumnType::Integer, ColumnType::Decimal, ColumnType::Real, ColumnType::Boolean})
        add(type, {"1", "1.234,50", "1\u202F234", "12,34,567", "−.5", "+1.5e3", "-9223372036854775808", "-£5", "yes"});
    for (const ColumnType type : {ColumnType::Date, ColumnType::DateTime})
        add(type, {"2026-03-04", "Wed, 4 March 2026", "March 4th, 2026, 12:05 AM", "25/03/2026", "0001-01-01",
                   "9999-12-31T23:05:00.250+02:00", "excel\n46085", "excel\n2958465.999999999", "d/M/yy\n2958465.999",
                   "yyyyMMddHHmmss\n20260304130500",
                   "dddd d MMM yy 'at' h:mm:ss.z AP t\nMonday 2 May 22 at 1:05:00.5 pm UTC"});
    add(ColumnType::Time, {"13:05", "1:05:00.25 PM", "HHmm\n1305"});
    add(ColumnType::Json, {R"({"b": [1.50, -0, 1e2, null], "a": {"\u00e9\n": true}})"});
    return seeds;
}

QByteArrayList valueWords() {
    return {"\u00A0", "\u202F", "−", "’", "e308", "e-324", "e4000", "99999999", "yyyy", "MMM", "p.m.", "+14:00", "[h]"};
}

} // namespace

Target valuesTarget() {
    return {"values", runValues, valueSeeds, valueWords};
}

} // namespace studio::fuzz
