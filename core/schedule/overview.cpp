#include "core/schedule/overview.h"

#include "core/run/recovery.h"
#include "core/schedule/next_run.h"
#include "core/schedule/presence.h"
#include "core/schedule/scheduled_import.h"

namespace studio {
namespace {

ImportOverview overviewOfImport(const ScheduledImport& scheduled, History& history, const QDateTime& now) {
    const Operation& operation = scheduled.operation;
    ImportOverview one{.name = scheduled.name,
                       .lastApplied = history.lastApplied(scheduled.name).time,
                       .waitingLoads = history.waitingLoads(scheduled.name),
                       .scheduleType = operation.schedule.type,
                       .scheduleSentence = scheduled.hasLostSchedule ? Text::tr("The schedule cannot be read.")
                                                                     : describeSchedule(operation.schedule),
                       .nextRun = operation.isPaused ? QDateTime() : nextRun(operation.schedule, now),
                       .isPaused = operation.isPaused,
                       .isLate = scheduled.isLate(history, now)};
    if (!scheduled.definition)
        one.error = scheduled.definition.error();
    if (const qint64 latest = history.latestLoad(scheduled.name); latest > 0)
        one.latestLoad = history.load(latest);
    return one;
}

} // namespace

Overview overviewOf(const Workspace& workspace, const Job& job) {
    History history(workspace, job);
    recoverWorkspace(workspace, history, job);
    Overview overview{.runnerLastSeen = runnerLastSeen(workspace), .isServiceAlive = isServiceAlive(workspace)};
    for (const QString& name : workspace.importNames()) {
        job.stopIfCancelled();
        overview.imports.push_back(
            overviewOfImport(ScheduledImport::read(workspace, history, name), history, job.now()));
    }
    return overview;
}

} // namespace studio
