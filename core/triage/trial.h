// Tries an edited definition on the files of past loads. It records nothing and writes no table.
#pragma once

#include "core/preview/preview.h"

namespace studio {

struct PastFile {
    qint64 load = 0;
    QStringList paths; // by entry of "files", so entries that read one file have the same
};

struct TrialDifference {
    qint64 line = 0;
    QString saved; // what becomes of the line, as far as it differs
    QString edited;
};

struct Trial {
    PreviewState saved;
    PreviewState edited;
    qint64 differingLines = 0;
    std::vector<TrialDifference> differences; // the first thousand
};

// Newest first, each content once, and only files that are still there. Each part is a file; the limit is on loads.
std::vector<PastFile> pastFiles(const Workspace& workspace, const QString& importName, size_t entry, size_t limit);
Trial tryOnFile(const Workspace& workspace, const QJsonObject& saved, const QJsonObject& edited, size_t entry,
                const PastFile& file, const Job& job);

} // namespace studio
