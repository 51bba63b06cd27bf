// Compresses what is written, in the way that a file's last suffix names.
#pragma once

#include "core/write/sink.h"

namespace studio {

// The path ends with .gz, .zst, .bz2, .xz or .zip.
std::unique_ptr<OutputStream> packingInto(std::unique_ptr<OutputStream> file, const QString& path);

} // namespace studio
