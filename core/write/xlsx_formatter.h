// Writes a workbook of one sheet. Text stays text, and so does a number that a cell would round.
#pragma once

#include "core/write/formatter.h"

namespace studio {

std::unique_ptr<Formatter> makeXlsxFormatter(const FormatOptions& options);

} // namespace studio
