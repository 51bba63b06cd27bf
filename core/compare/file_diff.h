// Compares two files by key and header, as text.
#pragma once

#include "core/history/load.h"
#include "core/read/source_file.h"

#include <QDir>
#include <QSet>

namespace studio {

// What a load needs of a diff. Rows that are malformed or share a key are then passed on, for the load to judge.
struct DiffOffer {
    bool everyRow = false; // stage the unchanged rows too, as changed
    QSet<qint64> oldLines; // or only those that were on these lines of the old file
};

struct FileDiffRequest {
    OpenRequest oldFile; // a path is enough: the format is detected
    OpenRequest newFile;
    QStringList key; // headers
    QStringList ignore;

    // Each is written only if it is named, and replaces what is there.
    QString deltaFile;
    QString statisticsFile;
    // For a StagedReader, in key order. Its columns are the new file's headers, then those that only the old one has.
    // `before` and `after` hold one text for each; `line` is in the new file, or for a deleted row in the old one.
    QString stagedFile;

    QString spillFolder = QDir::tempPath();
    std::optional<DiffOffer> offer;
};

struct FileDiff {
    DiffStatistics statistics;
    QStringList headers; // the new file's
    QJsonObject format;  // the new file's
    QStringList addedHeaders;
    QStringList removedHeaders; // a column that one file lacks counts as empty there
};

// Blocks. Fails, giving the lines, on a malformed row or a repeated key.
FileDiff compareFiles(const FileDiffRequest& request, const Job& job = {});
// Writes the delta of an earlier comparison from its staged file.
void saveDelta(const FileDiff& diff, const QString& stagedFile, const QString& deltaFile, const Job& job = {});

} // namespace studio
