// How a cell of each type reads, whichever format stored it. A field points into what was stored, or into `scratch`.
#pragma once

#include "core/read/record.h"
#include "core/read/workbook/cell_style.h"

namespace studio {

Field booleanCell(bool truth);
Field numberCell(std::string_view stored, const CellStyle& style, bool countsFrom1904, std::string& scratch);
// A date, a time or a duration in ISO 8601 reads as the same cell does that is stored as a number.
Field isoCell(std::string_view stored, const CellStyle& style, std::string& scratch);

} // namespace studio
