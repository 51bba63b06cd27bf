// Work off the GUI thread whose result comes back to it. The newest request wins.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <atomic>
#include <memory>

namespace studio {

// Keep it as a member of whatever `done` uses: once it is destroyed, `done` is never called.
class Background {
public:
    Background() = default;
    ~Background() { abandon(); }
    Q_DISABLE_COPY_MOVE(Background)

    // `work` takes a Job and must capture by value. `done` takes the Result of what it returns.
    template <class Work, class Done>
    void start(Work work, Done done) {
        startErased([work = std::move(work), done = std::move(done)](const Job& job) -> std::function<void()> {
            auto result = attempt([&] { return work(job); });
            return [done, result = std::make_shared<decltype(result)>(std::move(result))] { done(*result); };
        });
    }

    bool isBusy() const { return m_state != nullptr; }
    // Asks the work to stop, and still gives its result.
    void cancel();
    // Asks the work to stop, and forgets it.
    void abandon();

    // How many are busy, in the whole application.
    static int busyCount();
    // Cancels all work and waits for it. Call it before the application ends.
    static void stopAll();

private:
    struct State {
        std::atomic<bool> isCancelled = false;
        bool isAbandoned = false;
    };

    void startErased(const std::function<std::function<void()>(const Job&)>& work);

    std::shared_ptr<State> m_state;
};

} // namespace studio
