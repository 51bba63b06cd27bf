#include "core/query/cell_number.h"

#include "core/base/decimal.h"
#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace studio {

namespace {

constexpr size_t digitsInAGroup = 3;

bool hasOnlyDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

std::optional<std::string_view> withoutGroupMarks(std::string_view whole, char mark, Arena& arena) {
    const size_t first = whole.find(mark);
    if (first == 0 || first > digitsInAGroup || (whole.size() - first) % (digitsInAGroup + 1) != 0)
        return std::nullopt;
    char* const digits = arena.allocate(whole.size());
    size_t size = 0;
    for (size_t at = 0; at < whole.size(); ++at) {
        const bool isMark = at >= first && (at - first) % (digitsInAGroup + 1) == 0;
        if (isMark ? whole[at] != mark : !isDigit(whole[at]))
            return std::nullopt;
        if (!isMark)
            digits[size++] = whole[at];
    }
    return std::string_view(digits, size);
}

std::optional<CellNumber> numberInCellText(std::string_view text, Arena& arena) {
    CellNumber number{.isNegative = text.starts_with('-')};
    text.remove_prefix(number.isNegative || text.starts_with('+') ? 1 : 0);
    if (text.empty() || !isDigit(text.back()))
        return std::nullopt;
    const auto last = std::ranges::find_if_not(text.rbegin(), text.rend(), isDigit);
    std::optional<std::string_view> whole = text;
    if (last != text.rend()) {
        const char mark = *last;
        if (mark != '.' && mark != ',')
            return std::nullopt;
        const size_t point = size_t(text.rend() - last) - 1;
        const std::string_view front = text.substr(0, point);
        if (front.find(mark) != std::string_view::npos) {
            whole = withoutGroupMarks(text, mark, arena);
        } else {
            number.fraction = text.substr(point + 1);
            const bool isPlain = hasOnlyDigits(front);
            if (isPlain && mark == ',' && number.fraction.size() == digitsInAGroup && point <= digitsInAGroup &&
                !front.starts_with('0'))
                return std::nullopt;
            whole = isPlain ? front : withoutGroupMarks(front, mark == '.' ? ',' : '.', arena);
        }
    }
    if (!whole)
        return std::nullopt;
    number.whole = whole->substr(std::min(whole->size(), whole->find_first_not_of('0')));
    number.fraction = number.fraction.substr(0, number.fraction.find_last_not_of('0') + 1);
    number.isNegative = number.isNegative && !(number.whole.empty() && number.fraction.empty());
    return number;
}

} // namespace

std::optional<CellNumber> CellNumber::of(const Value& value, Arena& arena) {
    if (value.kind == Value::Kind::Real)
        return std::isfinite(value.real) ? numberInCellText(arena.copy(Decimal::ofReal(value.real).toText()), arena)
                                         : std::nullopt;
    return value.isNumber() || value.kind == Value::Kind::Text
               ? numberInCellText(trimmed(cellText(value, arena)), arena)
               : std::nullopt;
}

double CellNumber::toReal() const {
    const std::string text = std::string(isNegative ? "-0" : "0").append(whole).append(".").append(fraction);
    return Value::ofDecimal(text).toReal();
}

void CellNumber::writeOrder(std::string& bytes) const {
    bytes.push_back(isNegative ? '-' : '0');
    const size_t start = bytes.size();
    const size_t length = std::min<size_t>(whole.size(), UINT16_MAX);
    bytes.push_back(char(length >> 8));
    bytes.push_back(char(length));
    bytes.append(whole).append(fraction).push_back('\0');
    for (size_t at = start; isNegative && at < bytes.size(); ++at)
        bytes[at] = char(~bytes[at]);
}

std::string_view cellText(const Value& value, Arena& arena) {
    if (value.kind == Value::Kind::Text || value.kind == Value::Kind::Decimal)
        return value.text;
    if (value.kind != Value::Kind::Integer)
        return value.isNull() ? std::string_view() : arena.copy(value.toText());
    std::array<char, 20> digits{};
    return arena.copy({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value.integer).ptr});
}

Value withScale(const Value& value, int scale, Arena& arena) {
    const std::optional<CellNumber> number = scale > 0 ? CellNumber::of(value, arena) : std::nullopt;
    if (!number)
        return value;
    std::string text = number->isNegative ? "-" : "";
    text.append(number->whole.empty() ? "0" : number->whole).append(".").append(number->fraction);
    text.append(size_t(scale) - std::min(size_t(scale), number->fraction.size()), '0');
    return Value::ofDecimal(arena.copy(text));
}

} // namespace studio
