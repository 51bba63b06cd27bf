// Zip archives and zstd, bzip2 and xz streams, unpacked as they are read.
#pragma once

#include "core/read/archives/packing.h"

#include <QMap>

namespace studio {

Packing zstdPacking();
Packing bzip2Packing();
Packing xzPacking();

bool startsAsZip(const QByteArray& start);
// The unpacked size of each file in a zip archive, by name.
QMap<QString, qint64> membersOfZip(const std::shared_ptr<InputFile>& file);
std::shared_ptr<ByteSource> unzipped(const std::shared_ptr<InputFile>& file, const QString& member,
                                     const QString& passwordEnv = {});

// The library's own words may be null.
[[noreturn]] void failAsDamagedArchive(const QString& path, const char* detail);

} // namespace studio
