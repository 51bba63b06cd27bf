// The runner's work for notices. They go out on a thread of their own, so that no load waits for a mail server.
#pragma once

#include "core/schedule/digest.h"
#include "core/schedule/import_runner.h"

namespace studio {

class NoticeRunner {
public:
    explicit NoticeRunner(const RunnerContext& context) : m_context(context) {}

    // Only for the runner that runs the jobs. Never waits for a server.
    void tick(History& history);
    bool isBusy() const { return m_isBusy; }

private:
    const RunnerContext& m_context;
    QString m_stamp;
    std::optional<Digests> m_digests;
    // These two are the other thread's for as long as it is busy.
    int m_failures = 0;
    QDateTime m_retryAt;
    std::atomic<bool> m_isBusy = false;
};

// The same, once, for a workspace without a runner. It also tells of the imports that are late.
void sendDueNotices(const Workspace& workspace, const Job& job);

} // namespace studio
