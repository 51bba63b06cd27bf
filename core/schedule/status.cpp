#include "core/schedule/status.h"

#include "core/run/start/found_files.h"
#include "core/schedule/presence.h"
#include "core/schedule/timetable.h"
#include "core/source/file_sets.h"

#include <QFileInfo>

namespace studio {
namespace {

bool hasFileWaitingForRunner(const Workspace& workspace, const Definition& definition) {
    const WantedFiles wanted = wantedFilesOf(workspace, definition, true);
    const std::vector<OfferedFile> files = openSource(wanted.place)->list().value_or(std::vector<OfferedFile>());
    return !sortIntoSets(files, wanted.patterns, {}).complete.empty();
}

bool isRunOverdue(const Workspace& workspace, History& history, const ImportOverview& import, const QDateTime& now) {
    if (import.isPaused || import.scheduleType == ScheduleType::Manual ||
        (import.latestLoad && import.latestLoad->status == LoadStatus::Running))
        return false;
    const ScheduledImport scheduled = ScheduledImport::read(workspace, history, import.name);
    if (import.scheduleType == ScheduleType::OnArrival)
        return scheduled.definition && hasFileWaitingForRunner(workspace, *scheduled.definition);
    return Timetable(workspace, import.name).isOverdue(scheduled, history, now);
}

// The latest load that came to an end by itself, if that went wrong.
const Load* latestFailureOf(const ImportOverview& import) {
    const auto ended = std::ranges::find_if(import.recentLoads, [](const Load& load) {
        return load.status != LoadStatus::Running && load.status != LoadStatus::Cancelled;
    });
    const bool wentWrong = ended != import.recentLoads.end() &&
                           (ended->status == LoadStatus::Failed || ended->status == LoadStatus::Interrupted ||
                            (ended->status == LoadStatus::Applied && ended->errorKind));
    return wentWrong ? &*ended : nullptr;
}

ImportStatus statusOfImport(const ImportOverview& import, bool isStalled) {
    const qint64 latest = import.latestLoad ? import.latestLoad->id : 0;
    const auto held = std::ranges::find(import.waitingLoads, LoadStatus::Held, &Load::status);
    const bool isHeld = held != import.waitingLoads.end();
    if (import.error)
        return {import, Health::Failed, import.error->message(), latest};
    if (isStalled)
        return {import, Health::Stalled, Text::tr("A run is overdue, and no runner is alive."), latest};
    // Later runs fail for as long as such a load is held, so it is the cause.
    if (const Load* failed = latestFailureOf(import); failed != nullptr && !(isHeld && held->comesOnce()))
        return {import, Health::Failed, failed->reason, failed->id};
    if (isHeld)
        return {import, Health::Held, held->reason, held->id};
    if (import.isLate)
        return {import, Health::Late, Text::tr("No load has been applied in time."), latest};
    if (import.isPaused)
        return {import, Health::Paused, {}, latest};
    return {import, import.lastApplied.isValid() ? Health::Ok : Health::Never, {}, latest};
}

} // namespace

const QStringList& healthNames() {
    static const QStringList names{"ok", "never", "paused", "late", "held", "failed", "stalled"};
    return names;
}

qint64 ImportStatus::openFindings() const {
    qint64 count = 0;
    for (const std::vector<Load>* loads : {&overview.unreadLoads, &overview.waitingLoads}) {
        for (const Load& one : *loads)
            count += std::ssize(one.findings);
    }
    return count;
}

QJsonObject ImportStatus::toJson() const {
    const auto timeOf = [](const QDateTime& time) {
        return time.isValid() ? time.toUTC().toString(Qt::ISODate) : QJsonValue();
    };
    return {{"import", overview.name},
            {"state", healthNames()[int(health)]},
            {"lastApplied", timeOf(overview.lastApplied)},
            {"nextRun", timeOf(overview.nextRun)},
            {"load", load > 0 ? load : QJsonValue()},
            {"reason", reason}};
}

std::vector<ImportStatus> statusOf(const Workspace& workspace, const Job& job) {
    if (const QFileInfo folder(workspace.folder()); !folder.isDir() || !folder.isReadable())
        fail(ErrorKind::Environment, workspace.folder(), Text::tr("There is no workspace here that can be read."));
    std::vector<ImportStatus> all;
    if (workspace.importNames().isEmpty())
        return all;
    const Overview overview = overviewOf(workspace, job);
    const bool hasRunner = isRunnerAlive(workspace, job.now());
    History history(workspace, job);
    all.reserve(overview.imports.size());
    for (const ImportOverview& import : overview.imports)
        all.push_back(statusOfImport(import, !hasRunner && isRunOverdue(workspace, history, import, job.now())));
    return all;
}

} // namespace studio
