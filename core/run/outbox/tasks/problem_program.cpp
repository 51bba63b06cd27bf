#include "core/run/outbox/tasks/problem_program.h"

#include "core/base/json.h"
#include "core/prepare/program.h"
#include "core/run/outbox/task.h"

namespace studio {
namespace {

const QString noticeKindId = QStringLiteral("notice");

// Today's, so that mending it delivers what is owed. A definition that cannot be read has that of its last load.
QStringList problemProgramOf(const Workspace& workspace, History& history, const QString& importName) {
    const Result<QJsonObject> written = attempt([&] { return workspace.readImport(importName); });
    return textsOf((written ? *written : history.lastDefinition(importName)["import"].toObject()).value("onProblem"));
}

class NoticeTask : public Task {
public:
    // It keeps what the load was, since that may have been decided on by the time that it is told.
    NoticeTask(QString status, QString reason) : m_status(std::move(status)), m_reason(std::move(reason)) {}
    explicit NoticeTask(const QJsonObject& details)
        : NoticeTask(details["status"].toString(), details["reason"].toString()) {}

    QJsonObject details() const override { return {{"status", m_status}, {"reason", m_reason}}; }
    QString title(const Load&) const override { return Text::tr("Tell the program for problems"); }

    QString run(const TaskContext& context) override {
        const QStringList program = problemProgramOf(context.workspace, context.history, context.record.importName);
        if (program.isEmpty())
            return {};
        QJsonObject problem =
            context.record.load > 0 ? context.load().toJson() : QJsonObject{{"import", context.record.importName}};
        problem["status"] = m_status;
        problem["reason"] = m_reason;
        const auto log = [&](const QString& text) { context.log("onProblem: " + text); };
        context.workspace.seat().require({Permission::toRun(program)});
        runProgram({.command = program,
                    .folder = context.workspace.folder(),
                    .input = compactJson(problem).toUtf8() + '\n',
                    .logErrors = log},
                   context.job);
        log(Text::tr("Told %1.").arg(program.front()));
        return {};
    }

private:
    QString m_status;
    QString m_reason;
};

void addNotice(const Workspace& workspace, History& history, const QString& importName, qint64 load,
               const NoticeTask& notice) {
    if (!problemProgramOf(workspace, history, importName).isEmpty())
        history.store().addTask(
            {.load = load, .importName = importName, .kind = noticeKindId, .details = notice.details()});
}

Tasks planNotice(const LoadChange& change) {
    Tasks tasks;
    const Load& load = change.load;
    if (change.before == LoadStatus::Running && stateOf(load.status).isTrouble &&
        !problemProgramOf(change.workspace, change.history, load.importName).isEmpty())
        tasks.push_back(std::make_unique<NoticeTask>(nameOf(load.status), load.reason));
    return tasks;
}

} // namespace

void oweNotice(const Workspace& workspace, History& history, const Load& load, const QString& reason) {
    addNotice(workspace, history, load.importName, load.id,
              {nameOf(load.status), load.reason.contains(reason) ? load.reason : reason});
}

void oweLateNotice(const Workspace& workspace, History& history, const QString& importName, double hours) {
    addNotice(workspace, history, importName, history.latestLoad(importName),
              {"late", Text::tr("No load has been applied for %L1 hours.").arg(hours)});
}

TaskKind noticeTaskKind() {
    return {.id = noticeKindId, .turn = TaskKind::Turn::Unlocked, .plan = planNotice, .read = readTask<NoticeTask>};
}

} // namespace studio
