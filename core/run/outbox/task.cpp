#include "core/run/outbox/task.h"

#include "core/base/text.h"
#include "core/history/load_folder.h"

#include <QDir>

namespace studio {

TaskKind archiveTaskKind();
TaskKind releaseTaskKind();
TaskKind exportTaskKind();
TaskKind handOffTaskKind();
TaskKind followTaskKind();
TaskKind noticeTaskKind();
TaskKind messageTaskKind();

const std::vector<TaskKind>& taskKinds() {
    static const std::vector<TaskKind> all{archiveTaskKind(), exportTaskKind(), handOffTaskKind(), followTaskKind(),
                                           releaseTaskKind(), noticeTaskKind(), messageTaskKind()};
    return all;
}

const TaskKind& kindOf(const OwedTask& task) {
    const auto found = std::ranges::find(taskKinds(), task.kind, &TaskKind::id);
    if (found == taskKinds().end())
        fail(ErrorKind::Environment, {},
             Text::tr("A task of the kind %1 needs a newer Import Studio.").arg(quoted(task.kind)));
    return *found;
}

QString TaskContext::scratchKey() const {
    return loadKey(record.load) + "/task-" + QString::number(record.id);
}

QString TaskContext::whyItWaitsForItsSeat(const QString& path) const {
    const QString seat = workspace.team() ? load().seat : QString();
    if (workspace.seat().is(seat) || (!workspace.holds(path) && QFileInfo(path).dir().exists()))
        return {};
    return Text::tr("Only the seat that ran the load has %1.").arg(QFileInfo(path).fileName());
}

void TaskContext::noteProgress(const QJsonObject& details) const {
    OwedTask progressed = record;
    progressed.details = details;
    history.inOneStep([&] { history.store().updateTask(progressed); });
}

} // namespace studio
