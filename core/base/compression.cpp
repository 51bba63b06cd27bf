#include "core/base/compression.h"

#include <new>
#include <zstd.h>

namespace studio {

void compressBlock(std::string_view plain, ByteWriter& out) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, -1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const size_t bound = ZSTD_compressBound(plain.size());
    out.clear();
    const size_t size = ZSTD_compress2(context.get(), out.extend(bound), bound, plain.data(), plain.size());
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    out.truncate(size);
}

bool decompressBlock(std::string_view packed, size_t plainSize, ByteWriter& out) {
    // The size is checked before memory is taken for it. At best, four bytes unpack to one full zstd block.
    if (plainSize / (ZSTD_BLOCKSIZE_MAX / 4) > packed.size() ||
        ZSTD_getFrameContentSize(packed.data(), packed.size()) != plainSize)
        return false;
    out.clear();
    return ZSTD_decompress(out.extend(plainSize), plainSize, packed.data(), packed.size()) == plainSize;
}

} // namespace studio
