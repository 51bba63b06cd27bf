// What follows a load is recorded in one step with its outcome, and stays owed until it is done.
#pragma once

#include "core/run/outbox/task.h"

namespace studio {

// Call it in the step that saves the load.
void planTasks(const LoadChange& change);

// Neither fails: a task that cannot be done keeps the reason, and is tried again.
// The first needs the import's lock. The second does the tasks that run without it, such as notices, and must not
// have it, since the program that is told may want to approve or refuse the load.
void doLockedTasks(const Workspace& workspace, History& history, const QString& importName, const Job& job);
void doUnlockedTasks(const Workspace& workspace, History& history, const QString& importName, const Job& job);

// Needs the import's lock.
void giveUpTask(const Workspace& workspace, History& history, const OwedTask& task, const Job& job);

// A task as a person sees it.
struct OwedWork {
    OwedTask task;
    QString title;
    bool canBeGivenUp = false;

    QJsonObject toJson() const;
};

// Oldest first. An empty name means every import.
std::vector<OwedWork> owedWork(History& history, const QString& importName);

// The imports for which a runner has something to try by now.
QSet<QString> importsWithDueTasks(History& history, const QDateTime& now);

// After so many failures in a row.
qint64 secondsUntilNextTry(int failures);

// Of the lock that doUnlockedTasks() holds.
QString unlockedTasksLockSubject(const QString& importName);

} // namespace studio
