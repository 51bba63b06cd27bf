// Work on a second core that its owner always waits for.
#pragma once

#include "core/base/error.h"

#include <QFuture>

#include <functional>
#include <optional>

namespace studio {

class SideTask {
public:
    SideTask() = default;
    explicit SideTask(std::function<void()> work) { start(std::move(work)); }
    ~SideTask() { join(); }
    Q_DISABLE_COPY_MOVE(SideTask)

    // Waits for the previous work first.
    void start(std::function<void()> work);
    // Fails as the work failed.
    void wait();

private:
    void join();

    std::function<void()> m_work;
    QFuture<void> m_future;
    std::optional<Error> m_error;
};

} // namespace studio
