// The frame around all that changes an import's loads: its lock, a true history, and the tasks that it owes.
#pragma once

#include "core/history/history.h"

namespace studio {

struct TurnRequest {
    QString importName;
    bool doesTasks = true;    // a dry run moves no file
    Lock lock;                // the import's, if it is taken already
    bool sendsNotices = true; // a runner sends them beside its loads
};

// The tasks are tried before the work and after it. Returns the work's load as it is by then.
std::optional<Load> takeTurn(const Workspace& workspace, History& history, TurnRequest request, const Job& job,
                             const std::function<std::optional<Load>()>& work);
// For work on an earlier load, whose import may be renamed meanwhile. The work gets it as it is under the lock.
Load takeTurnOn(const Workspace& workspace, History& history, qint64 load, bool doesTasks, const Job& job,
                const std::function<Load(Load)>& work);

} // namespace studio
