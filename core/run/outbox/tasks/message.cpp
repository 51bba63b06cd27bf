#include "core/run/outbox/tasks/message.h"

#include "core/base/json.h"
#include "core/notify/courier.h"
#include "core/notify/events.h"
#include "core/notify/troubles.h"
#include "core/run/outbox/outbox.h"

namespace studio {
namespace {

const QString messageKindId = QStringLiteral("message");

// It names no destination that is still to come, so that mending a rule delivers what is owed.
class MessageTask : public Task {
public:
    explicit MessageTask(Notice notice) : m_notice(std::move(notice)) {}
    explicit MessageTask(const QJsonObject& details)
        : m_notice(Notice::fromStored(details["notice"].toObject())), m_told(textsOf(details["told"])) {}

    QJsonObject details() const override {
        return {{"notice", m_notice.toStored()}, {"told", QJsonArray::fromStringList(m_told)}};
    }
    QString title(const Load&) const override { return Text::tr("Send a notice"); }

    QString run(const TaskContext& context) override {
        Courier courier(context.workspace, context.history, context.job);
        courier.readRules();
        return runWith(courier, context);
    }

    QString runWith(Courier& courier, const TaskContext& context) {
        const auto log = [&](const QString& text) {
            if (context.record.load > 0)
                context.log(text);
        };
        const auto arrived = [&](const QStringList& destinations) {
            context.job.reach("note who has a notice");
            m_told << destinations;
            context.noteProgress(details());
            log(Text::tr("Told %1: %2").arg(destinations.join(", "), m_notice.subject));
        };
        const Courier::Outcome outcome = courier.deliver({m_notice, context.record.importName, m_told, arrived});
        if (!outcome.failures.isEmpty())
            fail(ErrorKind::Environment, {}, outcome.failures.join(' '));
        if (outcome.waits)
            return Text::tr("It waits for an earlier notice.");
        if (m_told.isEmpty())
            log(Text::tr("No rule asks for this notice any more: %1").arg(m_notice.subject));
        return {};
    }

private:
    Notice m_notice;
    QStringList m_told;
};

Tasks planMessages(const LoadChange& change) {
    Tasks tasks;
    for (Notice& notice : noticesOfLoad(change.workspace, change.history, change.before, change.load))
        tasks.push_back(std::make_unique<MessageTask>(std::move(notice)));
    return tasks;
}

void tryMessage(const Workspace& workspace, History& history, Courier& courier, OwedTask record, const Job& job) {
    MessageTask task(record.details);
    const Result<QString> outcome = attempt([&] { return task.runWith(courier, {workspace, history, job, record}); });
    if (outcome == QString()) {
        job.reach("strike off a notice");
        return history.inOneStep([&] { history.store().removeTask(record.id); });
    }
    job.stopIfCancelled();
    const QString before = std::exchange(record.obstacle, outcome ? *outcome : outcome.error().message());
    // However many wait behind a server that is down, a try writes only the first.
    if (outcome && record.obstacle == before && record.nextTry > job.now())
        return;
    record.details = task.details();
    record.tries += outcome ? 0 : 1;
    record.nextTry = job.now().addSecs(secondsUntilNextTry(outcome ? INT_MAX : record.tries));
    job.reach("put off a notice");
    history.inOneStep([&] {
        history.store().updateTask(record);
        if (!outcome && record.load > 0 && troubleOf({}, record.obstacle) != troubleOf({}, before))
            history.log(record.load, Text::tr("A notice is still owed. %1").arg(record.obstacle));
    });
}

} // namespace

void oweMessages(History& history, const Notices& notices) {
    for (const Notice& notice : notices)
        history.store().addTask({.load = notice.load["load"].toInteger(),
                                 .importName = notice.importName.isEmpty() ? everyImport : notice.importName,
                                 .kind = messageKindId,
                                 .details = MessageTask(notice).details()});
}

void oweLateMessage(const Workspace& workspace, History& history, const QString& importName, double hours) {
    if (isLatenessNews(workspace, history, importName))
        history.inOneStep([&] { oweMessages(history, noticesOfLateness(workspace, history, importName, hours)); });
}

std::vector<OwedTask> owedMessages(History& history) {
    std::vector<OwedTask> tasks = history.store().tasks({});
    std::erase_if(tasks, [](const OwedTask& task) { return task.kind != messageKindId; });
    return tasks;
}

Result<void> sendOwedMessages(const Workspace& workspace, History& history, const Job& job) {
    return attempt([&] {
        QSet<qint64> tried;
        const auto isUntried = [&](const OwedTask& task) { return !tried.contains(task.id); };
        Courier courier(workspace, history, job);
        // Whoever found the lock taken counts on its holder, who therefore looks again after letting go.
        while (std::ranges::any_of(owedMessages(history), isUntried)) {
            const Lock lock = workspace.locks().tryToTake(messagesLockSubject);
            if (!lock)
                return;
            job.advance(Text::tr("Sending notices"), 0, 0);
            const std::vector<OwedTask> owed = owedMessages(history);
            courier.readRules();
            for (const OwedTask& task : owed) {
                if (isUntried(task))
                    tryMessage(workspace, history, courier, task, job);
                tried << task.id;
            }
        }
    });
}

TaskKind messageTaskKind() {
    return {.id = messageKindId, .turn = TaskKind::Turn::Shared, .plan = planMessages, .read = readTask<MessageTask>};
}

} // namespace studio
