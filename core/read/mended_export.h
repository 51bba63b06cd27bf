// An export of bad rows that comes back mended, in whatever format a spreadsheet saved it.
#pragma once

#include "core/read/source_file.h"

namespace studio {

bool hasExportHeaders(const QStringList& headers);
// Whether 1.234 among these fields may have been a typed number, so that the export must name its file in _file.
bool dependsOnSourceFormat(const QString& sourcePath, const QStringList& fields);
// The file as it is, whatever the request's format pins for the supplier's files. Null if it is no such export.
std::optional<SourceFile> openAsMendedExport(const OpenRequest& request, const FileContent& content);
// Undoes what exporting did to the values, and keeps the rows bad that were not mended.
void readAsMendedExport(SourceFile& file, const OpenRequest& request);

} // namespace studio
