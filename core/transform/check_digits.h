#pragma once

#include <string_view>

namespace studio {

// Whether a code is well formed, and its check digit right.

// 8, 12, 13 or 14 digits: an EAN, a UPC or an ISBN-13.
bool isGtin(std::string_view code);
// Spaces and letter case are ignored. A country's own length is not checked.
bool isIban(std::string_view code);

} // namespace studio
