#include "core/transform/value_converter.h"

#include "core/base/error.h"
#include "core/base/json_value.h"
#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"

#include <QRegularExpression>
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

    return all;
}

// It stands at either end of the digits: 7,5 %, (7.5%) or %7,5.
std::string_view withoutPercentSign(std::string_view text, std::string& scratch) {
    const size_t sign = text.find('%');
    const std::string_view front = trimmed(text.substr(0, sign));
    const std::string_view back = trimmed(text.substr(sign + 1));
    const bool splitsDigits = std::ranges::any_of(front, isDigit) && std::ranges::any_of(back, isDigit);
    return splitsDigits ? text : scratch.assign(front).append(back);
}

Misfit convertJson(std::string_view text, Value& value, Arena& arena) {
    const auto json = JsonValue::parse(text);
    if (json)
        value = Value::ofText(arena.copy(json->spelled()));
    return json ? Misfit::None : Misfit::NotJson;
}

Misfit convertUsualBoolean(std::string_view text, Value& value) {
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
    : m_column(column), m_rules(std::move(rules)),
      m_dates(column.type == ColumnType::Time ? QStringList() : column.formats, placeOf(column.place, "format"),
              isTemporal(column.type) ? m_rules.locale : QString()),
      m_nullValues(utf8Texts(column.nullValues)), m_affixes(column),
      m_respells(!m_affixes.isEmpty() || column.normalizes || column.falseValues.contains(QString())) {
    for (const QString& word : column.trueValues + column.falseValues)
        m_truthValues.emplace_back(word.trimmed().toCaseFolded().toStdString(), column.trueValues.contains(word));
    if (column.type == ColumnType::Time)
        m_times.emplace(column.formats, placeOf(column.place, "format"));
    if (!column.timeZone.isEmpty())
        m_zone.emplace(column.timeZone);
}

Field ValueConverter::cleaned(Field field) const {
    const std::string_view text = m_column.trim ? trimmed(field.text()) : field.text();
    if (std::ranges::find(m_nullValues, text) != m_nullValues.end())
        return {};
    return m_respells ? respelled({text, field.kind()}) : Field(text, field.kind());
}

Field ValueConverter::respelled(Field field) const {
    if (field.text().empty())
        return m_column.falseValues.contains(QString()) ? Field(std::string_view("false")) : field;
    // The text 15% is 15 here, so the cell that shows 15% must be too.
    if (Decimal number; field.kind() == FieldKind::Percent && m_affixes.stripsPercent() &&
                        parseNumber(field.text(), '.', number) != NumberReading::NotANumber) {
        number.exponent += number.digits.empty() ? 0 : 2;
        number.writeTo(m_respelled);
        return {m_respelled, FieldKind::Number};
    }
    const std::string_view text = m_affixes.stripped(field.text());
    if (!m_column.normalizes || std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; }))
        return {text, field.kind()};
    m_respelled = toQString(text).normalized(QString::NormalizationForm_C).toStdString();
    return {m_respelled, field.kind()};
}

Misfit ValueConverter::convertBoolean(std::string_view text, Value& value) {
    if (!m_truthValues.empty())
        foldCase(text, m_text);
    const auto own = std::ranges::find_if(m_truthValues, [this](const auto& word) { return word.first == m_text; });
    if (own == m_truthValues.end())
        return convertUsualBoolean(text, value);
    value = Value::ofInteger(own->second ? 1 : 0);
    return Misfit::None;
}

Misfit ValueConverter::scaleNumber(Field field, bool hasPercentSign) {
    const std::string_view text = field.text();
    const bool isTyped = isTypedNumber(field.kind());
    // A bare 15 beside percentages has more likely lost its sign than meant 1500%.
    if (m_column.isPercent && !hasPercentSign && !isTyped && m_column.impliedDecimals == 0 &&
        m_number.toReal().value_or(2) * (m_number.negative ? -1 : 1) > 1)
        return Misfit::LacksPercentSign;
    if (m_column.impliedDecimals > 0 && text.find_first_of(".,") != text.npos)
        return Misfit::HasSeparator;
    if (!m_number.digits.empty())
        m_number.exponent -= m_column.impliedDecimals + (hasPercentSign ? 2 : 0);
    return Misfit::None;
}

