// The full file that each load through EnterworksDiff keeps, so that the next one is compared with what was applied.
#pragma once

#include "core/compare/file_diff.h"
#include "core/prepare/pre_processor.h"

namespace studio {

struct LastFullFile {
    qint64 load = 0;
    QString path;
    QJsonObject format; // the settings that it was loaded under
    DiffOffer offer;    // what the next delta must hold besides the differences
    QString whyEveryRow;
};

// Of the latest load that was applied and not undone. Null if that load kept none for this table or target file.
std::optional<LastFullFile> findLastFullFile(const Step& step, const PreContext& context);
// Returns the copy's path. Unless `describesTable`, the next delta holds every row.
QString keepFullFile(const Step& step, const OpenRequest& file, bool describesTable, const PreContext& context);

} // namespace studio
