#include "core/read/xls/formula_tokens.h"

#include <QtEndian>
#include <set>

namespace studio {

// Tokens are in postfix order, so the last one gives the result.
bool alwaysGivesText(std::string_view tokens) {
    constexpr char join = 0x08, fixedCall = 0x41, variableCall = 0x42;
    // DOLLAR, FIXED, REPT, MID, TEXT, CHAR, LOWER, UPPER, PROPER, LEFT, RIGHT, TRIM, REPLACE, SUBSTITUTE, T, CLEAN
    // and CONCATENATE.
    static const std::set<uint16_t> textFunctions{13,  14,  30,  31,  48,  111, 112, 113, 114,
                                                  115, 116, 118, 119, 120, 130, 162, 336};
    if (tokens.size() < 4)
        return false;
    const std::string_view end = tokens.substr(tokens.size() - 4);
    const bool isCall = end[0] == variableCall || end[1] == fixedCall;
    return end[3] == join || (isCall && textFunctions.contains(qFromLittleEndian<uint16_t>(&end[2])));
}

} // namespace studio
