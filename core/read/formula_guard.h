// The apostrophe that keeps a spreadsheet from running exported text as a formula.
#pragma once

#include <string_view>

namespace studio {

// Also true for such text behind apostrophes of its own, so that taking one off again is always right.
inline bool needsFormulaGuard(std::string_view text) {
    const size_t start = text.find_first_not_of('\'');
    if (start == text.npos || std::string_view("=+-@\t\r").find(text[start]) == text.npos)
        return false;
    const bool isNegativeNumber =
        text[0] == '-' && text.size() > 1 && text.find_first_not_of("0123456789.,", 1) == text.npos;
    return !isNegativeNumber;
}

inline std::string_view withoutFormulaGuard(std::string_view text) {
    return text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text;
}

} // namespace studio
