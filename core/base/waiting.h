// Waiting, within a time limit and until a cancel, for calls that cannot be interrupted.
#pragma once

#include "core/base/job.h"

#include <QDeadlineTimer>

#include <future>
#include <thread>

namespace studio {

// False if the job is cancelled or the time is up first.
template <class T>
bool becomesReady(const std::future<T>& future, const Job& job, QDeadlineTimer deadline) {
    while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (job.isCancelled() || deadline.hasExpired())
            return false;
    }
    return true;
}

// Empty if the time is up. Work that is given up on runs to its end alone, so it must own all that it uses.
template <class Work>
std::optional<std::invoke_result_t<Work>> runOrAbandon(Work work, const Job& job, QDeadlineTimer deadline) {
    std::packaged_task<std::invoke_result_t<Work>()> task(std::move(work));
    auto future = task.get_future();
    std::thread thread(std::move(task));
    if (becomesReady(future, job, deadline)) {
        thread.join();
        return future.get();
    }
    thread.detach();
    job.stopIfCancelled();
    return std::nullopt;
}

} // namespace studio
