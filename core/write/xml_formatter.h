// Writes XML: a <row> for each row, with an element for each column.
#pragma once

#include "core/write/formatter.h"

namespace studio {

std::unique_ptr<Formatter> makeXmlFormatter(const FormatOptions& options);

} // namespace studio
