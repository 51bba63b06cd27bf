// Bounds on input, far above real use. docs/formats.md states them.
#pragma once

#include <QString>

namespace studio {

constexpr size_t maxRecordBytes = size_t(64) << 20; // as the file spells it, with its markup
// Between two values. A spreadsheet may save every row of a sheet that someone formatted to its end.
constexpr size_t maxEmptyRows = 2'000'000;
constexpr size_t maxEmptyRowBytes = size_t(1) << 30;
constexpr size_t maxEmptyMarkupBytes = size_t(64) << 20; // of JSON and XML, with white space and comments
constexpr int maxColumns = 2000;
constexpr int maxHeaderRows = 20;
constexpr int maxNesting = 100;
constexpr size_t maxEnclosingDepths = 20; // each takes a pass over the file
constexpr int maxXmlEntities = 1000;
constexpr qsizetype maxPieces = 5000; // parts, members and sheets that read as one file
constexpr qsizetype maxArchiveFiles = 100'000;
constexpr qint64 maxUnpackedMemberBytes = qint64(16) << 30; // of one archive, in a temporary file
constexpr qint64 maxSheetRows = 1'048'576;
constexpr size_t maxMergedRanges = 5'000'000;
constexpr size_t maxSheets = 10'000;
constexpr size_t maxRepeatedCells = 10'000'000; // with a value, that the repeated rows of an .ods sheet stand for
constexpr qint64 maxHtmlBytes = qint64(64) << 20;
constexpr size_t maxHtmlTreeBytes = size_t(2) << 30;
// Of a workbook's parts that are kept in memory, such as its shared strings, or that are unpacked to disk.
constexpr qint64 maxWorkbookPartBytes = qint64(1) << 30;

[[noreturn]] void failAsRecordTooLong(const QString& place);
[[noreturn]] void failAsTooManyColumns(const QString& place);
[[noreturn]] void failAsTooManyPieces(const QString& place);
[[noreturn]] void failAsNestedTooDeeply(const QString& place);
[[noreturn]] void failAsWorkbookTooLarge(const QString& place);

} // namespace studio
