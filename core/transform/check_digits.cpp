#include "core/transform/check_digits.h"

#include <algorithm>
#include <string>

namespace studio {

namespace {

bool isCodeDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isCodeLetter(char c) {
    return c >= 'A' && c <= 'Z';
}

} // namespace

bool isGtin(std::string_view code) {
    if ((code.size() != 8 && (code.size() < 12 || code.size() > 14)) || !std::ranges::all_of(code, isCodeDigit))
        return false;
    int sum = 0;
    for (size_t index = 0; index < code.size(); ++index)
        sum += (code[index] - '0') * ((code.size() - index) % 2 == 0 ? 3 : 1);
    return sum % 10 == 0;
}

bool isIban(std::string_view code) {
    std::string plain;
    for (const char c : code) {
        if (c != ' ')
            plain += c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c;
    }
    if (plain.size() < 15 || plain.size() > 34 || !isCodeLetter(plain[0]) || !isCodeLetter(plain[1]) ||
        !isCodeDigit(plain[2]) || !isCodeDigit(plain[3]))
        return false;
    int remainder = 0;
    for (const char c : plain.substr(4) + plain.substr(0, 4)) {
        if (!isCodeDigit(c) && !isCodeLetter(c))
            return false;
        remainder = (isCodeDigit(c) ? remainder * 10 + (c - '0') : remainder * 100 + (c - 'A' + 10)) % 97;
    }
    return remainder == 1;
}

} // namespace studio
