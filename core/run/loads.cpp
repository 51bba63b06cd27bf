#include "core/run/loads.h"

#include "core/run/apply/post_process.h"
#include "core/run/apply/undo.h"
#include "core/run/check.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/own_database.h"
#include "core/run/commit/recovery.h"
#include "core/run/commit/transact.h"
#include "core/run/outbox/tasks/message.h"
#include "core/run/turn.h"

namespace studio {
namespace {

Load decideOn(const Workspace& workspace, qint64 id, const Job& job,
              const std::function<void(History&, Load&)>& decide) {
    History history(workspace, job);
    return takeTurnOn(workspace, history, id, true, job, [&](Load load) {
        decide(history, load);
        return load;
    });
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
    const Result<void> done = transact(context, load, [&](Stager& stager) {
        failUnlessOwnDatabase(context.history, context.connection, stager, load);
        work(stager);
    });
    if (!done && !load.pending)
        attempt([&] {
            recordOutcome(context.workspace, context.history, load);
            context.history.log(load.id, done.error().message());
        });
    valueOrFail(done);
}

} // namespace

Load approveLoad(const Workspace& workspace, qint64 id, bool withDeletes, const Job& job) {
    return decideOn(workspace, id, job, [&](History& history, Load& load) {
        failUnlessWaiting(load);
        // Without a table there is no token to tell that another load came first.
        if (load.files.empty() && history.lastApplied(load.importName).time > load.started) {
            supersede(workspace, history, id, Text::tr("Another load was applied after this one was staged."));
            failUnlessWaiting(history.load(id));
        }
        const Definition definition = definitionOfLoad(workspace, history, load);
        if (!withDeletes)
            refuseReplaceWithoutDeletes(definition);
        const Connection connection(workspace, load.connection);
        connection.requireSeat();
        const RunContext context{workspace, history, definition, connection, job};
        history.log(id, withDeletes ? Text::tr("Approved.") : Text::tr("Approved without its deletes."));
        transactOrFail(context, load, [&](Stager& stager) {
            load.applied = job.now();
            postProcess(context, stager, load, {.hasWaited = true, .deletes = withDeletes});
        });
        if (load.status != LoadStatus::Applied)
            recordWithReason(workspace, history, load);
        if (load.status == LoadStatus::Superseded)
            failUnlessWaiting(load);
    });
}

Load refuseLoad(const Workspace& workspace, qint64 id, const Job& job) {
    return decideOn(workspace, id, job, [&](History& history, Load& load) {
        if (!load.isOwed())
            failUnlessWaiting(load);
        transition(load, LoadStatus::Refused, load.reason);
        load.decidedBy = workspace.seat().person();
        history.log(id, Text::tr("Refused."));
        logWhoDecided(workspace, history, load);
        recordOutcome(workspace, history, load);
    });
}

Load undoLoad(const Workspace& workspace, qint64 id, const Job& job, bool mayCascade) {
    return decideOn(workspace, id, job, [&](History& history, Load& load) {
        if (const QString reason = whyNotUndoable(history, load); !reason.isEmpty())
            fail(ErrorKind::Input, {}, reason);
        const Definition definition = definitionOfLoad(workspace, history, load);
        const Connection connection(workspace, load.connection);
        const RunContext context{workspace, history, definition, connection, job};
        transactOrFail(context, load, [&](Stager& stager) { applyUndo(context, stager, load, mayCascade); });
    });
}

QString warningBeforeRerun(History& history, const Load& load) {
    const qint64 latest = history.lastApplied(load.importName).load;
    return latest > load.id
               ? Text::tr("Load %1 was applied later, and the files of load %2 may overwrite what it changed.")
                     .arg(latest)
                     .arg(load.id)
               : QString();
}

std::vector<OwedWork> retryTasks(const Workspace& workspace, const QString& importName, const Job& job) {
    History history(workspace, job);
    takeTurn(workspace, history, {importName}, job, [] { return std::nullopt; });
    return owedWork(history, importName);
}

void giveUp(const Workspace& workspace, qint64 task, const Job& job) {
    History history(workspace, job);
    const auto find = [&] {
        const std::vector<OwedTask> all = history.store().tasks({});
        const auto found = std::ranges::find(all, task, &OwedTask::id);
        if (found == all.end())
            fail(ErrorKind::Input, {}, Text::tr("Task %1 is not owed.").arg(task));
        return *found;
    };
    const QString importName = find().importName;
    Lock lock = lockImport(workspace, importName, job);
    const OwedTask given = find();
    giveUpTask(workspace, history, given, job);
    doLockedTasks(workspace, history, importName, job);
    lock.reset();
    if (kindOf(given).turn == TaskKind::Turn::Shared)
        sendOwedMessages(workspace, history, job);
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
