// Writes one object a row, as a JSON array or as JSON Lines. Numbers keep all their digits.
#pragma once

#include "core/write/formatter.h"

namespace studio {

std::unique_ptr<Formatter> makeJsonFormatter(const FormatOptions& options);
std::unique_ptr<Formatter> makeJsonLinesFormatter(const FormatOptions& options);

} // namespace studio
