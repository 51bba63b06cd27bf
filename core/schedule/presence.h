// How runners make themselves known to each other, and to the overview.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

class RunnerPresence {
public:
    RunnerPresence(Workspace workspace, bool isService) : m_workspace(std::move(workspace)), m_isService(isService) {}

    // Call it often. Returns whether this runner is the one that runs the jobs; once it is, it stays so.
    bool renew(const QDateTime& now);

private:
    Workspace m_workspace;
    bool m_isService;
    QDateTime m_lastNote;
    Lock m_jobs;
    Lock m_service;
};

// Invalid if none ever ran.
QDateTime runnerLastSeen(const Workspace& workspace);
// One that has given no sign for minutes is not, even if its process is.
bool isRunnerAlive(const Workspace& workspace, const QDateTime& now);
bool isServiceAlive(const Workspace& workspace);

} // namespace studio
