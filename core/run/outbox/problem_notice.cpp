#include "core/run/outbox/problem_notice.h"

#include "core/base/json.h"
#include "core/prepare/program.h"

namespace studio {

void announceProblem(const Workspace& workspace, History& history, const QStringList& onProblem,
                     const QJsonObject& problem, qint64 logTo, const Job& job) {
    if (onProblem.isEmpty())
        return;
    const auto log = [&](const QString& text) { attempt([&] { history.log(logTo, "onProblem: " + text); }); };
    const auto told = attempt([&] {
        runProgram({.command = onProblem,
                    .folder = workspace.folder(),
                    .input = compactJson(problem).toUtf8() + '\n',
                    .logErrors = log},
                   job);
    });
    log(told ? Text::tr("Told %1.").arg(onProblem.front()) : told.error().message());
}

void announceIfTroubled(const Workspace& workspace, History& history, const QStringList& onProblem, const Load& load,
                        const Job& job) {
    if (load.status == LoadStatus::Failed || load.status == LoadStatus::Held)
        announceProblem(workspace, history, onProblem, load.toJson(), load.id, job);
}

} // namespace studio
