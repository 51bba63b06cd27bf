// Notices a file that reads well and is wrong, by comparing its changes with those of the import's recent loads.
#pragma once

#include "core/history/changes.h"

namespace studio {

struct FindingKindName {
    QString id;
    QString displayName;
};

std::vector<FindingKindName> findingKindNames();

// Tells a finding's rows among changes that have these columns.
std::function<bool(const ChangedRow&)> rowsOfFinding(const LoadFinding& finding, const QStringList& columns);

} // namespace studio
