// Gives a delta its name once its load is applied, or drops it once it never will be.
#include "core/base/files.h"
#include "core/run/outbox/task.h"

namespace studio {
namespace {

class HandOffTask : public Task {
public:
    explicit HandOffTask(size_t index) : m_index(index) {}
    explicit HandOffTask(const QJsonObject& details) : m_index(size_t(details["index"].toInt())) {}

    QJsonObject details() const override { return {{"index", int(m_index)}}; }
    QString lane(const Load& load) const override {
        return load.status == LoadStatus::Applied ? load.handOffs.at(m_index).path : QString();
    }

    QString fedFile(const Workspace&, const Load& load) const override { return lane(load); }

    QString title(const Load& load) const override {
        return Text::tr("Hand on the delta as %1").arg(QFileInfo(load.handOffs.at(m_index).path).fileName());
    }

    QString run(const TaskContext& context) override {
        const Load load = context.load();
        const HandOff& handOff = load.handOffs.at(m_index);
        if (QString why = context.whyItWaitsForItsSeat(handOff.path); !why.isEmpty())
            return why;
        if (load.status != LoadStatus::Applied)
            abandon(context);
        if (!QFileInfo::exists(handOff.hiddenPath))
            return {};
        if (QFileInfo::exists(handOff.path))
            fail(ErrorKind::Environment, handOff.path,
                 Text::tr("The delta of load %1 waits until this file has been taken.").arg(load.id), "targetFileName");
        context.job.reach("hand off the file");
        renameOver(context.workspace.pathToWrite(handOff.hiddenPath), context.workspace.pathToWrite(handOff.path));
        makeDurable(QFileInfo(handOff.path).path());
        context.log(Text::tr("Handed on the delta as %1.").arg(handOff.path));
        return {};
    }

    void abandon(const TaskContext& context) override {
        removeFile(context.workspace.pathToWrite(context.load().handOffs.at(m_index).hiddenPath));
    }

private:
    size_t m_index;
};

Tasks planHandOffs(const LoadChange& change) {
    Tasks tasks;
    const bool wasOpen = change.before == LoadStatus::Running || stateOf(change.before).waits;
    for (size_t index = 0; wasOpen && !change.load.isWaiting() && index < change.load.handOffs.size(); ++index)
        tasks.push_back(std::make_unique<HandOffTask>(index));
    return tasks;
}

} // namespace

TaskKind handOffTaskKind() {
    return {.id = "handOff",
            .failure = Text::tr("The load was applied, but a file could not be moved. %1"),
            .plan = planHandOffs,
            .read = readTask<HandOffTask>};
}

} // namespace studio
