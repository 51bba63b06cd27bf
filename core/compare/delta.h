// A diff's result as a delta: read from its staged file, or written as CSV. Also the statistics file.
#pragma once

#include "core/base/job.h"
#include "core/history/load.h"
#include "core/read/reader.h"

namespace studio {

inline const QString deltaStatusHeader = QStringLiteral("il_modification_status");

// What a change keeps as its `source`, so that the record comes back as its format gave it.
void encodeRecordTraits(const RecordView& record, Fault fault, ByteWriter& out);
// The records of the new file, and the removed ones, each with its status. Lines are those of the new file.
std::unique_ptr<Reader> openDelta(const QString& stagedFile, const QStringList& headers);
// As UTF-8 with commas, whatever the path's suffix. A malformed record stays malformed.
void writeAsCsv(Reader& reader, const QString& path, const Job& job);
void writeEmptyDelta(const QStringList& headers, const QString& path);

void writeStatistics(const DiffStatistics& statistics, const QString& path);
// By position, since a service names them in its own way.
DiffStatistics readStatistics(const QString& path);

} // namespace studio
