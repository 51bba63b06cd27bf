#include "core/run/loads.h"

#include "core/base/text.h"
#include "core/run/check.h"
#include "core/run/commit.h"
#include "core/run/guards.h"
#include "core/run/post_process.h"
#include "core/run/process.h"
#include "core/run/recovery.h"
#include "core/run/undo.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace studio {
namespace {

// In one order, so that two imports cannot each hold what the other needs.
std::vector<FileLock> lockTables(const RunContext& context) {
    QStringList tables;
    for (const FilePlan& file : context.definition.files)
        tables << file.table.toLower();
    tables.sort();
    tables.removeDuplicates();
    std::vector<FileLock> locks;
    for (const QString& table : tables)
        locks.push_back(FileLock::take(context.workspace.lockFile(context.connection.identity() + " table " + table),
                                       context.job, Text::tr("Waiting for another load into %1").arg(table)));
    return locks;
}

// Runs work that may commit, and finishes the commit if there was one. Returns the error if there was none.
// If the database cannot say which, the load keeps its pending note for a later start to settle.
Result<void> transact(const RunContext& context, Load& load, const std::function<void(Stager&)>& work) {
    QElapsedTimer timer;
    timer.start();
    std::vector<FileLock> locks;
    Result<void> done = attempt([&] {
        locks = lockTables(context);
        work(*context.connection.open(context.job));
    });
    if (load.status == LoadStatus::Running || load.milliseconds == 0)
        load.milliseconds = timer.elapsed();
    if (load.pending.isEmpty())
        return done;

    const Result<bool> isCommitted =
        done ? true : attempt([&] { return wasCommitted(context.workspace, context.history, load, context.job); });
    if (!isCommitted)
        return tl::unexpected(Error{.kind = ErrorKind::Environment,
                                    .cause = Text::tr("%1 It is not known yet whether the commit arrived; history will "
                                                      "say once the database answers.")
                                                 .arg(done.error().message())});
    if (!*isCommitted) {
        load.pending = {};
        return done;
    }
    if (const auto finished = attempt([&] { finishCommit(context.workspace, context.history, load, context.job); });
        !finished)
        load.noteError({.kind = ErrorKind::Environment,
                        .cause = Text::tr("The commit is complete, but history is not; the next start finishes it. %1")
                                     .arg(finished.error().message())});
    return {};
}

void checkRequest(const Definition& definition, const RunRequest& request) {
    if (request.files.size() != qsizetype(definition.files.size()))
        fail(ErrorKind::Usage, {},
             Text::tr("%1 loads %n file(s) at a time; give one for each entry of its \"files\".", nullptr,
                      int(definition.files.size()))
                 .arg(quoted(definition.name)));
    if (request.dryRun && request.stageOnly)
        fail(ErrorKind::Usage, {}, Text::tr("A dry run stages nothing, so choose one of the two."));
}

void refuseReplaceWithoutDeletes(const Definition& definition) {
    if (std::ranges::count(definition.files, Mode::Replace, &FilePlan::mode) > 0)
        fail(ErrorKind::Usage, {}, Text::tr("Mode replace cannot leave out its deletes: every row would be doubled."));
}

void failIfAHeldLoadWaits(History& history, const QString& importName) {
    for (const Load& held : history.loadsWithStatus(LoadStatus::Held, importName)) {
        const auto comesOnce = [](const LoadFile& file) {
            return file.mode != Mode::Sync && file.mode != Mode::Replace;
        };
        if (std::ranges::any_of(held.files, comesOnce))
            fail(ErrorKind::Environment, {},
                 Text::tr("Load %1 is held, and its rows would not come again. Approve or refuse it first.")
                     .arg(held.id));
    }
}

Load beginLoad(const RunContext& context, const RunRequest& request) {
    const QJsonObject snapshot = snapshotOf(context.definition);
    Load load{.importName = context.definition.name,
              .started = context.job.now(),
              .definitionHash = hashOfSnapshot(snapshot),
              .connection = context.definition.connection,
              .connectionIdentity = context.connection.identity()};
    for (const FilePlan& file : context.definition.files)
        load.files.push_back({.path = QFileInfo(request.files[qsizetype(load.files.size())]).absoluteFilePath(),
                              .table = file.table,
                              .mode = file.mode});
    context.history.keepDefinition(load.definitionHash, snapshot);
    context.history.add(load);
    return load;
}

void runStages(const RunContext& context, Stager& stager, Load& load, const RunRequest& request) {
    context.job.reach("start");
    if (!request.dryRun)
        failIfAHeldLoadWaits(context.history, load.importName);
    process(context, stager, load, {.full = request.full, .deletes = !request.noDeletes});
    const LoadCounts counts = load.counts();
    context.history.log(load.id, Text::tr("Staged %1 added, %2 changed and %3 deleted; %4 bad and %5 warned.")
                                     .arg(grouped(counts.added), grouped(counts.changed), grouped(counts.deleted),
                                          grouped(counts.bad), grouped(counts.warned)));
    if (const auto tripped = trippedGuards(context.definition, load); !tripped.empty())
        hold(load, tripped);
    if (request.dryRun) {
        load.status = LoadStatus::DryRun;
        if (!load.reason.isEmpty())
            load.reason = Text::tr("A real run would be held. %1").arg(load.reason);
    } else if (load.status == LoadStatus::Running && request.stageOnly) {
        load.status = LoadStatus::Staged;
    } else if (load.status == LoadStatus::Running) {
        postProcess(context, stager, load, {});
    }
}

void recordWithReason(const RunContext& context, Load& load) {
    recordOutcome(context.workspace, context.history, load);
    if (!load.reason.isEmpty())
        context.history.log(load.id, load.reason);
}

// Gives the load as it is once nobody else works on its import.
Load withImportLocked(const Workspace& workspace, qint64 id, const Job& job,
                      const std::function<void(History&, Load&)>& work) {
    History history(workspace, job);
    const QString importName = history.load(id).importName;
    const FileLock lock = lockImport(workspace, importName, job);
    recoverImport(workspace, history, importName, job);
    Load load = history.load(id);
    work(history, load);
    return load;
}

void failUnlessWaiting(const Load& load) {
    if (!load.isWaiting())
        fail(ErrorKind::Input, {},
             Text::tr("Load %1 is %2, and does not wait for a decision. %3")
                 .arg(QString::number(load.id), nameOf(load.status), load.reason)
                 .trimmed());
}

// For a load that already has a status, which a failure leaves as it is.
void transactOrFail(const RunContext& context, Load& load, const std::function<void(Stager&)>& work) {
    // A database that was only moved still has its markers.
    if (context.connection.identity() != load.connectionIdentity &&
        context.connection.open(context.job)->marker(tokenMarker, load.files.front().tableIdentity).isEmpty())
        fail(ErrorKind::Environment, "connections.json",
             Text::tr("The connection %1 no longer leads to this load's database.").arg(quoted(load.connection)));
    const Result<void> done = transact(context, load, work);
    if (!done && load.pending.isEmpty())
        attempt([&] {
            recordOutcome(context.workspace, context.history, load);
            context.history.log(load.id, done.error().message());
        });
    valueOrFail(done);
}

} // namespace

