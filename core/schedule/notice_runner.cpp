#include "core/schedule/notice_runner.h"

#include "core/run/outbox/tasks/message.h"

namespace studio {

void NoticeRunner::tick(History& history) {
    constexpr qint64 secondsAfterFailedDigest = 60;
    if (m_isBusy)
        return;
    const QString stamp = m_context.workspace.definitions().version(noticesDocument).value_or(DocumentVersion()).stamp;
    // An edit may be the cure for what is owed, so it ends the pause.
    const bool wasEdited = std::exchange(m_stamp, stamp) != stamp;
    if (wasEdited || !m_digests)
        m_digests.emplace(m_context.workspace);
    const QDateTime now = m_context.job.now();
    const auto isDue = [&](const OwedTask& task) { return wasEdited || !task.nextTry.isValid() || task.nextTry <= now; };
    const bool isDigestDue = now >= m_digestsPausedUntil && m_digests->isAnyDue(history, now);
    if (!isDigestDue && std::ranges::none_of(owedMessages(history), isDue))
        return;
    m_isBusy = true;
    m_context.pool.start([this, now, isDigestDue] {
        const Result<void> done = attempt([&] {
            History own(m_context.workspace, m_context.job);
            if (isDigestDue)
                m_digests->owe(own, m_context.job);
            sendOwedMessages(m_context.workspace, own, m_context.job);
        });
        if (!done)
            m_digestsPausedUntil = now.addSecs(secondsAfterFailedDigest);
        m_isBusy = false;
    });
}

void sendDueNotices(const Workspace& workspace, const Job& job) {
    History history(workspace, job);
    for (const QString& name : workspace.importNames()) {
        if (const ScheduledImport import = ScheduledImport::read(workspace, history, name);
            import.isLate(history, job.now()))
            oweLateMessage(workspace, history, name, *import.operation.lateAfterHours);
    }
    Digests(workspace).owe(history, job);
    sendOwedMessages(workspace, history, job);
    job.stopIfCancelled();
}

} // namespace studio
