// The three ways that a load starts: by request, as a rerun, and on schedule. They differ in where its files come from.
#include "core/base/text.h"
#include "core/history/source_files.h"
#include "core/run/check.h"
#include "core/run/commit/recovery.h"
#include "core/run/commit/transact.h"
#include "core/run/outbox/archive.h"
#include "core/run/outbox/problem_notice.h"
#include "core/run/start/new_load.h"
#include "core/run/start/pickup.h"

#include <QDir>
#include <QThread>

namespace studio {
namespace {

constexpr int millisecondsBetweenLooks = 100;

Definition definitionFor(const Workspace& workspace, const RunRequest& request) {
    if (request.dryRun && request.stageOnly)
        fail(ErrorKind::Usage, {}, Text::tr("A dry run stages nothing, so choose one of the two."));
    if (!request.definition)
        return checkImport(workspace, request.importName);
    if (!request.dryRun)
        fail(ErrorKind::Usage, {}, Text::tr("Save the definition first: an unsaved one is only for a dry run."));
    QJsonObject json = *request.definition;
    json["name"] = request.importName;
    return checkDefinition(workspace, json);
}

Load runRequest(const Workspace& workspace, const RunRequest& request, const Job& job,
                const std::function<Sources(History&, const Definition&)>& findSources) {
    if (!request.definition)
        workspace.readImport(request.importName);
    std::optional<FileLock> lock = lockImport(workspace, request.importName, job);
    const Definition definition = definitionFor(workspace, request);
    if (request.noDeletes)
        refuseReplaceWithoutDeletes(definition);
    History history(workspace, job);
    recoverImport(workspace, history, definition.name, job);
    Load load = runNewLoad(workspace, history, definition, request, findSources(history, definition), job);
    // The program that is told may want to approve or refuse the load.
    lock.reset();
    if (!request.dryRun)
        announceIfTroubled(workspace, history, definition.operation.onProblem, load, job);
    return load;
}

void checkFileCount(const Definition& definition, size_t count) {
    if (const size_t wanted = definition.entries().size(); count != wanted)
        fail(ErrorKind::Usage, {},
             Text::tr("Give one file for each entry of \"files\" in %1, which has %2.")
                 .arg(quoted(definition.name), QString::number(wanted)));
}

std::vector<LoadSource> sourcesAt(const QStringList& paths, bool isInInbox) {
    std::vector<LoadSource> sources;
    for (const QString& path : paths)
        sources.push_back(sourceAt(path, isInInbox));
    return sources;
}

std::vector<LoadSource> sourcesOf(const Workspace& workspace, const Definition& definition, const Arrivals& arrivals) {
    if (arrivals.state == Arrivals::State::Ready)
        return sourcesAt(arrivals.files, true);
    const QFileInfo folder(workspace.path(definition.operation.folder));
    fail(ErrorKind::Input, folder.filePath(),
         (folder.isDir() && folder.isReadable()
              ? Text::tr("No file matches %1.")
              : Text::tr("No file matches %1: the folder is absent or cannot be read."))
             .arg(quoted(arrivals.subject)),
         "pattern");
}

std::vector<LoadSource> awaitFiles(const Workspace& workspace, History& history, const Definition& definition,
                                   const Job& job) {
    // A file that was loaded, and could not be archived, must not be taken again.
    moveLeftFiles(workspace, history, definition.name, job);
    for (Inbox inbox;; QThread::msleep(millisecondsBetweenLooks)) {
        const Arrivals arrivals = lookForFiles(workspace, definition, inbox, false);
        if (arrivals.state != Arrivals::State::Settling)
            return sourcesOf(workspace, definition, arrivals);
        job.advance(Text::tr("Waiting for %1 to stop changing").arg(arrivals.subject), 0, 0);
    }
}

Load recordInvalidDefinition(History& history, const Pickup& pickup, const Error& error, const Job& job) {
    Load load{.importName = pickup.importName, .started = job.now()};
    transition(load, LoadStatus::Failed);
    load.noteError(error);
    load.reason = Text::tr("The definition is invalid, so the scheduled run did not take place. %1").arg(load.reason);
    if (const qint64 latest = history.latestLoad(pickup.importName);
        latest > 0 && history.load(latest).reason == load.reason)
        throw Failure(error);
    pickup.begins();
    history.add(load);
    history.log(load.id, load.reason);
    return load;
}

std::optional<Load> loadArrivals(const Workspace& workspace, History& history, const Definition& definition,
                                 const Pickup& pickup, const Job& job) {
    recoverImport(workspace, history, definition.name, job);
    const Sources sources = attempt([&] {
        moveLeftFiles(workspace, history, definition.name, job);
        const Arrivals arrivals = lookForFiles(workspace, definition, pickup.inbox, true);
        const bool waits = arrivals.state == Arrivals::State::Settling ||
                           (arrivals.state == Arrivals::State::Missing && !pickup.needsFiles);
        return waits ? std::vector<LoadSource>() : sourcesOf(workspace, definition, arrivals);
    });
    if (sources && sources->empty())
        return std::nullopt;
    pickup.begins();
    return runNewLoad(workspace, history, definition, {}, sources, job);
}

} // namespace

Arrivals lookForFiles(const Workspace& workspace, const Definition& definition, Inbox& inbox, bool isScheduled) {
    const Operation& operation = definition.operation;
    const QString folder = workspace.path(operation.folder);
    if (QDir::cleanPath(folder).startsWith(workspace.folder() + '/'))
        QDir().mkpath(folder);
    QStringList patterns;
    for (const FilePlan* file : definition.entries())
        patterns << file->pattern;
    return inbox.look(folder, patterns, operation.settleSeconds, isScheduled && operation.schedule.waitsForFiles());
}

Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job) {
    return runRequest(workspace, request, job, [&](History& history, const Definition& definition) -> Sources {
        if (request.files.isEmpty())
            return attempt([&] { return awaitFiles(workspace, history, definition, job); });
        checkFileCount(definition, size_t(request.files.size()));
        return sourcesAt(request.files, false);
    });
}

