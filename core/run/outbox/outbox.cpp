#include "core/run/outbox/outbox.h"

#include "core/notify/events.h"
#include "core/run/outbox/tasks/follow.h"
#include "core/run/outbox/tasks/message.h"
#include "core/run/outbox/tasks/problem_program.h"

#include <QFileInfo>

namespace studio {
namespace {

using Turn = TaskKind::Turn;

// Unlike kindOf(), it does not fail on a kind that it does not know.
bool isShared(const OwedTask& task) {
    return std::ranges::any_of(taskKinds(),
                               [&](const TaskKind& kind) { return kind.id == task.kind && kind.turn == Turn::Shared; });
}

// Empty for a task that is about no load, or about one that has been removed.
Load loadOfTask(History& history, const OwedTask& task) {
    const std::vector<Load> found = history.select({.id = task.load});
    return found.empty() ? Load() : found.front();
}

// An applied load says so for as long as one of its tasks fails.
void updateReason(History& history, const OwedTask& task, const QString& failure) {
    if (!kindOf(task).needsLock())
        return;
    const auto fails = [&](const OwedTask& other) {
        return other.load == task.load && other.id != task.id && other.tries > 0 && kindOf(other).needsLock();
    };
    history.amend(task.load, [&](Load& load) {
        if (load.status != LoadStatus::Applied)
            return;
        if (!failure.isEmpty()) {
            load.noteError(
                {.kind = ErrorKind::Environment,
                 .cause = kindOf(task).failure.arg(kindOf(task).read(task.details)->title(load) + ": " + failure)});
        } else if (std::ranges::none_of(history.store().tasks(task.importName), fails)) {
            load.errorKind.reset();
            load.reason.clear();
        }
    });
}

void finishTask(const TaskContext& context) {
    context.history.inOneStep([&] {
        context.history.store().removeTask(context.record.id);
        if (context.record.tries > 0)
            updateReason(context.history, context.record, {});
    });
    context.workspace.files().remove(context.scratchKey());
}

// One pass over an import's tasks.
class Round {
public:
    Round(const Workspace& workspace, History& history, const Job& job)
        : m_workspace(workspace), m_history(history), m_job(job) {}

    // Returns whether it is done.
    bool take(OwedTask record) {
        const TaskKind& kind = kindOf(record);
        const std::unique_ptr<Task> task = kind.read(record.details);
        const Load load = loadOfTask(m_history, record);
        const QString lane = task->lane(load);
        const TaskContext context{m_workspace, m_history, m_job, record};
        Result<QString> outcome = tl::unexpected(Error());
        if (kind.turn == Turn::AfterDelivery && m_owesDelivery)
            outcome = QString();
        else if (m_blockedLanes.contains(lane))
            outcome = m_blockedLanes[lane];
        else if (outcome = run(*task, context); outcome == QString())
            return true;
        if (!lane.isEmpty())
            m_blockedLanes[lane] = outcome;
        // If the last file is still there, its import must run before this task can.
        const QString fed = task->fedFile(m_workspace, load);
        m_owesDelivery = m_owesDelivery || (!fed.isEmpty() && !QFileInfo::exists(fed));
        record.details = task->details();
        if (!m_job.isCancelled())
            putOff(record, outcome);
        return false;
    }

private:
    Result<QString> run(Task& task, const TaskContext& context) {
        return attempt([&] {
            m_job.reach("start a task");
            QString obstacle = task.run(context);
            m_job.reach("end a task");
            if (!obstacle.isEmpty())
                return obstacle;
            // They may have been started for this load before its file came.
            if (context.record.tries > 0 && !task.fedFile(m_workspace, loadOfTask(m_history, context.record)).isEmpty())
                letFollowersStart(m_history, context.record.importName, context.record.load);
            finishTask(context);
            return obstacle;
        });
    }

