#include "core/schedule/runner.h"

#include "core/run/commit/recovery.h"
#include "core/run/imports/old_loads.h"
#include "core/run/imports/renaming.h"
#include "core/run/outbox/outbox.h"
#include "core/schedule/import_runner.h"
#include "core/schedule/notice_runner.h"
#include "core/schedule/presence.h"
#include "core/store/team/store_link.h"

#include <QDeadlineTimer>

#include <map>

namespace studio {
namespace {

void tidyWorkspace(const Workspace& workspace, const QMap<QString, double>& keepDays, const Job& job) {
    History history(workspace, job);
    recoverWorkspace(workspace, history, job);
    // An import that is running removes its own old loads.
    for (auto days = keepDays.begin(); days != keepDays.end() && !job.isCancelled(); ++days) {
        attempt([&] {
            if (!hasOldLoads(history, days.key(), days.value(), job))
                return;
            if (const Lock lock = tryToLockImport(workspace, days.key()))
                removeOldLoads(workspace, history, days.key(), days.value(), job);
        });
    }
}

} // namespace

class Runner::Session {
public:
    Session(Runner& runner, const Job& job)
        : m_presence(RunnerPresence::of(runner.m_workspace, runner.m_options.isService)),
          m_context{runner.m_workspace,
                    runner.m_events,
                    *m_presence,
                    job,
                    m_pool,
                    m_wake,
                    [&runner](const QString& name, bool forget) {
                        const std::scoped_lock lock(runner.m_mutex);
                        return forget ? runner.m_cancelled.remove(name) : runner.m_cancelled.contains(name);
                    }} {
        m_pool.setMaxThreadCount(runner.m_options.jobs > 0 ? runner.m_options.jobs : m_presence->usualJobs());
    }
    ~Session() {
        m_pool.waitForDone();
        m_tidyingPool.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(Session)

    void run(int pollMilliseconds) {
        while (!m_context.job.isCancelled()) {
            tellOnce({}, attempt([this] { m_context.workspace.survey([this] { tick(); }, m_context.job); }));
            m_wake.tryAcquire(1, pollMilliseconds);
        }
    }

private:
    void tick() {
        const bool runsJobs = m_presence->renew(m_context.job.now());
        if (!m_history)
            m_history.emplace(m_context.workspace, m_context.job);
        if (!m_isTidying && !m_notices.isBusy() &&
            std::ranges::all_of(m_imports, [](const auto& entry) { return entry.second.isResting(); }))
            m_context.events.rested();
        finishRenames(m_context.workspace, *m_history, m_context.job);
        const QSet<QString> owing = importsWithDueTasks(*m_history, m_context.job.now());
        const QStringList names = m_context.workspace.importNames();
        std::erase_if(m_imports,
                      [&](const auto& entry) { return !names.contains(entry.first) && !entry.second.isBusy(); });
        for (qsizetype number = 0; const QString& name : names) {
            ImportRunner& one = m_imports.try_emplace(name, m_context, name).first->second;
            const Result<void> done = attempt([&] { one.tick(*m_history, number++, runsJobs, owing.contains(name)); });
            if (!done && isStoreAway(done.error()))
                throw Failure(done.error());
            tellOnce(name, done);
        }
        if (runsJobs)
            m_notices.tick(*m_history);
        if (runsJobs && m_nextSettling.hasExpired() && !m_isTidying.exchange(true))
            startTidying();
    }

    void startTidying() {
        m_nextSettling.setRemainingTime(m_presence->millisecondsBetweenSettling());
        QMap<QString, double> keepDays;
        if (m_nextTidying.hasExpired()) {
            m_nextTidying.setRemainingTime(m_presence->millisecondsBetweenTidying());
            for (const auto& [name, one] : m_imports) {
                if (const auto days = one.keepDays())
                    keepDays[name] = *days;
            }
        }
        m_tidyingPool.start([this, keepDays] {
            attempt([&] { tidyWorkspace(m_context.workspace, keepDays, m_context.job); });
            m_isTidying = false;
        });
    }

    void tellOnce(const QString& subject, const Result<void>& done) {
        const QString message = done ? QString() : done.error().message();
        if (std::exchange(m_troubles[subject], message) != message && !done)
            m_context.events.troubled(done.error());
    }

    std::unique_ptr<RunnerPresence> m_presence;
    QThreadPool m_pool;
    QThreadPool m_tidyingPool; // apart, since jobs may be waiting for what it frees
    QSemaphore m_wake;
    RunnerContext m_context;
    NoticeRunner m_notices{m_context};
    std::optional<History> m_history;
    std::map<QString, ImportRunner> m_imports;
    QHash<QString, QString> m_troubles;
    QDeadlineTimer m_nextSettling;
    QDeadlineTimer m_nextTidying;
    std::atomic<bool> m_isTidying = false;
};

Runner::Runner(Workspace workspace, RunnerEvents events, RunnerOptions options)
    : m_workspace(std::move(workspace)), m_events(std::move(events)), m_options(options) {}

void Runner::run(const Job& job) {
    Session(*this, job).run(m_options.pollMilliseconds);
}

void Runner::cancel(const QString& importName) {
    const std::scoped_lock lock(m_mutex);
    m_cancelled << importName;
}

} // namespace studio
