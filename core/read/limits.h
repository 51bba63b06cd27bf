// Bounds on input, far above real use. docs/formats.md states them.
#pragma once

#include <cstddef>

namespace studio {

constexpr size_t maxRecordBytes = size_t(64) << 20;
constexpr int maxColumns = 2000;

} // namespace studio
