// The three ways that a load starts: by request, as a rerun, and on schedule. They differ in where its files come from.
#include "core/run/check.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/recovery.h"
#include "core/run/commit/transact.h"
#include "core/run/outbox/outbox.h"
#include "core/run/permissions.h"
#include "core/run/start/new_load.h"
#include "core/run/start/pickup.h"
#include "core/run/turn.h"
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

// `findFiles` fails where there is nothing to record. `again` is the load that is run again, if any.
Load runRequest(const Workspace& workspace, History& history, const RunRequest& request, qint64 again, const Job& job,
                const std::function<Result<FoundFiles>(const Definition&)>& findFiles) {
    const Definition definition = definitionFor(workspace, request);
    requireSeatFor(workspace, definition, again == 0 && request.files.isEmpty());
    if (request.noDeletes)
        refuseReplaceWithoutDeletes(definition);
    const Result<FoundFiles> files = findFiles(definition);
    std::optional<Load> replay =
        request.dryRun ? std::nullopt : replayOwedLoads(workspace, history, definition, request, again, job);
    return replay ? std::move(*replay) : runNewLoad(workspace, history, definition, request, files, job);
}

FoundFiles awaitFiles(const Workspace& workspace, History& history, const Definition& definition, const Job& job) {
    const WantedFiles wanted = wantedFilesOf(workspace, definition, false);
    Inbox inbox;
    for (inbox.know(knownFilesOf(history, definition));; QThread::msleep(millisecondsBetweenLooks)) {
        const Arrivals arrivals = lookForFiles(workspace, wanted, inbox);
        if (arrivals.state != Arrivals::State::Settling)
            return arrivedFiles(wanted, arrivals);
        job.advance(Text::tr("Waiting for %1 to stop changing").arg(arrivals.subject), 0, 0);
    }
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
    const WantedFiles wanted = wantedFilesOf(workspace, definition, true);
    pickup.inbox.know(knownFilesOf(history, definition));
    const Arrivals arrivals = lookForFiles(workspace, wanted, pickup.inbox);
    if (!arrivals.callsForALoad(pickup.needsFiles))
        return std::nullopt;
    pickup.begins();
    std::optional<Load> replay = replayOwedLoads(workspace, history, definition, {}, 0, job);
    return replay ? replay
                  : runNewLoad(workspace, history, definition, {},
                               attempt([&] { return arrivedFiles(wanted, arrivals); }), job);
}

} // namespace

Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job) {
    // A mistyped name must not make a workspace.
    if (!request.definition)
        workspace.readImport(request.importName);
    History history(workspace, job);
    return *takeTurn(workspace, history, {request.importName, !request.dryRun}, job, [&] {
        return runRequest(workspace, history, request, 0, job, [&](const Definition& definition) -> Result<FoundFiles> {
            if (request.files.isEmpty())
                return attempt([&] { return awaitFiles(workspace, history, definition, job); });
            return givenFiles(definition, request.files);
        });
    });
}

Load rerunLoad(const Workspace& workspace, qint64 id, RunRequest request, const Job& job) {
    History history(workspace, job);
    return takeTurnOn(workspace, history, id, !request.dryRun, job, [&](const Load& earlier) {
        request.importName = earlier.importName;
        return runRequest(workspace, history, request, id, job,
                          [&](const Definition& definition) { return filesOfLoad(workspace, definition, earlier); });
    });
}

std::optional<Load> runPickup(const Workspace& workspace, const Pickup& pickup, const Job& job) {
    History history(workspace, job);
    Lock lock = pickup.latestLoad ? tryToLockImport(workspace, pickup.importName)
                                  : lockImport(workspace, pickup.importName, job);
    if (!lock || (pickup.latestLoad && pickup.latestLoad != history.latestLoad(pickup.importName)))
        return std::nullopt;
    return takeTurn(workspace, history, {pickup.importName, true, std::move(lock)}, job, [&]() -> std::optional<Load> {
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
        takeTurn(workspace, history, {.importName = importName, .lock = std::move(lock)}, job,
                 [] { return std::nullopt; });
}

} // namespace studio
