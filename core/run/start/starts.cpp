// The three ways that a load starts: by request, as a rerun, and on schedule. They differ in where its files come from.
#include "core/base/text.h"
#include "core/run/check.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/recovery.h"
#include "core/run/commit/transact.h"
#include "core/run/imports/renaming.h"
#include "core/run/outbox/outbox.h"
#include "core/run/permissions.h"
#include "core/run/start/new_load.h"
#include "core/run/start/pickup.h"
#include "core/run/turn.h"
#include "core/source/remote/fetched_files.h"
#include "core/store/team/store_link.h"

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

// Loads the files of held loads that were superseded. Returns the first such load that is not applied.
std::optional<Load> replayOwedLoads(const Workspace& workspace, History& history, const Definition& definition,
                                    const RunRequest& request, qint64 except, const Job& job) {
    const bool canLeaveOutDeletes = attempt([&] { refuseReplaceWithoutDeletes(definition); }).has_value();
    for (const Load& owed : history.select({.importName = definition.name, .isOwed = true, .oldestFirst = true})) {
        if (owed.owed != Owed::Replay || owed.id == except)
            continue;
        Result<FoundFiles> files = attempt([&] { return filesOfLoad(workspace, definition, owed); });
        if (files)
            files->replays = owed.id;
        if (!files && files.error().kind != ErrorKind::Environment)
            history.amend(owed.id, [](Load& stored) { stored.owed = Owed::Person; });
        const bool hadNoDeletes = !std::ranges::all_of(owed.files, &LoadFile::deletes);
        Load replay = runNewLoad(workspace, history, definition,
                                 {.full = request.full,

                                  .noDeletes = canLeaveOutDeletes && (request.noDeletes || hadNoDeletes)},
                                 files, job);
        history.log(replay.id,
                    Text::tr("This load made up for load %1, which was held and then superseded.").arg(owed.id));
        // The next commit would replace the marker that a load with an unfinished record is settled by.
        if (replay.status != LoadStatus::Applied || replay.errorKind)
            return replay;
        doLockedTasks(workspace, history, definition.name, job);
    }
    return std::nullopt;
}

using FilesIfAny = std::optional<Result<FoundFiles>>;

// `findFiles` fails where there is nothing to record. `again` is the load that is run again, if any.
std::optional<Load> runRequest(const Workspace& workspace, History& history, const RunRequest& request, qint64 again,
                               const Job& job, const std::function<FilesIfAny(const Definition&)>& findFiles) {
    const Definition definition = definitionFor(workspace, request);
    requireSeatFor(workspace, definition, again == 0 && request.files.isEmpty());
    if (request.noDeletes)
        refuseReplaceWithoutDeletes(definition);
    const FilesIfAny files = findFiles(definition);
    if (!files)
        return std::nullopt;
    std::optional<Load> replay =
        request.dryRun ? std::nullopt : replayOwedLoads(workspace, history, definition, request, again, job);
    return replay ? std::move(*replay) : runNewLoad(workspace, history, definition, request, *files, job);
}

// Null if none wait, and none are needed. Files that were fetched before are loaded even if the server is down now.
std::optional<FoundFiles> awaitFiles(const Workspace& workspace, History& history, const Definition& definition,
                                     bool needsFiles, const Job& job) {
    Result<FetchOutcome> fetched;
    if (definition.operation.remote)
        fetched = attempt([&] { return fetchNewFiles(workspace, history, definition, job); });
    finishArrivals(workspace, history, definition.name, job);
    const WantedFiles wanted = wantedFilesOf(workspace, definition, false);
    Inbox inbox;
    inbox.know(knownFilesOf(history, definition));
    Arrivals arrivals;
    while ((arrivals = lookForFiles(workspace, wanted, inbox)).state == Arrivals::State::Settling) {
        job.advance(Text::tr("Waiting for %1 to stop changing").arg(arrivals.subject), 0, 0);
        QThread::msleep(millisecondsBetweenLooks);
    }
    if (arrivals.state != Arrivals::State::Ready) {
        const QString unsettled = valueOrFail(fetched).unsettled;
        if (!needsFiles && arrivals.state == Arrivals::State::Missing)
            return std::nullopt;
        if (!unsettled.isEmpty())
            fail(ErrorKind::Environment, {}, Text::tr("%1 is still changing on the server.").arg(unsettled));
    }
    FoundFiles found = arrivedFiles(wanted, arrivals);
    if (!fetched)
        found.remark = Text::tr("No further file could be fetched. %1").arg(fetched.error().message());
    return found;
}

std::optional<Load> runByHand(const Workspace& workspace, const RunRequest& request, bool needsFiles, const Job& job) {
    // A mistyped name must not make a workspace.
    if (!request.definition)
        workspace.readImport(request.importName);
    History history(workspace, job);
    return takeTurn(workspace, history, {request.importName, !request.dryRun}, job, [&] {
        return runRequest(workspace, history, request, 0, job, [&](const Definition& definition) -> FilesIfAny {
            if (!request.files.isEmpty())
                return givenFiles(definition, request.files);
            const auto files = attempt([&] { return awaitFiles(workspace, history, definition, needsFiles, job); });
            if (!files)
                return tl::unexpected(files.error());
            return *files ? FilesIfAny(**files) : std::nullopt;
        });
    });
}

