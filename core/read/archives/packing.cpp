#include "core/read/archives/packing.h"

#include "core/read/archives/archive.h"
#include "core/read/archives/gzip_source.h"

namespace studio {

const std::vector<Packing>& packings() {
    static const std::vector<Packing> all{gzipPacking(), zstdPacking(), bzip2Packing(), xzPacking()};
    return all;
}

} // namespace studio
