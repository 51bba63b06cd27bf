#include "core/run/outbox/tasks/follow.h"

#include "core/run/outbox/task.h"

namespace studio {
namespace {

class FollowTask : public Task {
public:
    explicit FollowTask(const QJsonObject& = {}) {}

    QJsonObject details() const override { return {}; }
    QString title(const Load&) const override { return Text::tr("Start the imports that run after this one"); }

    QString run(const TaskContext& context) override {
        if (context.load().status == LoadStatus::Applied)
            letFollowersStart(context.history, context.record.importName, context.record.load);
        return {};
    }
};

Tasks planFollowing(const LoadChange& change) {
    Tasks tasks;
    if (change.load.status == LoadStatus::Applied)
        tasks.push_back(std::make_unique<FollowTask>());
    return tasks;
}

} // namespace

void letFollowersStart(History& history, const QString& importName, qint64 load) {
    const qint64 last = history.store().note(importName, followedLoadNote).toLongLong();
    history.store().setNote(importName, followedLoadNote, QString::number(std::max(last + 1, load)));
}

TaskKind followTaskKind() {
    return {.id = "follow",
            .turn = TaskKind::Turn::AfterDelivery,
            .failure = Text::tr("The load was applied, but the imports that run after it were not started. %1"),
            .plan = planFollowing,
            .read = readTask<FollowTask>};
}

} // namespace studio