Load recordInvalidDefinition(const Workspace& workspace, History& history, const Pickup& pickup, const Error& error,
                             const Job& job) {
    const QString reason =
        Text::tr("The definition is invalid, so the scheduled run did not take place. %1").arg(error.message());
    if (const qint64 latest = history.latestLoad(pickup.importName);
        latest > 0 && history.load(latest).reason == reason)
        throw Failure(error);
    pickup.begins();
    Load load{.importName = pickup.importName, .started = job.now()};
    history.add(load);
    transition(load, LoadStatus::Failed);
    load.noteError({.kind = error.kind, .cause = reason, .setting = error.setting});
    recordWithReason(workspace, history, load);
    return load;
}

std::optional<Load> loadArrivals(const Workspace& workspace, History& history, const Definition& definition,
                                 const Pickup& pickup, const Job& job) {
    requireSeatFor(workspace, definition, true);
    finishArrivals(workspace, history, definition.name, job);
    const WantedFiles wanted = wantedFilesOf(workspace, definition, true);
    pickup.inbox.know(knownFilesOf(history, definition));
    const Arrivals arrivals = lookForFiles(workspace, wanted, pickup.inbox);
    if (!arrivals.callsForALoad(pickup.needsFiles || pickup.fetchFailure))
        return std::nullopt;
    pickup.begins();
    if (pickup.fetchFailure && arrivals.state != Arrivals::State::Ready)
        return runNewLoad(workspace, history, definition, {}, tl::unexpected(*pickup.fetchFailure), job);
    std::optional<Load> replay = replayOwedLoads(workspace, history, definition, {}, 0, job);
    return replay ? replay
                  : runNewLoad(workspace, history, definition, {},
                               attempt([&] { return arrivedFiles(wanted, arrivals); }), job);
}

} // namespace

Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job) {
    return *runByHand(workspace, request, true, job);
}

std::optional<Load> runImportIfAny(const Workspace& workspace, const RunRequest& request, const Job& job) {
    return runByHand(workspace, request, false, job);
}

FetchOutcome fetchFiles(const Workspace& workspace, const QString& importName, const Job& job) {
    workspace.readImport(importName);
    History history(workspace, job);
    const Lock lock = lockImport(workspace, importName, job);
    finishRenameOf(workspace, history, importName, job);
    const Definition definition = skimImport(workspace, importName);
    if (!definition.operation.remote)
        fail(ErrorKind::Usage, {}, Text::tr("%1 has no server to fetch from.").arg(quoted(importName)), "remote");
    requireSeatFor(workspace, definition, true);
    return fetchNewFiles(workspace, history, definition, job);
}

Load rerunLoad(const Workspace& workspace, qint64 id, RunRequest request, const Job& job) {
    History history(workspace, job);
    return takeTurnOn(workspace, history, id, !request.dryRun, job, [&](const Load& earlier) {
        request.importName = earlier.importName;
        return *runRequest(workspace, history, request, id, job, [&](const Definition& definition) {
            if (std::ranges::any_of(earlier.sources, &LoadSource::isInInbox))
                finishArrivals(workspace, history, earlier.importName, job);
            return filesOfLoad(workspace, definition, earlier);
        });
    });
}

std::optional<Load> runPickup(const Workspace& workspace, const Pickup& pickup, const Job& job) {
    History history(workspace, job);
    Lock lock = pickup.latestLoad ? tryToLockImport(workspace, pickup.importName)
                                  : lockImport(workspace, pickup.importName, job);
    if (!lock || (pickup.latestLoad && pickup.latestLoad != history.latestLoad(pickup.importName)))
        return std::nullopt;
    return takeTurn(
        workspace, history, {.importName = pickup.importName, .lock = std::move(lock), .sendsNotices = false}, job,
        [&]() -> std::optional<Load> {
            // It may have been renamed or deleted meanwhile.
            if (!workspace.definitions().has(importDocument(pickup.importName)))
                return std::nullopt;
            const Result<Definition> definition = attempt([&] { return checkImport(workspace, pickup.importName); });
            if (!definition && isStoreAway(definition.error()))
                throw Failure(definition.error());
            return definition ? loadArrivals(workspace, history, *definition, pickup, job)
                              : recordInvalidDefinition(workspace, history, pickup, definition.error(), job);
        });
}

void runOwedTasks(const Workspace& workspace, const QString& importName, const Job& job) {
    History history(workspace, job);
    if (Lock lock = tryToLockImport(workspace, importName))
        takeTurn(workspace, history, {.importName = importName, .lock = std::move(lock), .sendsNotices = false}, job,
                 [] { return std::nullopt; });
}

} // namespace studio
