// Lets another core unpack and decode a long source while this one parses it.
#pragma once

#include "core/read/byte_source.h"

namespace studio {

// The first megabytes are read only as they are asked for, so a small file or a preview starts no thread.
std::shared_ptr<ByteSource> readAheadOf(std::shared_ptr<ByteSource> source);

} // namespace studio
