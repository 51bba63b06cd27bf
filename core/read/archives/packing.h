// The ways in which a file may come packed. Each recognises its own first bytes.
#pragma once

#include "core/read/byte_source.h"

#include <functional>

namespace studio {

struct PackedFile {
    QString name; // of a member, its path in the archive
    std::function<std::shared_ptr<ByteSource>()> open;
};

struct Packing {
    QString suffix;
    bool (*recognises)(const QByteArray& start);
    PackedFile (*unpack)(const std::shared_ptr<InputFile>& file);
};

const std::vector<Packing>& packings();

} // namespace studio
