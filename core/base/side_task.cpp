#include "core/base/side_task.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace studio {
namespace {

// A pool apart from the one that runs jobs: a job that waits inside a full pool would starve its own tasks.
struct SidePool : QThreadPool {
    SidePool() { setMaxThreadCount(64); }
};

} // namespace

void SideTask::start(std::function<void()> work) {
    static SidePool pool;
    wait();
    m_future = QtConcurrent::run(static_cast<QThreadPool*>(&pool), [this, work = std::move(work)] {
        if (auto result = attempt(work); !result)
            m_error = result.error();
    });
}

void SideTask::wait() {
    m_future.waitForFinished();
    if (m_error)
        throw Failure(*std::exchange(m_error, std::nullopt));
}

} // namespace studio
