#include "core/base/large_pages.h"

#include <memory>
#include <sys/mman.h>

namespace studio {

void preferLargePages(void* memory, size_t size) {
    constexpr size_t largePage = size_t(2) << 20;
    if (std::align(largePage, largePage, memory, size) != nullptr)
        madvise(memory, size - size % largePage, MADV_HUGEPAGE);
}

} // namespace studio
