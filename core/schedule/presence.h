// How runners make themselves known to each other and to the overview, and how they divide the work.
#pragma once

#include "core/schedule/scheduled_import.h"
#include "core/store/team/roster.h"

namespace studio {

// Whoever cancels a run does not want to see it start again at once.
constexpr qint64 pauseAfterCancelSeconds = 300;

// A runner's part in what is due for one import.
struct Share {
    bool mayRun = true;
    bool isFirstChoice = true;        // else it lets a moment pass, so that an import stays where its baseline is
    bool trustsAnEmptyFolder = true;  // to mean that no file has come
    bool hasFilesElsewhere = false;   // that another seat fetched, and that a turn brings here
    std::optional<qint64> latestLoad; // set if other runners may come first
};

class RunnerPresence {
public:
    virtual ~RunnerPresence() = default;

    static std::unique_ptr<RunnerPresence> of(const Workspace& workspace, bool isService);

    // Call it often. Returns whether this runner runs jobs.
    virtual bool renew(const QDateTime& now) = 0;
    // `number` is the import's place among all, and `due` when its latest run fell due. Fails if this seat cannot run
    // the import and somebody should hear why.
    virtual Share shareOf(const ScheduledImport& scheduled, qsizetype number, History& history, const QDateTime& due,
                          const QDateTime& now) = 0;

    // How long it leaves a notice that is due to others, which may have what it lacks to send it.
    virtual qint64 secondsBeforeNotices() { return 0; }

    // Of the loads that dead processes left, and of old loads.
    virtual int millisecondsBetweenSettling() const = 0;
    virtual int millisecondsBetweenTidying() const = 0;
    virtual int usualJobs() const = 0;

protected:
    void noteAlive(const Workspace& workspace, const QDateTime& now);

private:
    QDateTime m_lastNote;
};

std::unique_ptr<RunnerPresence> presenceInTeam(const Workspace& workspace, bool isService);

// Invalid if none ever ran.
QDateTime runnerLastSeen(const Workspace& workspace);
// One that has given no sign for minutes is not, even if its process is.
bool isRunnerAlive(const Workspace& workspace, const QDateTime& now);
bool isServiceAlive(const Workspace& workspace);
// None for a workspace in a folder.
std::vector<TeamRunner> teamRunnersOf(const Workspace& workspace);
QStringList importsInHandOf(const TeamRunner& runner);

} // namespace studio
