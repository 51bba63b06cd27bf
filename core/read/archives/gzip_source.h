// Unpacks gzip with zlib, since libarchive does not check its checksum.
#pragma once

#include "core/read/byte_source.h"

namespace studio {

std::shared_ptr<ByteSource> gunzipped(const std::shared_ptr<InputFile>& file);

} // namespace studio
