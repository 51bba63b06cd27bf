// Numbers and text as grids compare and show them.
#pragma once

#include "core/base/arena.h"
#include "core/base/value.h"

#include <optional>

namespace studio {

// The number in a cell, exactly. A server gives many numbers as text, and a bad row has nothing else.
struct CellNumber {
    bool isNegative = false;
    std::string_view whole;    // without leading zeros
    std::string_view fraction; // without trailing zeros

    // Text may have a decimal comma or grouped thousands. 1,234 could be either, and so is no number.
    static std::optional<CellNumber> of(const Value& value, Arena& arena);

    double toReal() const;
    // Appends bytes that sort as the numbers do.
    void writeOrder(std::string& bytes) const;
};

// A value as text, without copying what is text already.
std::string_view cellText(const Value& value, Arena& arena);
// A number with at least this many places: 168.40. No digit is dropped, and anything else stays as it is.
Value withScale(const Value& value, int scale, Arena& arena);

} // namespace studio
