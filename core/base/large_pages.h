// For tables of many megabytes that are read at random.
#pragma once

#include <cstddef>

namespace studio {

// Call it before the memory is first written. It saves most page faults and address lookups, where the system allows.
void preferLargePages(void* memory, size_t size);

} // namespace studio
