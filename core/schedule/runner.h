// Runs a workspace's schedules, in the window or as `serve`.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"
#include "core/history/load.h"

#include <QSet>

#include <mutex>

namespace studio {

// Called on the runner's own threads, several at a time.
struct RunnerEvents {
    std::function<void(const QString& importName)> started = [](const QString&) {};
    std::function<void(const QString& importName, const Progress&)> progressed = [](const QString&, const Progress&) {};
    // Follows each `started`. An error means that no load could be recorded.
    std::function<void(const QString& importName, const Result<Load>&)> finished = [](const QString&,
                                                                                      const Result<Load>&) {};
    // A fetch has work in hand, or with null has ended. No load has started yet.
    std::function<void(const QString& importName, const std::optional<Progress>&)> fetching =
        [](const QString&, const std::optional<Progress>&) {};
    // Every open runner tells this, also of an import that was late before it started.
    std::function<void(const QString& importName)> turnedLate = [](const QString&) {};
    // A file stays in the import's folder and no load takes it. Each such sentence is told once.
    std::function<void(const QString& importName, const QString& why)> leftAFile = [](const QString&, const QString&) {
    };
    // Its latest look at the imports left none with work in hand.
    std::function<void()> rested = [] {};
    // The runner cannot do its own work, as on a full disk. It keeps trying, and tells each cause once.
    std::function<void(const Error&)> troubled = [](const Error&) {};
};

struct RunnerOptions {
    bool isService = false; // it goes on when the window is closed
    int pollMilliseconds = 500;
    int jobs = 0; // at once; 0 for what is usual in such a workspace
};

// Any number can be open on a workspace, in any process. In a folder one runs the jobs, and another takes over when it
// ends. In a team they share them.
class Runner {
public:
    explicit Runner(Workspace workspace, RunnerEvents events = {}, RunnerOptions options = {});

    // Blocks until the job is cancelled, and the runs in progress with it. The job also gives the clock.
    void run(const Job& job);
    // Cancels this runner's run of the import, if there is one. Its file is tried again later. Safe from any thread.
    void cancel(const QString& importName);

private:
    class Session;

    Workspace m_workspace;
    RunnerEvents m_events;
    RunnerOptions m_options;
    std::mutex m_mutex;
    QSet<QString> m_cancelled;
};

} // namespace studio
