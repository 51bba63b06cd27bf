#include "core/schedule/overview.h"

#include "core/run/commit/recovery.h"
#include "core/run/inbox.h"
#include "core/schedule/next_run.h"
#include "core/schedule/presence.h"
#include "core/schedule/scheduled_import.h"

#include <QDir>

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
    if (scheduled.definition) {
        for (const FilePlan& file : scheduled.definition->files)
            one.tables << file.table;
    } else {
        one.error = scheduled.definition.error();
    }
    if (const qint64 latest = history.latestLoad(scheduled.name); latest > 0)
        one.latestLoad = history.load(latest);
    return one;
}

} // namespace

Overview overviewOf(const Workspace& workspace, const Job& job) {
    History history(workspace, job);
    recoverWorkspace(workspace, history, job);
    Overview overview{.runnerLastSeen = runnerLastSeen(workspace), .isServiceAlive = isServiceAlive(workspace)};
    QStringList folders;
    QHash<QString, QStringList> patternsByFolder;
    for (const QString& name : workspace.importNames()) {
        job.stopIfCancelled();
        const ScheduledImport scheduled = ScheduledImport::read(workspace, history, name);
        overview.imports.push_back(overviewOfImport(scheduled, history, job.now()));
        folders << QDir::cleanPath(workspace.path(scheduled.operation.folder));
        for (const FilePlan* file :
             scheduled.definition ? scheduled.definition->entries() : std::vector<const FilePlan*>())
            patternsByFolder[folders.back()] << file->pattern;
    }
    for (qsizetype index = 0; ImportOverview & one : overview.imports) {
        // A folder elsewhere may well hold files that are no concern of the workspace.
        if (const QString& folder = folders[index++];
            !one.error && one.scheduleType != ScheduleType::Manual && folder.startsWith(workspace.folder() + '/'))
            one.strayFiles = filesMatchingNone(folder, patternsByFolder[folder]);
    }
    return overview;
}

} // namespace studio
