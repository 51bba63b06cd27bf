#include "core/run/turn.h"

#include "core/run/commit/recovery.h"
#include "core/run/imports/renaming.h"
#include "core/run/outbox/outbox.h"
#include "core/run/outbox/tasks/message.h"

namespace studio {
namespace {

// Its tasks have moved its files, and may have given it a reason. It stays as it is if history could not take it.
void catchUp(History& history, Load& load, const Job& job) {
    Load stored = history.load(load.id);
    if (stored.status != load.status || stored.pending)
        return;
    load = std::move(stored);
    const auto isLeft = [&](const OwedTask& task) {
        return task.load == load.id && task.tries == 0 && task.obstacle.isEmpty() && kindOf(task).needsLock();
    };
    if (job.isCancelled() && load.status == LoadStatus::Applied &&
        std::ranges::any_of(history.store().tasks(load.importName), isLeft))
        load.noteError(
            {.kind = ErrorKind::Environment,
             .cause = Text::tr("The load was applied. What follows it was cancelled, and is left for the next run.")});
}

} // namespace

std::optional<Load> takeTurn(const Workspace& workspace, History& history, TurnRequest request, const Job& job,
                             const std::function<std::optional<Load>()>& work) {
    const QString& name = request.importName;
    Lock lock = request.lock ? std::move(request.lock) : lockImport(workspace, name, job);
    Result<std::optional<Load>> done = attempt([&] {
        finishRenameOf(workspace, history, name, job);
        recoverImport(workspace, history, name, job);
        if (request.doesTasks)
            doLockedTasks(workspace, history, name, job);
        return work();
    });
    if (!request.doesTasks)
        return valueOrFail(std::move(done));
    if (done && *done) {
        doLockedTasks(workspace, history, name, job);
        attempt([&] { catchUp(history, **done, job); });
    }
    lock.reset();
    doUnlockedTasks(workspace, history, name, job);
    if (request.sendsNotices)
        sendOwedMessages(workspace, history, job);
    return valueOrFail(std::move(done));
}

Load takeTurnOn(const Workspace& workspace, History& history, qint64 load, bool doesTasks, const Job& job,
                const std::function<Load(Load)>& work) {
    for (;;) {
        const QString name = history.load(load).importName;
        const auto workUnlessRenamed = [&] {
            Load current = history.load(load);
            return current.importName == name ? std::optional(work(std::move(current))) : std::nullopt;
        };
        if (std::optional<Load> done = takeTurn(workspace, history, {name, doesTasks}, job, workUnlessRenamed))
            return std::move(*done);
    }
}

} // namespace studio
