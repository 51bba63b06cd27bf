// The files that a load keeps beside studio.db: its staged changes, its baselines, and what pre-processors make.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load.h"

namespace studio {

// Both are of the file's current generation.
QString stagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex);
QString nextBaselineOf(const Workspace& workspace, const Load& load, size_t fileIndex);
// For what pre-processors need until the load comes to rest.
QString scratchFolderOf(const Workspace& workspace, const Load& load);
// For what they need as long as the load is, or may yet be, applied.
QString keptFolderOf(const Workspace& workspace, const Load& load);
// Removes the files that a load of this status no longer needs.
void tidyLoadFolder(const Workspace& workspace, const Load& load);

} // namespace studio
