// The text of a cell of a web page, as a browser shows it.
#pragma once

#include "core/read/html/html_page.h"

namespace studio {

// White space is one space, a line break comes from markup, and hidden text is left out. Digits that are raised,
// lowered or struck out never join their neighbours into another number.
void readHtmlText(const GumboNode& cell, std::string& text);

} // namespace studio