Load rerunLoad(const Workspace& workspace, qint64 id, RunRequest request, const Job& job) {
    request.importName = History(workspace, job).load(id).importName;
    return runRequest(workspace, request, job, [&](History& history, const Definition& definition) -> Sources {
        const Load earlier = history.load(id);
        if (earlier.sources.empty())
            fail(ErrorKind::Input, {}, Text::tr("Load %1 had no file, so there is nothing to run again.").arg(id));
        checkFileCount(definition, earlier.sources.size());
        std::vector<LoadSource> sources;
        for (const LoadSource& source : earlier.sources) {
            // A file that still waits in its folder is taken now, or the schedule would load it a second time.
            sources.push_back(sourceAt(source.path, source.isInInbox));
            if (!isUnchanged(source))
                fail(ErrorKind::Input, source.path,
                     (QFileInfo::exists(source.path) ? Text::tr("The file has changed since load %1.")
                                                     : Text::tr("The file of load %1 is gone."))
                         .arg(id));
        }
        return sources;
    });
}

std::optional<Load> runPickup(const Workspace& workspace, const Pickup& pickup, const Job& job) {
    std::optional<FileLock> lock = lockImport(workspace, pickup.importName, job);
    // It may have been renamed or deleted meanwhile.
    if (!QFileInfo::exists(workspace.importFile(pickup.importName)))
        return std::nullopt;
    History history(workspace, job);
    const Result<Definition> definition = attempt([&] { return checkImport(workspace, pickup.importName); });
    std::optional<Load> load = definition ? loadArrivals(workspace, history, *definition, pickup, job)
                                          : recordInvalidDefinition(history, pickup, definition.error(), job);
    lock.reset();
    if (load)
        announceIfTroubled(workspace, history, definition ? definition->operation.onProblem : pickup.onProblem, *load,
                           job);
    return load;
}

} // namespace studio
