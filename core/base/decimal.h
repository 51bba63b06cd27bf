// An exact number of any size: the form that every spelling of a number is read into.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace studio {

// digits × 10^exponent. Normalized, the digits neither start nor end with 0, and zero has none.
struct Decimal {
    bool negative = false;
    std::string digits;
    int exponent = 0;

    // With 0 significant digits, the shortest spelling that reads back as the same finite real.
    static Decimal ofReal(double number, int significantDigits = 0);

    void normalize();
    int fractionDigits() const { return exponent < 0 ? -exponent : 0; }
    int wholeDigits() const;
    // A whole number of at most 2^53, up to which a real holds every one.
    bool isWholeInAReal() const;
    // Half away from zero.
    void roundTo(int scale);
    std::optional<int64_t> toInteger() const;
    std::optional<double> toReal() const;
    // Plain digits without an exponent.
    void writeTo(std::string& text) const;
    std::string toText() const;
};

// Computed reals and workbooks' numbers are taken at this many digits, which hides binary noise.
constexpr int realDigits = 15;

} // namespace studio
