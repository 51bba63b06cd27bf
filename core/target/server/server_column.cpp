#include "core/target/server/server_column.h"

#include "core/base/decimal.h"
#include "core/base/json.h"
#include "core/base/json_value.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QUuid>

#include <charconv>
#include <cmath>

namespace studio {
namespace {

constexpr int singlePrecisionDigits = 6;

int digitsAfterPoint(std::string_view text) {
    const size_t point = text.find('.');
    return point == std::string_view::npos ? 0 : int(text.size() - point - 1);
}

int significantDigits(std::string_view number) {
    const size_t first = number.find_first_of("123456789");
    if (first == std::string_view::npos)
        return 0;
    return int(std::ranges::count_if(number.substr(first, number.find_last_of("123456789") - first + 1), isDigit));
}

bool endsInZeros(std::string_view whole, int count) {
    const size_t last = whole.find_last_not_of('0');
    return last == std::string_view::npos || int(whole.size() - last - 1) >= count;
}

// Below the normal range a float has fewer digits, and then none. One with a scale shows its binary noise.
bool survivesAsFloat(const ServerColumn& column, double number) {
    if (column.isSinglePrecision && number != 0 && !std::isnormal(float(number)))
        return false;
    if (!column.scale)
        return true;
    // This is how MariaDB and MySQL round to the scale, which can move a number that needs no rounding.
    const double unit = std::pow(10.0, *column.scale);
    const double rounded = std::floor(number) + std::rint((number - std::floor(number)) * unit) / unit;
    const double stored = column.isSinglePrecision ? double(float(rounded)) : rounded;
    std::array<char, 400> shown{};
    const char* const end =
        std::to_chars(shown.data(), shown.data() + shown.size(), stored, std::chars_format::fixed, *column.scale).ptr;
    return Value::ofDecimal({shown.data(), end}).toReal() == number;
}

template <class Float>
bool liesHalfwayBetweenFloats(std::string_view whole) {
    long double exact = 0;
    std::from_chars(whole.data(), whole.data() + whole.size(), exact);
    const auto nearest = Float(exact);
    const long double mirrored = exact + (exact - nearest);
    return nearest != exact && Float(mirrored) == mirrored;
}

// PostgreSQL shows the real 96046500 as 96046496. With so few digits, only a large whole number can lie halfway.
bool isShownOtherwise(const ServerColumn& column, std::string_view number, bool isReal) {
    if (!column.showsTiesInFull || digitsAfterPoint(number) > 0)
        return false;
    return column.isSinglePrecision ? liesHalfwayBetweenFloats<float>(number)
                                    : !isReal && liesHalfwayBetweenFloats<double>(number);
}

QString misfitOfNumber(const ServerColumn& column, std::string_view number, bool isReal) {
    if (column.scale && digitsAfterPoint(number) > std::max(0, *column.scale))
        return Text::tr("%1 has more decimal places than the column %2 keeps, which is %3");
    if (column.scale && *column.scale < 0 && !endsInZeros(number, -*column.scale))
        return Text::tr("%1 would be rounded by the column %2, which is %3");
    const std::string_view whole = number.substr(0, number.find('.'));
    if (column.wholeDigits &&
        int(whole.size() - std::min(whole.size(), whole.find_first_not_of("-0"))) > *column.wholeDigits)
        return Text::tr("%1 is too large for the column %2, which is %3");
    if (column.kind != ServerKind::Real)
        return {};
    if ((column.isSinglePrecision || !isReal || column.scale) &&
        significantDigits(number) > (column.isSinglePrecision ? singlePrecisionDigits : realDigits))
        return Text::tr("%1 has more digits than the column %2 keeps, which is %3");
    if (!survivesAsFloat(column, Value::ofDecimal(number).toReal()) || isShownOtherwise(column, number, isReal))
        return Text::tr("%1 would be rounded by the column %2, which is %3");
    return {};
}

bool isTooLong(const ServerColumn& column, std::string_view text) {
    const auto characters = [&] {
        return size_t(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    if (column.length && text.size() > size_t(*column.length) && characters() > size_t(*column.length))
        return true;
    if (!column.byteLimit)
        return false;
    if (!column.widestCharacter)
        return text.size() > *column.byteLimit;
    // Only the server knows the length in its character set. It refuses what is too long, but cuts off white space.
    const bool endsInSpace = !text.empty() && uint8_t(text.back()) <= ' ';
    return characters() * size_t(endsInSpace ? *column.widestCharacter : 1) > *column.byteLimit;
}

QString misfitOfJson(const ServerColumn& column, std::string_view text) {
    const auto hasNul = [](const JsonValue& part) { return (part.key + part.text).find('\0') != std::string::npos; };
    const auto isRounded = [](const JsonValue& part) {
        return part.kind == JsonValue::Kind::Number && significantDigits(part.text) > realDigits &&
               (digitsAfterPoint(part.text) > 0 ||
                valueOfCell(part.text, ServerKind::Integer).kind != Value::Kind::Integer);
    };
    const bool mayHaveNul = column.refusesNulCharacter && text.find("\\u0000") != std::string_view::npos;
    const auto json = mayHaveNul || column.roundsJsonNumbers ? JsonValue::parse(text) : std::nullopt;
    if (json && mayHaveNul && json->hasAny(hasNul))
        return Text::tr("%1 has a NUL character, and the column %2 is %3, which cannot hold one");
    if (json && column.roundsJsonNumbers && json->hasAny(isRounded))
        return Text::tr("%1 has more digits than the column %2 keeps, which is %3");
    return {};
}

void appendArrayElement(std::string& literal, const JsonValue& value) {
    if (value.kind == JsonValue::Kind::List) {
        literal += '{';
        for (const JsonValue& member : value.members)
            appendArrayElement(literal += &member == &value.members.front() ? "" : ",", member);
        literal += '}';
    } else if (value.kind == JsonValue::Kind::Literal && value.text == "null") {
        literal += "NULL";
    } else {
        literal += '"';
        for (const char c : value.kind == JsonValue::Kind::Object ? value.spelled() : value.text)
            literal.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        literal += '"';
    }
}

QString misfitOfText(const ServerColumn& column, std::string_view text) {
    if (isTooLong(column, text))
        return Text::tr("%1 is too long for the column %2, which is %3");
    if (column.refusesNulCharacter && text.find('\0') != std::string_view::npos)
        return Text::tr("%1 has a NUL character, and the column %2 is %3, which cannot hold one");
    if (column.isPadded && text.ends_with(' '))
        return Text::tr("%1 ends with a space, and the column %2 is %3, which would drop it");
    if (column.isUuid && QUuid::fromString(toQString(text)).toString(QUuid::WithoutBraces) != toQString(text))
        return Text::tr("%1 is not a UUID, and the column %2 is %3");
    if (column.labels && !column.labels->contains(toQString(text)))
        return Text::tr("%1 is not one of the values of the column %2, which is %3");
    if (column.kind == ServerKind::Json)
        return misfitOfJson(column, text);
    if (column.kind == ServerKind::Other && column.scale && digitsAfterPoint(text) > *column.scale)
        return Text::tr("%1 has more decimal places than the column %2 keeps, which is %3");
    if ((column.kind == ServerKind::DateTime || column.kind == ServerKind::Time) &&
        digitsAfterPoint(text) > *column.scale)
        return Text::tr("%1 has a finer fraction of a second than the column %2 keeps, which is %3");
    return {};
}

} // namespace

void ServerColumn::readLimits(const QString& type) {
    static const QRegularExpression limits(R"(\A[a-z ]+\((\d+)(?:,(-?\d+))?\))");
    const QRegularExpressionMatch match = limits.match(type);
    if (!match.hasMatch())
        return;
    const int first = match.captured(1).toInt();
    if (kind == ServerKind::Text) {
        length = first;
    } else if (kind == ServerKind::DateTime || kind == ServerKind::Time) {
        scale = first;
    } else if (kind == ServerKind::Decimal || kind == ServerKind::Real) {
        scale = match.captured(2).toInt();
        wholeDigits = std::max(0, first - *scale);
    }
}

bool ServerColumn::canHold(ColumnType type) const {
    switch (type) {
    case ColumnType::Text: return kind == ServerKind::Text || !respelling.isEmpty();
    case ColumnType::Time: return kind == ServerKind::Time || (kind == ServerKind::Text && !isUuid);
    case ColumnType::Json: return kind == ServerKind::Json || (kind == ServerKind::Text && !isUuid) || isArray;
    case ColumnType::Integer: return kind == ServerKind::Integer || kind == ServerKind::Decimal;
    case ColumnType::Decimal:
    case ColumnType::Real: return kind == ServerKind::Decimal || kind == ServerKind::Real;
    case ColumnType::Boolean: return kind == ServerKind::Boolean || kind == ServerKind::Integer;
    case ColumnType::Date: return kind == ServerKind::Date || kind == ServerKind::Text;
    default: return kind == ServerKind::DateTime || kind == ServerKind::Text;
    }
}

bool ServerColumn::respells(ColumnType type) const {
    return type == ColumnType::Text ? isUuid || !respelling.isEmpty() : type == ColumnType::Json && isArray;
}

QString ServerColumn::readingAs(std::optional<ColumnType> type) const {
    if (isArray && type == ColumnType::Json)
        return QStringLiteral("to_jsonb(%1)");
    return type || exactReading.isEmpty() ? reading : exactReading;
}

QString ServerColumn::misfitOf(const Value& value) const {
    QString misfit;
    if (value.kind == Value::Kind::Text)
        misfit = misfitOfText(*this, value.text);
    else if (value.kind == Value::Kind::Decimal)
        misfit = misfitOfNumber(*this, value.text, false);
    else if (value.kind == Value::Kind::Real && (scale || isSinglePrecision))
        misfit = misfitOfNumber(*this, Decimal::ofReal(value.real).toText(), true);
    else if (value.kind == Value::Kind::Integer && scale && *scale < 0)
        misfit = misfitOfNumber(*this, value.toText(), false);
    else if (value.integer < 0 && refusesNegatives)
        misfit = Text::tr("%1 is negative, and the column %2 is %3, which has no sign");
    else if (value.isNull() && replacesNull)
        return Text::tr("the column %1 cannot be empty").arg(quoted(name));
    return misfit.isNull() ? misfit : misfit.arg(quoted(value.toQString()), quoted(name), declaredType);
}

DescribedColumn ServerColumn::described() const {
    static_assert(int(ServerKind::Json) == int(ColumnType::Json), "The kinds start with the column types.");
    DescribedColumn column{.name = name,
                           .declaredType = declaredType,
                           .isRequired = isRequired,
                           .isComputed = isComputed,
                           .isPadded = isPadded,
                           .isFilledIn = isFilledIn};
    if (!respelling.isEmpty())
        column.type = isArray ? ColumnType::Json : ColumnType::Text;
    if (kind <= ServerKind::Json)
        column.type = declaredType == "tinyint(1)" || declaredType == "bit(1)" ? ColumnType::Boolean : ColumnType(kind);
    if (kind == ServerKind::Decimal)
        column.scale = scale;
    return column;
}

Value asMapped(const Value& stored, ColumnType type, Arena& arena) {
    if (stored.kind == Value::Kind::Decimal && type == ColumnType::Real)
        return Value::ofReal(stored.toReal());
    if (stored.kind == Value::Kind::Decimal && type == ColumnType::Integer && digitsAfterPoint(stored.text) == 0)
        return valueOfCell(stored.text, ServerKind::Integer);
    if (stored.kind == Value::Kind::Real && type == ColumnType::Decimal)
        return Value::ofDecimal(arena.copy(Decimal::ofReal(stored.real).toText()));
    if (stored.kind == Value::Kind::Text && type == ColumnType::Json)
        return Value::ofText(arena.copy(canonicalJson(stored.text)));
    // MariaDB pads the fraction of a second.
    if (stored.kind == Value::Kind::Text && type == ColumnType::Time)
        return valueOfCell(stored.text, ServerKind::DateTime);
    return stored;
}

std::optional<std::string> arrayLiteralOf(std::string_view json) {
    const auto list = JsonValue::parse(json);
    if (!list || list->kind != JsonValue::Kind::List)
        return std::nullopt;
    std::string literal;
    appendArrayElement(literal, *list);
    return literal;
}

} // namespace studio