Load runImport(const Workspace& workspace, const RunRequest& request, const Job& job) {
    workspace.readImport(request.importName);
    const FileLock lock = lockImport(workspace, request.importName, job);
    const Definition definition = checkImport(workspace, request.importName);
    checkRequest(definition, request);
    if (request.noDeletes)
        refuseReplaceWithoutDeletes(definition);
    History history(workspace, job);
    recoverImport(workspace, history, definition.name, job);

    const Connection connection(workspace, definition.connection);
    const RunContext context{workspace, history, definition, connection, job};
    Load load = beginLoad(context, request);
    const Result<void> done =
        transact(context, load, [&](Stager& stager) { runStages(context, stager, load, request); });
    if (!done)
        load.noteError(done.error());
    if (load.status == LoadStatus::Applied || !load.pending.isEmpty())
        return load;
    if (!done)
        load.status = done.error().kind == ErrorKind::Cancelled ? LoadStatus::Cancelled : LoadStatus::Failed;
    // If history cannot take a failure either, the first cause is the one to tell.
    if (const auto recorded = attempt([&] { recordWithReason(context, load); }); done)
        valueOrFail(recorded);
    return load;
}

Load approveLoad(const Workspace& workspace, qint64 id, bool withDeletes, const Job& job) {
    return withImportLocked(workspace, id, job, [&](History& history, Load& load) {
        failUnlessWaiting(load);
        const Definition definition = checkImport(workspace, load.importName);
        if (!withDeletes)
            refuseReplaceWithoutDeletes(definition);
        const Connection connection(workspace, load.connection);
        const RunContext context{workspace, history, definition, connection, job};
        history.log(id, withDeletes ? Text::tr("Approved.") : Text::tr("Approved without its deletes."));
        transactOrFail(context, load, [&](Stager& stager) {
            postProcess(context, stager, load, {.hasWaited = true, .deletes = withDeletes});
        });
        if (load.status != LoadStatus::Applied)
            recordWithReason(context, load);
        if (load.status == LoadStatus::Superseded)
            failUnlessWaiting(load);
    });
}

Load refuseLoad(const Workspace& workspace, qint64 id, const Job& job) {
    return withImportLocked(workspace, id, job, [&](History& history, Load& load) {
        failUnlessWaiting(load);
        load.status = LoadStatus::Refused;
        history.log(id, Text::tr("Refused."));
        recordOutcome(workspace, history, load);
    });
}

Load undoLoad(const Workspace& workspace, qint64 id, const Job& job) {
    return withImportLocked(workspace, id, job, [&](History& history, Load& load) {
        if (const QString reason = whyNotUndoable(history, load); !reason.isEmpty())
            fail(ErrorKind::Input, {}, reason);
        const Definition definition = definitionOfSnapshot(history.definition(load.definitionHash));
        const Connection connection(workspace, load.connection);
        const RunContext context{workspace, history, definition, connection, job};
        transactOrFail(context, load, [&](Stager& stager) { applyUndo(context, stager, load); });
    });
}

std::vector<Load> listLoads(const Workspace& workspace, const QString& importName, qint64 limit) {
    History history(workspace);
    recoverWorkspace(workspace, history, {});
    return history.loads(importName, limit);
}

Load findLoad(const Workspace& workspace, qint64 id) {
    History history(workspace);
    recoverWorkspace(workspace, history, {});
    return history.load(id);
}

} // namespace studio
