#include "ui/common/running_loads.h"

namespace studio {

bool RunningLoads::start(const QString& importName, const QString& failure, Work work, OnError onError) {
    if (isRunning(importName)) {
        emit failed(failure, {.cause = tr("This import is running. Wait for it, or cancel it.")});
        return false;
    }
    follow(importName, [this, importName] { m_tasks.at(importName).background.cancel(); });
    m_tasks.at(importName)
        .background.start(
            [work = std::move(work), latest = m_tasks.at(importName).latest](Job job) {
                job.report = [latest](const Progress& progress) { latest->set(progress); };
                return work(job);
            },
            [this, importName, failure, onError = std::move(onError)](const Result<Load>& load) {
                unfollow(importName);
                if (load)
                    emit finished(*load);
                else if (!onError || !onError(load.error()))
                    emit failed(failure, load.error());
            });
    return true;
}

void RunningLoads::follow(const QString& importName, std::function<void()> cancel) {
    Task& task = m_tasks[importName];
    if (!task.cancel)
        task.cancel = std::move(cancel);
    emit changed();
}

void RunningLoads::report(const QString& importName, const Progress& progress) {
    if (isRunning(importName))
        m_tasks.at(importName).latest->set(progress);
}

void RunningLoads::unfollow(const QString& importName) {
    if (const auto task = m_tasks.find(importName); task != m_tasks.end() && !task->second.background.isBusy())
        m_tasks.erase(task);
    emit changed();
}

QStringList RunningLoads::runningImports() const {
    QStringList names;
    for (const auto& [name, task] : m_tasks)
        names << name;
    return names;
}

Progress RunningLoads::progressOf(const QString& importName) const {
    LatestProgress& latest = *m_tasks.at(importName).latest;
    const std::scoped_lock lock(latest.mutex);
    return latest.progress;
}

void RunningLoads::cancel(const QString& importName) {
    if (isRunning(importName))
        m_tasks.at(importName).cancel();
}

} // namespace studio
