#include "core/schedule/presence.h"

#include "core/run/commit/recovery.h"

namespace studio {
namespace {

constexpr int secondsBetweenNotes = 5;

// In a folder, the runner that has the lock runs all jobs, and stays the one until it ends.
class SolePresence : public RunnerPresence {
public:
    SolePresence(Workspace workspace, bool isService) : m_workspace(std::move(workspace)), m_isService(isService) {}

    bool renew(const QDateTime& now) override {
        if (m_isService && !m_service)
            m_service = m_workspace.locks().tryToTake("service");
        if (!m_jobs)
            m_jobs = m_workspace.locks().tryToTake("runner");
        if (m_jobs)
            noteAlive(m_workspace, now);
        return m_jobs != nullptr;
    }

    Share shareOf(const ScheduledImport&, qsizetype, History&, const QDateTime&, const QDateTime&) override {
        return {};
    }

    int millisecondsBetweenSettling() const override { return 60'000; }
    int millisecondsBetweenTidying() const override { return 0; }
    int usualJobs() const override { return 64; }

private:
    Workspace m_workspace;
    bool m_isService;
    Lock m_jobs;
    Lock m_service;
};

} // namespace

std::unique_ptr<RunnerPresence> RunnerPresence::of(const Workspace& workspace, bool isService) {
    return workspace.team() ? presenceInTeam(workspace, isService)
                            : std::make_unique<SolePresence>(workspace, isService);
}

void RunnerPresence::noteAlive(const Workspace& workspace, const QDateTime& now) {
    if (!m_lastNote.isValid() || std::abs(m_lastNote.secsTo(now)) >= secondsBetweenNotes) {
        workspace.locks().noteAlive("runner", now);
        m_lastNote = now;
    }
}

QDateTime runnerLastSeen(const Workspace& workspace) {
    return workspace.locks().lastAlive("runner");
}

bool isRunnerAlive(const Workspace& workspace, const QDateTime& now) {
    constexpr qint64 longestSilenceSeconds = 300;
    if (workspace.team())
        return std::ranges::any_of(teamRunnersOf(workspace), &TeamRunner::isAlive);
    const Lock asking = workspace.locks().take("asking for the runner", {}, {});
    return !workspace.locks().tryToTake("runner") && runnerLastSeen(workspace).secsTo(now) < longestSilenceSeconds;
}

bool isServiceAlive(const Workspace& workspace) {
    if (workspace.team())
        return std::ranges::any_of(teamRunnersOf(workspace),
                                   [](const TeamRunner& runner) { return runner.isAlive && runner.isService; });
    // Two who ask at once must not take each other for the service.
    const Lock asking = workspace.locks().take("asking for the service", {}, {});
    return !workspace.locks().tryToTake("service");
}

std::vector<TeamRunner> teamRunnersOf(const Workspace& workspace) {
    return workspace.team() ? rosterOf(*workspace.team()) : std::vector<TeamRunner>();
}

QStringList importsInHandOf(const TeamRunner& runner) {
    const QString start = importLockSubject({});
    QStringList names;
    for (const QString& subject : runner.leases) {
        if (subject.startsWith(start))
            names << subject.sliced(start.size());
    }
    return names;
}

} // namespace studio
