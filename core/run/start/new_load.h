// One new load, from its first record to its archived files.
#pragma once

#include "core/history/history.h"
#include "core/run/loads.h"

namespace studio {

// One for each entry of "files", or why there are none.
using Sources = Result<std::vector<LoadSource>>;

LoadSource sourceAt(const QString& path, bool isInInbox);
// Needs the import's lock, and an import that has been recovered. Without sources, it records a failed load.
Load runNewLoad(const Workspace& workspace, History& history, const Definition& definition, const RunRequest& request,
                const Sources& sources, const Job& job);

} // namespace studio
