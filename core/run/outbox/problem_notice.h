// Tells an import's `onProblem` program of a failed or held load, or that the import is late.
#pragma once

#include "core/history/history.h"

namespace studio {

// It waits for the program, and never fails: what goes wrong is in the log of load `logTo`.
void announceProblem(const Workspace& workspace, History& history, const QStringList& onProblem,
                     const QJsonObject& problem, qint64 logTo, const Job& job);
// Does nothing unless the load failed or is held.
void announceIfTroubled(const Workspace& workspace, History& history, const QStringList& onProblem, const Load& load,
                        const Job& job);

} // namespace studio
