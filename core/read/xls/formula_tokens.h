// What the tokens of an .xls formula tell of its result ([MS-XLS] 2.5.198).
#pragma once

#include <string_view>

namespace studio {

// Whether the last operation is & or a function such as LEFT, which cannot give a number.
bool alwaysGivesText(std::string_view tokens);

} // namespace studio
