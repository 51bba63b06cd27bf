// Unpacks gzip with zlib, since libarchive does not check its checksum.
#pragma once

#include "core/read/archives/packing.h"

namespace studio {

Packing gzipPacking();

} // namespace studio
