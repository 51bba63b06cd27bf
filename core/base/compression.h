// Blocks of bytes packed with zstd, each with a checksum.
#pragma once

#include "core/base/bytes.h"

namespace studio {

// Both replace the contents of `out`.
void compressBlock(std::string_view plain, ByteWriter& out);
// False if the block is damaged.
[[nodiscard]] bool decompressBlock(std::string_view packed, size_t plainSize, ByteWriter& out);

} // namespace studio
