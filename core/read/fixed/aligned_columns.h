// Finds a table whose columns are lined up with spaces.
#pragma once

#include "core/read/source_file.h"

namespace studio {

// The request's format as that of a fixed-width file, if it says nothing of delimited text and the file is such a
// table. With a definition, the table must have its headers, and be small enough for every line to be looked at.
std::optional<QJsonObject> detectAlignedColumns(const FileContent& content, const OpenRequest& request);

} // namespace studio
