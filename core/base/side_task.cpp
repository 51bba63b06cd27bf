#include "core/base/side_task.h"

#include <QThreadPool>
#include <QtConcurrentRun>
#include <QtCore/qtsan_impl.h>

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
    m_work = std::move(work);
    // These do nothing but tell TSan of the hand-overs, which happen inside Qt, where it cannot see them.
    QtTsan::futexRelease(this);
    m_future = QtConcurrent::run(static_cast<QThreadPool*>(&pool), [this] {
        QtTsan::futexAcquire(this);
        if (auto result = attempt(std::exchange(m_work, {})); !result)
            m_error = result.error();
        QtTsan::futexRelease(this);
    });
}

void SideTask::join() {
    m_future.waitForFinished();
    QtTsan::futexAcquire(this);
}

void SideTask::wait() {
    join();
    if (m_error)
        throw Failure(*std::exchange(m_error, std::nullopt));
}

} // namespace studio
