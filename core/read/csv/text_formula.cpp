#include "core/read/csv/text_formula.h"

#include <algorithm>

namespace studio {

size_t endOfTextFormula(std::string_view text) {
    for (size_t at = 2;; at += 2) {
        at = std::min(text.find_first_of("\"\r\n", at), text.size());
        if (!text.substr(at).starts_with("\"\""))
            return at;
    }
}

std::string_view withoutTextFormula(std::string_view text, Arena& arena) {
    if (!text.starts_with("=\"") || !text.ends_with('"') || endOfTextFormula(text) + 1 != text.size())
        return text;
    char* const plain = arena.allocate(text.size());
    size_t size = 0;
    for (size_t at = 2; at + 1 < text.size(); at += text[at] == '"' ? 2 : 1)
        plain[size++] = text[at];
    return {plain, size};
}

} // namespace studio
