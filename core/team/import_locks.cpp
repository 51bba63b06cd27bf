#include "core/team/import_locks.h"

#include "core/run/commit/recovery.h"
#include "core/run/outbox/outbox.h"
#include "core/run/outbox/tasks/message.h"

#include <sys/resource.h>

namespace studio {
namespace {

// In one order, so that two holders cannot each have what the other needs.
QStringList namesToLock(const Workspace& workspace) {
    // Each lock is an open file.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    QStringList names = workspace.importNames();
    names.sort();
    return names;
}

} // namespace

std::vector<Lock> lockEveryImport(const Workspace& workspace, const Job& job) {
    std::vector<Lock> locks;
    for (const QString& name : namesToLock(workspace))
        locks.push_back(lockImport(workspace, name, job));
    return locks;
}

std::vector<Lock> lockAllNotices(const Workspace& workspace, const Job& job) {
    const QString phase = Text::tr("Waiting for a notice to be sent");
    std::vector<Lock> locks;
    for (const QString& name : namesToLock(workspace))
        locks.push_back(workspace.locks().take(unlockedTasksLockSubject(name), job, phase));
    locks.push_back(workspace.locks().take(messagesLockSubject, job, phase));
    return locks;
}

} // namespace studio
