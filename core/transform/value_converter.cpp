#include "core/transform/value_converter.h"

#include "core/base/error.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"

#include "core/base/json_value.h"
#include <cmath>

namespace studio {
namespace {

// From this many digits on, a spreadsheet shows, and saves, a whole number with an exponent.
constexpr int digitsCutBySpreadsheets = 12;

std::vector<std::string> utf8Texts(const QStringList& texts) {
    std::vector<std::string> all;
    for (const QString& text : texts) {
        if (!text.isEmpty())
            all.push_back(text.toStdString());
    }
    // "kg" must be tried before "g".
    std::ranges::sort(all, std::greater(), &std::string::size);
    return all;
}

Misfit convertJson(std::string_view text, Value& value, Arena& arena) {
    const auto json = JsonValue::parse(text);
    if (json)
        value = Value::ofText(arena.copy(json->spelled()));
    return json ? Misfit::None : Misfit::NotJson;
}

Misfit convertBoolean(std::string_view text, Value& value) {
    static constexpr std::array<std::string_view, 10> spellings{"false", "true", "0", "1", "no",
                                                                "yes",   "n",    "y", "f", "t"};
    for (size_t index = 0; index < spellings.size(); ++index) {
        if (equalsIgnoringAsciiCase(text, spellings[index])) {
            value = Value::ofInteger(int64_t(index % 2));
            return Misfit::None;
        }
    }
    return Misfit::NotABoolean;
}

} // namespace

ValueConverter::ValueConverter(const Column& column, ValueRules rules)
    : m_column(column), m_rules(rules),
      m_dates(column.type == ColumnType::Time ? QStringList() : column.formats, placeOf(column.place, "format")),
      m_nullValues(utf8Texts(column.nullValues)), m_strip(utf8Texts(column.strip)) {
    if (column.type == ColumnType::Time)
        m_times.emplace(column.formats, placeOf(column.place, "format"));
    if (!column.timeZone.isEmpty())
        m_zone.emplace(column.timeZone);
}

Field ValueConverter::cleaned(Field field) const {
    const std::string_view text = m_column.trim ? trimmed(field.text()) : field.text();
    if (std::ranges::find(m_nullValues, text) != m_nullValues.end())
        return {};
    return {m_strip.empty() ? text : stripped(text), field.kind()};
}

std::string_view ValueConverter::stripped(std::string_view text) const {
    // A number's sign may stand outside its symbol: -£5.
    const bool hasOuterSign =
        m_column.type != ColumnType::Text && text.size() > 1 && text.front() == '-' && !isDigit(text[1]);
    text.remove_prefix(hasOuterSign ? 1 : 0);
    if (const auto start = std::ranges::find_if(m_strip, [&](const auto& part) { return text.starts_with(part); });
        start != m_strip.end())
        text = trimmed(text.substr(start->size()));
    if (const auto end = std::ranges::find_if(m_strip, [&](const auto& part) { return text.ends_with(part); });
        end != m_strip.end())
        text = trimmed(text.substr(0, text.size() - end->size()));
    return hasOuterSign ? m_signed.assign("-").append(text) : text;
}

Misfit ValueConverter::convert(Field field, Value& value, Arena& arena) {
    if (field.kind() == FieldKind::Error)
        return Misfit::ErrorCell;
    switch (m_column.type) {
    case ColumnType::Text: value = Value::ofText(field.text()); return Misfit::None;
    case ColumnType::Boolean: return convertBoolean(field.text(), value);
    case ColumnType::Date:
    case ColumnType::DateTime: return convertDate(field, value, arena);
    case ColumnType::Time: return convertTime(field.text(), value, arena);
    case ColumnType::Json: return convertJson(field.text(), value, arena);
    default: return convertNumber(field, value, arena);
    }
}

Misfit ValueConverter::convertNumber(Field field, Value& value, Arena& arena) {
    if (field.kind() == FieldKind::TwoWay)
        return Misfit::AmbiguousInExport;
    if (field.kind() == FieldKind::Code) {
        std::string digits(field.text());
        std::erase_if(digits, [](char c) { return !isDigit(c); });
        return convertNumber({digits, FieldKind::Number}, value, arena);
    }
    const bool isTyped = isTypedNumber(field.kind());
    const NumberReading reading = parseNumber(field.text(), isTyped ? '.' : m_rules.decimalSeparator, m_number);
    if (reading == NumberReading::NotANumber || reading == NumberReading::Ambiguous)
        return reading == NumberReading::Ambiguous ? Misfit::AmbiguousNumber : Misfit::NotANumber;
    if (m_column.round)
        m_number.roundTo(m_column.scale.value_or(0));

    if (m_column.type == ColumnType::Integer) {
        if (reading == NumberReading::WithExponent && !isTyped && m_number.wholeDigits() >= digitsCutBySpreadsheets)
            return Misfit::CutBySpreadsheet;
        const auto whole = m_number.toInteger();
        value = Value::ofInteger(whole.value_or(0));
        return whole ? Misfit::None : m_number.fractionDigits() > 0 ? Misfit::NotWhole : Misfit::OutOfRange;
    }
    if (m_column.type == ColumnType::Real) {
        const auto real = m_number.toReal();
        value = Value::ofReal(real.value_or(0));
        return real ? Misfit::None : Misfit::OutOfRange;
    }
    if (m_column.scale && m_number.fractionDigits() > *m_column.scale)
        return Misfit::TooManyDecimals;
    if (int(m_number.digits.size()) > m_rules.maxDecimalDigits && !(isTyped && m_number.isWholeInAReal()))
        return Misfit::TooManyDigits;
    // Expressions see a decimal as a real, so it must lie in a real's range.
    if (m_number.wholeDigits() > 300 || m_number.fractionDigits() > 300)
        return Misfit::OutOfRange;
    m_number.writeTo(m_text);
    value = Value::ofDecimal(arena.copy(m_text));
    return Misfit::None;
}

Misfit ValueConverter::convertDate(Field field, Value& value, Arena& arena) {
    static const DateParser isoDates;
    Moment moment;
    switch ((field.kind() == FieldKind::Date ? isoDates : m_dates).parse(field.text(), moment)) {
    case DateReading::Read: break;
    case DateReading::NoSuchDay: return Misfit::NoSuchDay;
    case DateReading::Ambiguous: return Misfit::AmbiguousDate;
    case DateReading::NotADate: return Misfit::NotADate;
    }
    if (m_column.type == ColumnType::Date) {
        if (!moment.isMidnight())
            return Misfit::HasTimeOfDay;
        moment.writeDate(m_text);
    } else {
        const auto shown = m_zone && !moment.hasOffset ? m_zone->toUtc(moment) : ZoneClock::Shows::Once;
        if (shown != ZoneClock::Shows::Once)
            return shown == ZoneClock::Shows::Never ? Misfit::SkippedByClocks : Misfit::RepeatedByClocks;
        moment = moment.toUtc();
        if (!moment.isValid())
            return Misfit::OutOfRange;
        moment.writeDateTime(m_text);
    }
    value = Value::ofText(arena.copy(m_text));
    return Misfit::None;
}

Misfit ValueConverter::convertTime(std::string_view text, Value& value, Arena& arena) {
    Moment moment;
    if (const DateReading reading = m_times->parse(text, moment); reading != DateReading::Read)
        return reading == DateReading::NoSuchDay ? Misfit::NoSuchDay : Misfit::NotATime;
    moment.writeTime(m_text);
    value = Value::ofText(arena.copy(m_text));
    return Misfit::None;
}

FaultText ValueConverter::describe(Misfit misfit, std::string_view text) const {
    const QString value = quoted(toQString(text));
    const auto says = [&](const QString& reason, const QString& cause) { return FaultText{reason.arg(value), cause}; };
    switch (misfit) {
    case Misfit::None: break;
    case Misfit::NotANumber:
        if (Decimal number; m_rules.decimalSeparator != 0 && parseNumber(text, 0, number) != NumberReading::NotANumber)
            return {Text::tr("%1 is not a number while \"decimalSeparator\" is \"%2\"")
                        .arg(value, QChar(m_rules.decimalSeparator)),
                    Text::tr("not a number")};
        return says(Text::tr("%1 is not a number"), Text::tr("not a number"));
    case Misfit::AmbiguousNumber:
        return says(Text::tr("%1 can be read in two ways; set \"decimalSeparator\""), Text::tr("ambiguous number"));
    case Misfit::AmbiguousInExport:
        return says(Text::tr("%1 can be read in two ways in an export; write it with a decimal comma, or without the "
                             "point"),
                    Text::tr("ambiguous number"));
    case Misfit::NotWhole:
        if (Decimal number; m_rules.decimalSeparator == 0 && text.find('.') != text.npos &&
                            parseNumber(text, ',', number) == NumberReading::Plain && number.fractionDigits() == 0)
            return says(Text::tr("%1 is not a whole number; if its point groups thousands, set \"decimalSeparator\""),
                        Text::tr("not a whole number"));
        return says(Text::tr("%1 is not a whole number"), Text::tr("not a whole number"));
    case Misfit::CutBySpreadsheet:
        return says(Text::tr("%1 has lost digits in a spreadsheet"), Text::tr("cut by a spreadsheet"));
    case Misfit::OutOfRange: return says(Text::tr("%1 is out of range"), Text::tr("out of range"));
    case Misfit::TooManyDecimals:
        return {Text::tr("%1 has more decimal places than the \"scale\" of %2; raise it, or set \"round\"")
                    .arg(value, QString::number(*m_column.scale)),
                Text::tr("too many decimal places")};
    case Misfit::TooManyDigits:
        return {Text::tr("%1 has more than the %2 significant digits that the database keeps exactly")
                    .arg(value, QString::number(m_rules.maxDecimalDigits)),
                Text::tr("too many digits")};
    case Misfit::NotABoolean: return says(Text::tr("%1 is neither true nor false"), Text::tr("not a boolean"));
    case Misfit::NotADate:
        if (!m_column.formats.isEmpty())
            return {Text::tr("%1 is not a date in the \"format\" %2").arg(value, m_column.formats.join(", ")),
                    Text::tr("not a date")};
        return says(Text::tr("%1 is not a date; if it is meant as one, set the column's \"format\""),
                    Text::tr("not a date"));
    case Misfit::NoSuchDay: return says(Text::tr("%1 is not on the calendar or the clock"), Text::tr("no such date"));
    case Misfit::AmbiguousDate:
        return says(Text::tr("%1 can be read in two ways; set the column's \"format\""), Text::tr("ambiguous date"));
    case Misfit::HasTimeOfDay:
        return says(Text::tr("%1 has a time of day, which a date column would lose"), Text::tr("has a time of day"));
    case Misfit::NotATime:
        return says(Text::tr("%1 is not a time of day; if it is meant as one, set the column's \"format\""),
                    Text::tr("not a time"));
    case Misfit::SkippedByClocks:
        return {Text::tr("%1 does not exist in %2, where the clocks go forward then").arg(value, m_column.timeZone),
                Text::tr("skipped by the clocks")};
    case Misfit::RepeatedByClocks:
        return {Text::tr("%1 comes twice in %2, where the clocks go back then; it needs an offset")
                    .arg(value, m_column.timeZone),
                Text::tr("repeated by the clocks")};
    case Misfit::NotJson:
        return says(Text::tr("%1 is not JSON, has a key twice, or is nested more than 100 deep"), Text::tr("not JSON"));
    case Misfit::ErrorCell:
        if (text == uncalculatedCell)
            return says(Text::tr("The cell is %1: its formula was never calculated. Open the workbook and save it, or "
                                 "set \"trustFormulas\" if a saved 0 is right"),
                        Text::tr("formula not calculated"));
        return says(Text::tr("The cell holds the error %1"), Text::tr("error cell"));
    }
    return {};
}

Field fieldOf(const Value& value, Arena& arena) {
    if (value.kind == Value::Kind::Real && std::isfinite(value.real))
        return {arena.copy(Decimal::ofReal(value.real, realDigits).toText()), FieldKind::Number};
    if (value.isNumber())
        return {arena.copy(value.toText()), FieldKind::Number};
    return arena.copy(value.kind == Value::Kind::Blob ? value.toText() : value.text);
}

Value valueOf(const QJsonValue& scalar, Arena& arena) {
    if (scalar.isString())
        return Value::ofText(arena.copy(scalar.toString().toStdString()));
    if (scalar.isBool())
        return Value::ofText(scalar.toBool() ? "true" : "false");
    if (!scalar.isDouble())
        return {};
    const qint64 whole = scalar.toInteger();
    return double(whole) == scalar.toDouble() ? Value::ofInteger(whole) : Value::ofReal(scalar.toDouble());
}

Value constantOf(const Column& column, Arena& arena) {
    ValueConverter converter(column);
    const Field given = converter.cleaned(fieldOf(valueOf(column.constant, arena), arena));
    Value value;
    if (const Misfit misfit = given.text().empty() ? Misfit::None : converter.convert(given, value, arena);
        misfit != Misfit::None)
        fail(ErrorKind::Definition, placeOf(column.place, "value"),
             converter.describe(misfit, given.text()).reason + '.', "value");
    return value;
}

} // namespace studio
