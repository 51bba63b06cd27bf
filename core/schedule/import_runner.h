// The runner's work for one import: it decides on the runner's thread, and loads on another.
#pragma once

#include "core/schedule/presence.h"
#include "core/schedule/runner.h"
#include "core/schedule/server_poll.h"
#include "core/schedule/timetable.h"
#include "core/source/inbox.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace studio {

// What all imports of a runner share. It outlives the work in its pool.
struct RunnerContext {
    const Workspace& workspace;
    const RunnerEvents& events;
    RunnerPresence& presence;
    Job job;
    QThreadPool& pool;
    QSemaphore& wake; // released when there may be more to do at once
    // Whether the import's run was cancelled; `forget` takes that back.
    std::function<bool(const QString& importName, bool forget)> isRunCancelled;
};

class ImportRunner {
public:
    ImportRunner(const RunnerContext& context, QString name) : m_context(context), m_name(std::move(name)) {}

    // Never waits for a load, or for the import's folder. `number` is the import's place among all.
    void tick(History& history, qsizetype number, bool runsJobs, bool hasDueTasks);
    bool isBusy() const { return m_isBusy; }
    // Its latest turn, if it had one, found nothing to load.
    bool isResting() const { return !m_isBusy && (m_outcome == Outcome::None || m_outcome == Outcome::Drained); }
    // Null unless the definition is valid.
    std::optional<double> keepDays() const;

private:
    enum class Outcome { None, Settling, Loaded, Drained, Failed, Cancelled };
    struct Look {
        std::optional<Outcome> outcome; // null if a load is called for
        bool needsFiles = false;
        std::optional<Error> fetchFailure;
    };

    void reread(History& history);
    void watchLateness(History& history);
    void takeOutcome(History& history);
    bool isPausing(History& history);
    QString situation(History& history) const;
    void startWork(std::function<Outcome()> work);
    void tellOfLeftFiles(const Arrivals& arrivals);
    Job jobOfRun() const;
    std::optional<Error> fetch(const RemoteSettings& remote);
    Look lookAhead(const ScheduledImport& scheduled, bool needsFiles, const Share& share);
    Outcome pickUp(const ScheduledImport& scheduled, bool needsFiles, const Share& share);
    bool givesOthersAChance(const Share& share);

    const RunnerContext& m_context;
    QString m_name;
    QString m_stamp;
    QString m_polledStamp;
    std::shared_ptr<const ScheduledImport> m_import;
    std::optional<Timetable> m_timetable;
    QDateTime m_answered; // when the run fell due that the latest work was for
    bool m_wasLate = false;

    int m_failures = 0;
    QDateTime m_retryAt;
    QString m_failedIn; // the situation, a change of which ends the pause

    // These five are the other thread's for as long as it is busy.
    Inbox m_inbox;
    ServerPoll m_poll;
    QString m_leftFiles;
    QElapsedTimer m_sinceReady;
    Outcome m_outcome = Outcome::None;
    std::atomic<bool> m_isBusy = false;
};

} // namespace studio
