// One new load, from its first record to its outcome.
#pragma once

#include "core/run/loads.h"
#include "core/run/start/found_files.h"

namespace studio {

// Needs the import's turn. Without files, it records a failed load.
Load runNewLoad(const Workspace& workspace, History& history, const Definition& definition, const RunRequest& request,
                const Result<FoundFiles>& files, const Job& job);

} // namespace studio
