// A runner on a thread of its own, under a clock that the test sets.
#pragma once

#include "core/schedule/runner.h"

#include <QTest>

#include <atomic>
#include <thread>

namespace studio::tests {

class OpenRunner {
public:
    OpenRunner(
        const Workspace& workspace, const QDateTime& start, bool isService = false,
        const std::function<void(const char*)>& reach = [](const char*) {})
        : m_now(start.toMSecsSinceEpoch()),
          m_runner(workspace,
                   {.started = [this](const QString&) { ++started; },
                    .finished = [this](const QString&, const Result<Load>&) { ++finished; },
                    .turnedLate = [this](const QString&) { ++late; },
                    .rested =
                        [this] {
                            ++m_rests;
                            m_rests.notify_all();
                        }},
                   {isService, 2}),
          m_thread([this, reach] {
              m_runner.run({.isCancelled = [this] { return m_isClosed.load(); },
                            .reach = reach,
                            .now = [this] { return QDateTime::fromMSecsSinceEpoch(m_now, Qt::UTC); }});
          }) {}
    ~OpenRunner() {
        m_isClosed = true;
        m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(OpenRunner)

    void advance(qint64 seconds) { m_now += seconds * 1000; }
    void cancel(const QString& name) { m_runner.cancel(name); }
    // Returns once it has done all that is due. The first rest may follow a look that began before this call.
    void idle() const {
        for (int rests = m_rests, enough = rests + 3; rests < enough; rests = m_rests)
            m_rests.wait(rests);
    }

    std::atomic<int> started = 0;
    std::atomic<int> finished = 0;
    std::atomic<int> late = 0;

private:
    std::atomic<qint64> m_now;
    std::atomic<int> m_rests = 0;
    std::atomic<bool> m_isClosed = false;
    Runner m_runner;
    std::thread m_thread;
};

} // namespace studio::tests
