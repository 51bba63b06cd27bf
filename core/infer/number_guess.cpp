#include "core/infer/number_guess.h"

#include "core/base/number_parser.h"
#include "core/base/text.h"

namespace studio {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

bool isAllDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

// 007, +4930123456 and 12E3 would all convert, and would no longer be what their sender wrote.
bool looksLikeCode(std::string_view text) {
    constexpr size_t shortestPhoneNumber = 8;
    if (hasLeadingZero(text))
        return true;
    if (text.starts_with('+') && text.size() >= shortestPhoneNumber && text.find_first_of(".,") == text.npos)
        return true;
    const size_t mark = text.find_first_of("eE");
    return mark != text.npos && isAllDigits(text.substr(0, mark)) && isAllDigits(text.substr(mark + 1));
}

QString unitOf(std::string_view text) {
    static const QStringList currencies{"$", "£", "€", "¥", "₹", "R$", "CHF", "EUR", "GBP", "USD", "zł", "kr", "Kč"};
    static const QStringList measures{"%", "kg", "g", "lb", "lbs", "oz", "km", "cm", "mm", "ml", "pcs", "°C"};
    static const QRegularExpression signs(R"([-−–()]|\A[.,](?=[-–])|(CR|DR)\z)");
    const size_t first = text.find_first_of(decimalDigits);
    if (first == text.npos || (first == 0 && isDigit(text.back())))
        return {};
    QString before = toQString(text.substr(0, first)).remove(signs).trimmed();
    if (currencies.contains(before))
        return before;
    const QString after = toQString(text.substr(text.find_last_of(decimalDigits) + 1)).remove(signs).trimmed();
    return currencies.contains(after) || measures.contains(after) ? after : QString();
}

// 10.00 is a whole number, but the next price will not be.
bool showsFraction(Field field, char separator) {
    const std::string_view text = field.text();
    if (isTypedNumber(field.kind()))
        return text.find('.') != text.npos;
    if (separator != 0)
        return text.find(separator) != text.npos;
    return std::ranges::count(text, '.') == 1 || std::ranges::count(text, ',') == 1;
}

char twoWayMarkOf(std::string_view text) {
    text = text.substr(0, text.find_last_of(decimalDigits) + 1);
    text.remove_prefix(std::min(text.size(), text.find_first_of(decimalDigits)));
    if (text.size() < 5 || (text[text.size() - 4] != '.' && text[text.size() - 4] != ','))
        return 0;
    std::string withComma(text);
    withComma[text.size() - 4] = ',';
    Decimal number;
    return parseNumber(withComma, 0, number) == NumberReading::Ambiguous ? text[text.size() - 4] : '\0';
}

} // namespace

bool hasLeadingZero(std::string_view number) {
    return number.size() > 1 && number[0] == '0' && isDigit(number[1]);
}

NumberGuess::NumberGuess() {
    for (Reading& reading : m_readings)
        setType(reading, ColumnType::Integer);
}

void NumberGuess::setType(Reading& reading, ColumnType type) const {
    reading.type = type;
    reading.converter.emplace(columnOf(type), ValueRules{reading.separator});
}

Column NumberGuess::columnOf(ColumnType type) const {
    Column column{.type = type, .isPercent = m_unit == "%"};
    if (!m_unit.isEmpty() && !column.isPercent)
        column.strip << m_unit;
    if (m_hasCreditMarks) {
        column.strip << "DR";
        column.negativeMarks << "CR";
    }
    return column;
}

bool NumberGuess::looksLikeCodes(bool isNamedSo) const {
    return m_hasOnlyDigits && m_mostDigits > 0 &&
           (m_fewestDigits >= (isNamedSo ? 6 : 12) || (m_fewestDigits >= 10 && m_fewestDigits == m_mostDigits));
}

void NumberGuess::observe(Field field, Arena& arena) {
    const auto isRuledOut = [](const Reading& reading) { return reading.type == ColumnType::Text; };
    if (std::ranges::all_of(m_readings, isRuledOut))
        return;
    const std::string_view text = field.text();
    const QString unit = !m_unit.isEmpty() ? QString() : field.kind() == FieldKind::Percent ? "%" : unitOf(text);
    const bool isFirstCredit =
        !m_hasCreditMarks && (text.ends_with("CR") || text.ends_with("DR")) && text.find_first_of(".,") != text.npos;
    if (!unit.isEmpty() || isFirstCredit) {
        m_unit += unit;
        m_hasCreditMarks = m_hasCreditMarks || isFirstCredit;
        for (Reading& reading : m_readings)
            setType(reading, m_unit == "%" && reading.type == ColumnType::Integer ? ColumnType::Decimal : reading.type);
    }
    m_hasBareValue = m_hasBareValue || !text.starts_with('(') || text.find_first_of(".,") != text.npos;
    m_hasOnlyDigits = m_hasOnlyDigits && isAllDigits(text);
    m_fewestDigits = std::min(m_fewestDigits, text.size());
    m_mostDigits = std::max(m_mostDigits, text.size());
    // Bare numbers before the first percentage were not tried under its rules.
    m_hasBareLargeValue = m_hasBareLargeValue || (field.kind() == FieldKind::Text && text.find('%') == text.npos &&
                                                  !text.starts_with('0') && text != "1");
    const Field bare = m_readings[0].converter->cleaned(field);
    field = {arena.copy(bare.text()), bare.kind()};
    const std::string_view digits = field.text().substr(field.text().starts_with('-') ? 1 : 0);
    const bool isCode = (field.kind() == FieldKind::Text || digits.starts_with('0')) && looksLikeCode(digits);
    if (!isCode && !digits.empty() && isAllDigits(digits)) {
        if (digits.size() <= realDigits)
            return;
        m_hasLongWholeNumber = true;
    }
    if (const char mark = field.kind() == FieldKind::Text ? twoWayMarkOf(field.text()) : '\0';
        mark != 0 && !hasTwoWayValue(mark))
        m_twoWayMarks += mark;
    for (Reading& reading : m_readings) {
        if (isCode)
            reading.type = ColumnType::Text;
        widenToFit(reading, field, arena);
    }
}

void NumberGuess::widenToFit(Reading& reading, Field field, Arena& arena) {
    while (reading.type != ColumnType::Text) {
        Value value;
        const Misfit misfit = reading.converter->convert(field, value, arena);
        if (misfit == Misfit::CutBySpreadsheet) {
            m_hasCutNumber = true;
            return;
        }
        const bool isInteger = reading.type == ColumnType::Integer;
        if (misfit == Misfit::None && !(isInteger && showsFraction(field, reading.separator)))
            return;
        setType(reading, isInteger                         ? ColumnType::Decimal
                         : misfit == Misfit::TooManyDigits ? ColumnType::Real
                                                           : ColumnType::Text);
    }
}

bool NumberGuess::wasCutBySpreadsheet() const {
    return m_hasCutNumber && m_readings[0].type == ColumnType::Integer;
}

ColumnType NumberGuess::typeUnder(char separator) const {
    const ColumnType type = std::ranges::find(m_readings, separator, &Reading::separator)->type;
    // A real would round a long identifier.
    const bool losesDigits = type == ColumnType::Integer ? m_hasCutNumber : m_hasLongWholeNumber;
    return losesDigits || !m_hasBareValue || (m_unit == "%" && m_hasBareLargeValue) ? ColumnType::Text : type;
}

} // namespace studio
