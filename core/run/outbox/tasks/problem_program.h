// Tells an import's `onProblem` program of a load that failed or is held, of a task that fails, or that it is late.
#pragma once

#include "core/history/history.h"

namespace studio {

// Both do nothing for an import without such a program.
// The program gets the load, with this reason unless its own says as much.
void oweNotice(const Workspace& workspace, History& history, const Load& load, const QString& reason);
void oweLateNotice(const Workspace& workspace, History& history, const QString& importName, double hours);

} // namespace studio
