// Notices a file that reads well and is wrong, by comparing its changes with those of the import's recent loads.
#pragma once

#include "core/findings/file_signs.h"
#include "core/history/changes.h"
#include "core/history/history.h"

namespace studio {

struct FindingKindName {
    QString id;
    QString displayName;
};

std::vector<FindingKindName> findingKindNames();
// Fails on a kind in "ignoreFindings" that there is not.
void checkIgnoredFindings(const Definition& definition);

// Gives a staged load its findings, and each file the measures that later loads learn from. `signs` has one a file.
void noticeFindings(const Workspace& workspace, History& history, const Definition& definition, Load& load,
                    const std::vector<FileSigns>& signs, const Job& job);

// Tells a finding's rows among changes that have these columns.
std::function<bool(const ChangedRow&)> rowsOfFinding(const LoadFinding& finding, const QStringList& columns);

} // namespace studio
