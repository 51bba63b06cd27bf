// Zip archives and zstd, bzip2 and xz streams, unpacked as they are read.
#pragma once

#include "core/read/byte_source.h"

#include <QMap>

namespace studio {

// The unpacked size of each file in a zip archive, by name.
QMap<QString, qint64> zipMembers(const std::shared_ptr<InputFile>& file);
std::shared_ptr<ByteSource> unzipped(const std::shared_ptr<InputFile>& file, const QString& member);
std::shared_ptr<ByteSource> decompressed(const std::shared_ptr<InputFile>& file);

// The library's own words may be null.
[[noreturn]] void failAsDamagedArchive(const QString& path, const char* detail);

} // namespace studio
