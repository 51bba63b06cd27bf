// The words that suppliers put in front of a line of totals.
#pragma once

#include <QString>
#include <string_view>

namespace studio {

// The whole cell, in any letter case and perhaps with a colon. It is quick enough to ask of every row.
bool isWordForTotal(std::string_view cell);
// Also "** Total net", but not the code SUM-100.
bool startsWithWordForTotal(const QString& cell);

} // namespace studio
