// What a person needs to see to choose a format's settings. Each works while those are still incomplete.
#pragma once

#include "core/read/source_file.h"
#include "core/read/tree/outline.h"

namespace studio {

// The paths of the files in a zip, tar or 7z, in name order. Empty if the file is no archive.
QStringList archiveMembersOf(const QString& path, const Job& job = {});
// Each of the others looks at the first file of an archive that "member" takes.

// In the order of their tabs, hidden ones last. Empty if the file is no workbook.
QStringList sheetsOf(const QString& path, const Job& job = {}, const QJsonObject& format = {});
// The values that "records" could take, the likeliest first; empty for other formats than JSON and XML.
// Counting stops at about 100,000 records. Of the settings, only "type" and "encoding" matter.
QList<RepeatingPath> repeatingPathsOf(const QString& path, const QJsonObject& format, const Job& job = {});

// Fails for other formats than JSON and XML. Of the settings, only "type" and "encoding" matter.
Outline outlineOf(const QString& path, const QJsonObject& format, const Job& job = {});

constexpr qsizetype longestRawLine = 10'000;
// Unpacked and decoded, without line breaks, from a physical line that counts from 1. Empty for a workbook.
// A line is cut after longestRawLine characters. Of the settings, only "encoding" matters.
QStringList rawLinesOf(const QString& path, const QJsonObject& format, qint64 firstLine, int count,
                       const Job& job = {});

} // namespace studio
