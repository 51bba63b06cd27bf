// The commands for what is still owed: loads whose rows will not come again, and the tasks that follow a load.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/run/commit/recovery.h"
#include "core/run/loads.h"

#include <QJsonArray>

namespace studio::cli {
namespace {

Exit answerWithOwed(const Invocation& call, const std::vector<Load>& loads, const std::vector<OwedWork>& tasks) {
    TextTable table({"task", "load", "import", "what", "reason"});
    QJsonArray loadList;
    for (const Load& load : loads) {
        loadList << load.toJson();
        table.addRow(
            {{},
             QString::number(load.id),
             load.importName,
             load.owed == Owed::Replay ? Text::tr("The next run loads it again") : Text::tr("Rerun or refuse it"),
             load.reason});
    }
    QJsonArray taskList;
    for (const OwedWork& work : tasks) {
        taskList << work.toJson();
        table.addRow({QString::number(work.task.id), QString::number(work.task.load), work.task.importName, work.title,
                      work.task.obstacle});
    }
    return call.answer(QJsonObject{{"loads", loadList}, {"tasks", taskList}},
                       loads.empty() && tasks.empty() ? Text::tr("Nothing is owed.") : table.text());
}

Exit listOwed(const Invocation& call) {
    const QString name = call.arguments.value(0);
    History history(call.workspace, call.job);
    recoverWorkspace(call.workspace, history, call.job);
    if (!name.isEmpty())
        call.workspace.readImport(name);
    return answerWithOwed(call, history.select({.importName = name, .isOwed = true, .oldestFirst = true}),
                          owedWork(history, name));
}

Exit retry(const Invocation& call) {
    const QString& name = call.arguments[0];
    if (!call.workspace.definitions().has(importDocument(name)))
        call.workspace.readImport(name);
    const std::vector<OwedWork> left = retryTasks(call.workspace, name, call.job);
    answerWithOwed(call,
                   History(call.workspace, call.job).select({.importName = name, .isOwed = true, .oldestFirst = true}),
                   left);
    return left.empty() ? Exit::Done : Exit::Failed;
}

Exit giveUpOne(const Invocation& call) {
    const qint64 task = call.number("TASK");
    giveUp(call.workspace, task, call.job);
    return call.answer(QJsonObject{{"task", task}}, Text::tr("Task %1 is given up.").arg(task));
}

} // namespace

Commands owedCommands() {
    return {{"owed", {"[NAME]"}, Text::tr("List the loads and tasks that are still owed."), {}, listOwed},
            {"retry", {"NAME"}, Text::tr("Try an import's owed tasks now, such as an export that failed."), {}, retry},
            {"give-up", {"TASK"}, Text::tr("Drop an owed task for good."), {}, giveUpOne}};
}

} // namespace studio::cli
