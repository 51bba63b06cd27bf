// The loads that this window is working on: at most one for each import.
#pragma once

#include "core/history/load.h"
#include "ui/common/background.h"

#include <QObject>

#include <map>
#include <mutex>

namespace studio {

class RunningLoads : public QObject {
    Q_OBJECT

public:
    using Work = std::function<Load(const Job&)>;

    // Returns whether it has told the person itself.
    using OnError = std::function<bool(const Error&)>;

    // `failure` heads the message if the work fails. Returns false if the import is busy.
    bool start(const QString& importName, const QString& failure, Work work, OnError onError = {});
    bool isRunning(const QString& importName) const { return m_tasks.contains(importName); }
    QStringList runningImports() const;
    Progress progressOf(const QString& importName) const;
    void cancel(const QString& importName);

    // For a run that something else started.
    void follow(const QString& importName, std::function<void()> cancel);
    void report(const QString& importName, const Progress& progress);
    void unfollow(const QString& importName);

signals:
    void changed();
    void finished(const studio::Load& load);
    void failed(const QString& title, const studio::Error& error);

private:
    struct LatestProgress {
        std::mutex mutex;
        Progress progress;

        void set(const Progress& next) {
            const std::scoped_lock lock(mutex);
            progress = next;
        }
    };
    struct Task {
        std::shared_ptr<LatestProgress> latest = std::make_shared<LatestProgress>();
        std::function<void()> cancel;
        Background background;
    };

    std::map<QString, Task> m_tasks;
};

} // namespace studio