    void putOff(OwedTask& record, const Result<QString>& outcome) {
        const QString before = std::exchange(record.obstacle, outcome ? *outcome : outcome.error().message());
        record.tries += outcome ? 0 : 1;
        // One that only waits its turn is done in the round that clears its way.
        record.nextTry = m_job.now().addSecs(secondsUntilNextTry(record.obstacle.isEmpty() ? INT_MAX : record.tries));
        m_history.inOneStep([&] {
            m_history.store().updateTask(record);
            if (record.obstacle != before && !record.obstacle.isEmpty())
                m_history.log(record.load, record.obstacle);
            if (outcome || !kindOf(record).needsLock())
                return;
            updateReason(m_history, record, record.obstacle);
            if (record.tries > 1)
                return;
            const Load load = m_history.load(record.load);
            oweNotice(m_workspace, m_history, load, record.obstacle);
            oweMessages(m_history, noticesOfFailedTask(m_workspace, m_history, load, record.obstacle));
        });
    }

    const Workspace& m_workspace;
    History& m_history;
    const Job& m_job;
    QHash<QString, Result<QString>> m_blockedLanes;
    bool m_owesDelivery = false;
};

} // namespace

void planTasks(const LoadChange& change) {
    if (change.load.isDryRun)
        return;
    for (const TaskKind& kind : taskKinds()) {
        for (const auto& task : kind.plan(change))
            change.history.store().addTask({.load = change.load.id,
                                            .importName = change.load.importName,
                                            .kind = kind.id,
                                            .details = task->details()});
    }
}

void doLockedTasks(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    attempt([&] {
        Round round(workspace, history, job);
        for (const OwedTask& task : history.store().tasks(importName)) {
            if (kindOf(task).needsLock())
                round.take(task);
        }
    });
}

void doUnlockedTasks(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    attempt([&] {
        const auto isUnlocked = [](const OwedTask& task) { return kindOf(task).turn == Turn::Unlocked; };
        if (std::ranges::none_of(history.store().tasks(importName), isUnlocked))
            return;
        // Whoever has this lock also does the tasks that come meanwhile.
        const Lock lock = workspace.locks().tryToTake(unlockedTasksLockSubject(importName));
        Round round(workspace, history, job);
        bool hasFailed = false;
        for (qint64 last = 0, before = -1; lock && last != before && !job.isCancelled();) {
            before = last;
            for (const OwedTask& task : history.store().tasks(importName)) {
                if (task.id <= last || !isUnlocked(task))
                    continue;
                last = task.id;
                // Each gets its first try, but a program that is broken does not get all of them again at every run.
                if (task.tries == 0 || !hasFailed || task.nextTry <= job.now())
                    hasFailed = !round.take(task) || hasFailed;
            }
        }
    });
}

void giveUpTask(const Workspace& workspace, History& history, const OwedTask& task, const Job& job) {
    const std::unique_ptr<Task> given = kindOf(task).read(task.details);
    const QString title = given->title(loadOfTask(history, task));
    if (!kindOf(task).canBeGivenUp)
        fail(ErrorKind::Input, {}, Text::tr("This task cannot be given up: %1.").arg(title));
    const TaskContext context{workspace, history, job, task};
    given->abandon(context);
    context.log(Text::tr("Given up: %1.").arg(title));
    finishTask(context);
}

QJsonObject OwedWork::toJson() const {
    return {{"task", task.id}, {"load", task.load},   {"import", task.importName}, {"kind", task.kind},
            {"what", title},   {"tries", task.tries}, {"reason", task.obstacle}};
}

std::vector<OwedWork> owedWork(History& history, const QString& importName) {
    std::vector<OwedWork> all;
    for (const OwedTask& task : history.store().tasks(importName))
        all.push_back(
            {task, kindOf(task).read(task.details)->title(loadOfTask(history, task)), kindOf(task).canBeGivenUp});
    return all;
}

QSet<QString> importsWithDueTasks(History& history, const QDateTime& now) {
    QSet<QString> names;
    for (const OwedTask& task : history.store().tasks({})) {
        if (!isShared(task) && (!task.nextTry.isValid() || task.nextTry <= now))
            names << task.importName;
    }
    return names;
}

qint64 secondsUntilNextTry(int failures) {
    constexpr qint64 firstPause = 5;
    constexpr qint64 longestPause = 3600;
    return std::min(longestPause, firstPause << std::clamp(failures - 1, 0, 16));
}

QString unlockedTasksLockSubject(const QString& importName) {
    return "notices of " + importName;
}

} // namespace studio
