#include "core/schedule/presence.h"

namespace studio {
namespace {

constexpr int secondsBetweenNotes = 5;

} // namespace

bool RunnerPresence::renew(const QDateTime& now) {
    if (m_isService && !m_service)
        m_service = m_workspace.locks().tryToTake("service");
    if (!m_jobs)
        m_jobs = m_workspace.locks().tryToTake("runner");
    if (m_jobs && (!m_lastNote.isValid() || std::abs(m_lastNote.secsTo(now)) >= secondsBetweenNotes)) {
        m_workspace.locks().noteAlive("runner", now);
        m_lastNote = now;
    }
    return m_jobs != nullptr;
}

QDateTime runnerLastSeen(const Workspace& workspace) {
    return workspace.locks().lastAlive("runner");
}

bool isRunnerAlive(const Workspace& workspace, const QDateTime& now) {
    constexpr qint64 longestSilenceSeconds = 300;
    const Lock asking = workspace.locks().take("asking for the runner", {}, {});
    return !workspace.locks().tryToTake("runner") && runnerLastSeen(workspace).secsTo(now) < longestSilenceSeconds;
}

bool isServiceAlive(const Workspace& workspace) {
    // Two who ask at once must not take each other for the service.
    const Lock asking = workspace.locks().take("asking for the service", {}, {});
    return !workspace.locks().tryToTake("service");
}

} // namespace studio
