#include "core/schedule/overview.h"

#include "core/history/unread_findings.h"
#include "core/run/commit/recovery.h"
#include "core/run/permissions.h"
#include "core/run/start/found_files.h"
#include "core/schedule/next_run.h"
#include "core/schedule/presence.h"
#include "core/schedule/scheduled_import.h"
#include "core/target/connection.h"

#include <QDir>

namespace studio {
namespace {

ImportOverview overviewOfImport(const ScheduledImport& scheduled, History& history, const QDateTime& now) {
    const Operation& operation = scheduled.operation;
    ImportOverview one{.name = scheduled.name,
                       .lastApplied = history.lastApplied(scheduled.name).time,
                       .waitingLoads = history.waitingLoads(scheduled.name),
                       .owedLoads = history.select({.importName = scheduled.name, .isOwed = true, .oldestFirst = true}),
                       .stuckTasks = owedWork(history, scheduled.name),
                       .unreadLoads = loadsWithUnreadFindings(history, scheduled.name),
                       .scheduleType = operation.schedule.type,
                       .scheduleSentence = scheduled.hasLostSchedule ? Text::tr("The schedule cannot be read.")
                                                                     : describeSchedule(operation.schedule),
                       .nextRun = operation.isPaused ? QDateTime() : nextRun(operation.schedule, now),
                       .isPaused = operation.isPaused,
                       .isLate = scheduled.isLate(history, now),
                       .hasServer = operation.remote.has_value()};
    std::erase_if(one.stuckTasks, [](const OwedWork& work) { return work.task.obstacle.isEmpty(); });
    if (scheduled.definition) {
        for (const FilePlan& file : scheduled.definition->files)
            one.tables << file.table;
    } else {
        one.error = scheduled.definition.error();
    }
    one.recentLoads = history.select({.importName = scheduled.name, .isReal = true, .limit = recentLoadCount});
    if (!one.recentLoads.empty())
        one.latestLoad = one.recentLoads.front();
    for (const Load& load : history.loadsWithStatus(LoadStatus::Applied, scheduled.name, 1)) {
        for (const LoadFile& file : load.files)
            one.rows = one.rows.value_or(0) + file.rowsAfter();
    }
    return one;
}

// A folder may serve several imports, so a stray is a file that none of their patterns takes.
QString whyFilesAreLeft(History& history, const Definition& definition, const WantedFiles& wanted,
                        const QStringList& allPatterns, const QDateTime& now) {
    constexpr qint64 usualWaitMilliseconds = 3'600'000;
    const std::vector<OfferedFile> files = openSource(wanted.place)->list().value_or(std::vector<OfferedFile>());
    if (wanted.patterns.size() > 1 && !files.empty()) {
        const std::vector<Load> latest = history.loadsWithStatus(LoadStatus::Applied, definition.name, 1);
        for (const auto& [file, partner] :
             sortIntoSets(files, wanted.patterns, knownFilesOf(history, definition).earlierNames).unpaired) {
            if (now.toMSecsSinceEpoch() - file.touched > usualWaitMilliseconds ||
                (!latest.empty() && std::ranges::count(latest.front().passedOver, file.name, &LoneFile::name) > 0))
                return LoneFile{file.name, partner}.describe();
        }
    }
    // The folder of an import that is run by hand may be just where its sample lay.
    const QStringList strays = definition.operation.schedule.type == ScheduleType::Manual
                                   ? QStringList()
                                   : filesMatchingNone(files, allPatterns);
    return strays.isEmpty() ? QString() : describeStrays(strays);
}

// A seat that is not meant to take the import's files need allow nothing for it.
void lookAtSeat(const Workspace& workspace, const Definition& definition, ImportOverview& import) {
    const QString file = Connection(workspace, definition.connection).file();
    import.keeper = file.isEmpty() ? QString() : workspace.seat().keeperOf(file);
    if (import.keeper.isEmpty() && seesSourceOf(workspace, definition.operation))
        import.missing = workspace.seat().missingAmong(permissionsOf(workspace, definition));
    import.missing.removeIf(
        [&](const Permission& one) { return workspace.seat().judge(one) == Seat::Verdict::Forbidden; });
}

Overview surveyOf(const Workspace& workspace, const Job& job) {
    History history(workspace, job);
    recoverWorkspace(workspace, history, job);
    Overview overview{.runnerLastSeen = runnerLastSeen(workspace),
                      .isServiceAlive = isServiceAlive(workspace),
                      .role = workspace.seat().role(),
                      .runners = teamRunnersOf(workspace)};
    if (workspace.team() && overview.role != Role::Viewer)
        overview.missingForNotices = workspace.seat().missingAmong(permissionsOfNotices(workspace));
    std::vector<ScheduledImport> all;
    QHash<QString, QStringList> patternsByPlace;
    for (const QString& name : workspace.importNames()) {
        job.stopIfCancelled();
        if (const auto& definition = all.emplace_back(ScheduledImport::read(workspace, history, name)).definition) {
            const WantedFiles wanted = wantedFilesOf(workspace, *definition, true);
            patternsByPlace[wanted.place] << wanted.patterns;
        }
    }
    for (const ScheduledImport& scheduled : all) {
        job.stopIfCancelled();
        ImportOverview& one = overview.imports.emplace_back(overviewOfImport(scheduled, history, job.now()));
        one.badRows = openBadRows(workspace, history, scheduled.name, job);
        if (!scheduled.definition)
            continue;
        if (workspace.team() && overview.role != Role::Viewer)
            attempt([&] { lookAtSeat(workspace, *scheduled.definition, one); });
        const WantedFiles wanted = wantedFilesOf(workspace, *scheduled.definition, true);
        if (workspace.seat().judge(Permission::toUse(wanted.place)) != Seat::Verdict::Allowed)
            continue;
        one.leftFiles =
            whyFilesAreLeft(history, *scheduled.definition, wanted, patternsByPlace[wanted.place], job.now());
    }
    return overview;
}

} // namespace

Overview overviewOf(const Workspace& workspace, const Job& job) {
    Overview overview;
    workspace.survey([&] { overview = surveyOf(workspace, job); }, job);
    return overview;
}

} // namespace studio
