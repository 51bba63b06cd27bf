#include "core/base/decimal.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace studio {

Decimal Decimal::ofReal(double number, int significantDigits) {
    std::array<char, 40> buffer{};
    const double size = std::fabs(number);
    constexpr auto scientific = std::chars_format::scientific;
    char* const end = significantDigits > 0
                          ? std::to_chars(buffer.begin(), buffer.end(), size, scientific, significantDigits - 1).ptr
                          : std::to_chars(buffer.begin(), buffer.end(), size, scientific).ptr;
    char* const mark = std::find(buffer.begin(), end, 'e');
    Decimal result{.negative = number < 0};
    std::remove_copy(buffer.begin(), mark, std::back_inserter(result.digits), '.');
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, result.exponent);
    result.exponent -= int(result.digits.size()) - 1;
    result.normalize();
    return result;
}

void Decimal::normalize() {
    while (!digits.empty() && digits.back() == '0') {
        digits.pop_back();
        ++exponent;
    }
    if (digits.empty()) {
        negative = false;
        exponent = 0;
    } else if (digits.front() == '0') {
        digits.erase(0, digits.find_first_not_of('0'));
    }
}

int Decimal::wholeDigits() const {
    return std::max(0, int(digits.size()) + exponent);
}

bool Decimal::isWholeInAReal() const {
    constexpr int64_t largest = int64_t(1) << 53;
    const auto whole = toInteger();
    return whole && *whole >= -largest && *whole <= largest;
}

void Decimal::roundTo(int scale) {
    if (fractionDigits() <= scale)
        return;
    const int kept = int(digits.size()) - (fractionDigits() - scale);
    const bool up = kept >= 0 && digits[size_t(kept)] >= '5';
    digits.resize(size_t(std::max(kept, 0)));
    exponent = -scale;
    if (up) {
        for (; !digits.empty() && digits.back() == '9'; ++exponent)
            digits.pop_back();
        if (digits.empty())
            digits.push_back('1');
        else
            ++digits.back();
    }
    normalize();
}

std::optional<int64_t> Decimal::toInteger() const {
    if (exponent < 0 || wholeDigits() > 19)
        return std::nullopt;
    uint64_t size = 0;
    for (const char digit : digits)
        size = size * 10 + uint64_t(digit - '0');
    for (int zero = 0; zero < exponent; ++zero)
        size *= 10;
    if (size > uint64_t(INT64_MAX) + (negative ? 1 : 0))
        return std::nullopt;
    return int64_t(negative ? 0 - size : size);
}

std::optional<double> Decimal::toReal() const {
    if (digits.empty())
        return 0.0;
    const std::string text = digits + 'e' + std::to_string(exponent);
    double size = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), size).ec != std::errc())
        return std::nullopt;
    return negative ? -size : size;
}

void Decimal::writeTo(std::string& text) const {
    text.clear();
    if (negative)
        text.push_back('-');
    const auto whole = size_t(wholeDigits());
    if (whole == 0)
        text.push_back('0');
    text.append(digits, 0, whole);
    if (exponent >= 0) {
        text.append(size_t(exponent), '0');
        return;
    }
    text.push_back('.');
    text.append(size_t(fractionDigits()) - (digits.size() - whole), '0').append(digits, whole);
}

std::string Decimal::toText() const {
    std::string text;
    writeTo(text);
    return text;
}

} // namespace studio
