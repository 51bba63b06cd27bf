// The files that a load keeps beside studio.db: its staged changes and, while it waits, its baselines.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load.h"

namespace studio {

// Both are of the file's current generation.
QString stagedFileOf(const Workspace& workspace, const Load& load, size_t fileIndex);
QString nextBaselineOf(const Workspace& workspace, const Load& load, size_t fileIndex);
// Removes the staged files and baselines that a load of this status no longer needs.
void tidyLoadFolder(const Workspace& workspace, const Load& load);

} // namespace studio
