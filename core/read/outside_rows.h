// What a file says outside its rows: titles, trailers, and the fields beside the records of JSON and XML.
#pragma once

#include "core/read/source_file.h"

namespace studio {

// Each takes the request that the file was opened with, and the file once it has been read through.

// Those that "skipRows" and "skipFooter" leave out. A sheet's row is its cells, joined by commas.
QStringList skippedLines(const OpenRequest& request, const SourceFile& file);
// The first value at a dotted path from the top. In XML the path may name the root element, or start inside it.
std::optional<QString> fieldFromTop(const OpenRequest& request, const SourceFile& file, const QString& path);
// Null unless the format has a record on each line.
std::optional<bool> hasLastLineEnd(const SourceFile& file);

} // namespace studio
