#include "core/schedule/notice_runner.h"

#include "core/run/outbox/outbox.h"
#include "core/run/outbox/tasks/message.h"

namespace studio {

void NoticeRunner::tick(History& history) {
    const QDateTime now = m_context.job.now();
    if (m_isBusy || (m_failures > 0 && now < m_retryAt))
        return;
    const QString stamp = m_context.workspace.definitions().version(noticesDocument).value_or(DocumentVersion()).stamp;
    // An edit may be the cure for what is owed, so it ends the pause.
    const bool wasEdited = std::exchange(m_stamp, stamp) != stamp;
    if (wasEdited || !m_digests)
        m_digests.emplace(m_context.workspace);
    const auto isDue = [&](const OwedTask& task) {
        return wasEdited || !task.nextTry.isValid() ||
               (task.nextTry <= now && task.nextTry.addSecs(m_context.presence.secondsBeforeNotices()) <= now);
    };
    if (!m_digests->isAnyDue(history, now) && std::ranges::none_of(owedMessages(history), isDue))
        return;
    m_isBusy = true;
    m_context.pool.start([this] {
        const Result<void> done = attempt([this] {
            History own(m_context.workspace, m_context.job);
            const Result<void> owed = attempt([&] { m_digests->owe(own, m_context.job); });
            valueOrFail(sendOwedMessages(m_context.workspace, own, m_context.job));
            valueOrFail(owed);
        });
        // While history cannot note who has a notice, as on a full disk, each try sends it again.
        m_failures = done ? 0 : m_failures + 1;
        m_retryAt = m_context.job.now().addSecs(secondsUntilNextTry(m_failures));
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
    valueOrFail(sendOwedMessages(workspace, history, job));
}

} // namespace studio
