// Writes CSV: UTF-8, commas, and quotes only where they are needed.
#pragma once

#include "core/write/formatter.h"

namespace studio {

std::unique_ptr<Formatter> makeCsvFormatter(const FormatOptions& options);

} // namespace studio
