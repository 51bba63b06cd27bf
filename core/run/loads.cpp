#include "core/run/loads.h"

#include "core/base/text.h"
#include "core/run/apply/post_process.h"
#include "core/run/apply/undo.h"
#include "core/run/check.h"
#include "core/run/commit/commit.h"
#include "core/run/commit/recovery.h"
#include "core/run/commit/transact.h"
#include "core/run/outbox/archive.h"

namespace studio {
namespace {

// Gives the load as it is once nobody else works on its import.
Load withImportLocked(const Workspace& workspace, qint64 id, const Job& job,
                      const std::function<void(History&, Load&)>& work) {
    History history(workspace, job);
    const QString importName = history.load(id).importName;
    const FileLock lock = lockImport(workspace, importName, job);
    recoverImport(workspace, history, importName, job);
    Load load = history.load(id);
    work(history, load);
    finishMovingFiles(workspace, history, load, job);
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
    if (context.connection.identity() != load.connectionIdentity && !load.files.empty() &&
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

Load approveLoad(const Workspace& workspace, qint64 id, bool withDeletes, const Job& job) {
    return withImportLocked(workspace, id, job, [&](History& history, Load& load) {
        failUnlessWaiting(load);
        // Without a table there is no token to tell that another load came first.
        if (load.files.empty() && history.lastApplied(load.importName).time > load.started) {
            history.supersede(id, Text::tr("Another load was applied after this one was staged."));
            failUnlessWaiting(history.load(id));
        }
        const Definition definition = checkImport(workspace, load.importName);
        if (!withDeletes)
            refuseReplaceWithoutDeletes(definition);
        const Connection connection(workspace, load.connection);
        const RunContext context{workspace, history, definition, connection, job};
        history.log(id, withDeletes ? Text::tr("Approved.") : Text::tr("Approved without its deletes."));
        transactOrFail(context, load, [&](Stager& stager) {
            load.applied = job.now();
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
        transition(load, LoadStatus::Refused, load.reason);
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
