// Writes delimited text: UTF-8 unless a dialect is given, and quotes only where they are needed.
#pragma once

#include "core/write/formatter.h"

namespace studio {

std::unique_ptr<Formatter> makeCsvFormatter(const FormatOptions& options);
std::unique_ptr<Formatter> makeTsvFormatter(const FormatOptions& options);

} // namespace studio