Misfit ValueConverter::convert(Field field, Value& value, Arena& arena) {
    if (field.kind() == FieldKind::Error)
        return Misfit::ErrorCell;
    switch (m_column.type) {
    case ColumnType::Text:
        value = Value::ofText(field.text().data() == m_respelled.data() ? arena.copy(field.text()) : field.text());
        return Misfit::None;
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
    std::string_view text = field.text();
    const bool hasPercentSign = m_column.isPercent && std::ranges::count(text, '%') == 1;
    if (hasPercentSign)
        text = withoutPercentSign(text, m_text);
    const NumberReading reading = parseNumber(text, isTyped ? '.' : m_rules.decimalSeparator, m_number);
    if (reading == NumberReading::NotANumber || reading == NumberReading::Ambiguous)
        return reading == NumberReading::Ambiguous ? Misfit::AmbiguousNumber : Misfit::NotANumber;
    if (const Misfit misfit =
            m_column.isPercent || m_column.impliedDecimals > 0 ? scaleNumber(field, hasPercentSign) : Misfit::None;
        misfit != Misfit::None)
        return misfit;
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

FaultText ValueConverter::describeNoNumber(std::string_view text) const {
    static const QRegularExpression withWord(
        R"(\A[-(]?(\p{L}+|\p{Sc})?\.? ?[-(]?[\d.,' ]*\d[-)]? ?(\p{L}+|\p{Sc})?\.?\)?\z)");
    const QString value = quoted(toQString(text));
    const QString cause = Text::tr("not a number");
    const auto isNumber = [](std::string_view digits) {
        Decimal number;
        return parseNumber(digits, 0, number) != NumberReading::NotANumber;
    };
    if (m_rules.decimalSeparator != 0 && isNumber(text))
        return {Text::tr("%1 is not a number while \"decimalSeparator\" is \"%2\"")
                    .arg(value, QChar(m_rules.decimalSeparator)),
                cause};
    if (std::string scratch;
        !m_column.isPercent && text.find('%') != text.npos && isNumber(withoutPercentSign(text, scratch)))
        return {Text::tr("%1 is not a number; set \"percent\" to read it as a fraction, or \"strip\" the %").arg(value),
                cause};
    const QRegularExpressionMatch match = withWord.match(toQString(text));
    const QString word = match.captured(1) + match.captured(2);
    if (QStringList{"CR", "DR", "DB", "H", "S"}.contains(word, Qt::CaseInsensitive))
        return {Text::tr("%1 is not a number; list %2 in \"negative\" or in \"strip\"").arg(value, word), cause};
    // A lone O or l beside digits is a mistyped digit, not a unit.
    if (!word.isEmpty() && !QStringList{"O", "o", "l", "I"}.contains(word))
        return {Text::tr("%1 is not a number; if %2 is its unit, list it in \"strip\"").arg(value, word), cause};
    return {Text::tr("%1 is not a number").arg(value), cause};
}

FaultText ValueConverter::describeNoDate(std::string_view text) const {
    const QString value = quoted(toQString(text));
    const QString cause = Text::tr("not a date");
    if (const QString locale = localesOfDate(text, m_column.formats).value(0); !locale.isEmpty())
        return {Text::tr("%1 is a date only if the format's \"locale\" is %2").arg(value, locale), cause};
    if (!m_column.formats.isEmpty())
        return {Text::tr("%1 is not a date in the \"format\" %2").arg(value, m_column.formats.join(", ")), cause};
    return {Text::tr("%1 is not a date; if it is meant as one, set the column's \"format\"").arg(value), cause};
}

FaultText ValueConverter::describe(Misfit misfit, std::string_view text) const {
    const QString value = quoted(toQString(text));
    const auto says = [&](const QString& reason, const QString& cause) { return FaultText{reason.arg(value), cause}; };
    switch (misfit) {
    case Misfit::None: break;
    case Misfit::NotANumber: return describeNoNumber(text);
    case Misfit::LacksPercentSign:
        return says(Text::tr("%1 has no % sign, so under \"percent\" it can be read in two ways"),
                    Text::tr("ambiguous number"));
    case Misfit::HasSeparator:
        return says(Text::tr("%1 has a separator of its own, though \"impliedDecimals\" is set"),
                    Text::tr("ambiguous number"));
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
    case Misfit::NotABoolean:
        return says(Text::tr("%1 is neither true nor false; list it in \"trueValues\" or \"falseValues\""),
                    Text::tr("not a boolean"));
    case Misfit::NotADate: return describeNoDate(text);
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
