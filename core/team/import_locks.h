// Keeps every import still, for a copy of the whole workspace.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

// Waits for the runs that are under way.
std::vector<Lock> lockEveryImport(const Workspace& workspace, const Job& job);
// Waits for the notices that are under way, which are sent after an import's lock is let go. Take these first, since a
// program that is told of a problem may run an import.
std::vector<Lock> lockAllNotices(const Workspace& workspace, const Job& job);

} // namespace studio
