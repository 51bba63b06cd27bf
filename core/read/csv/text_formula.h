// ="007", as exports write a code so that a spreadsheet keeps its zeros.
#pragma once

#include "core/base/arena.h"

#include <string_view>

namespace studio {

// For text that starts with =": the place of the closing quote, or else of the line's or the text's end.
size_t endOfTextFormula(std::string_view text);

// 007 for ="007". Any other text, such as =1+2 or ="a"&"b", stays as it is.
std::string_view withoutTextFormula(std::string_view text, Arena& arena);

} // namespace studio
