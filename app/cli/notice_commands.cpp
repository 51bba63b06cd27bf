// notify and status.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/notify/trial_notices.h"
#include "core/run/outbox/tasks/message.h"
#include "core/schedule/metrics.h"
#include "core/schedule/notice_runner.h"

#include <QJsonArray>

namespace studio::cli {
namespace {

Exit sendTrials(const Invocation& call, const NoticeRules& rules) {
    QJsonArray json;
    QStringList lines;
    bool hasFailed = false;
    for (const auto& [rule, destination, failure] : sendTrialNotices(call.workspace, rules, call.job)) {
        hasFailed = hasFailed || !failure.isEmpty();
        json << QJsonObject{{"rule", rule}, {"to", destination}, {"delivered", failure.isEmpty()}, {"reason", failure}};
        lines << Text::tr("Rule %1, %2: %3")
                     .arg(QString::number(rule), destination, failure.isEmpty() ? Text::tr("delivered.") : failure);
    }
    call.answer(json, withoutControls(lines.join('\n')));
    return hasFailed ? Exit::Failed : Exit::Done;
}

Exit notify(const Invocation& call) {
    const NoticeRules rules = readNoticeRules(call.workspace);
    // Without rules, the trial says that there are none.
    if (call.parser.isSet("test") || rules.rules.empty())
        return sendTrials(call, rules);
    sendDueNotices(call.workspace, call.job);
    History history(call.workspace, call.job);
    const std::vector<OwedTask> left = owedMessages(history);
    call.answer(QJsonObject{{"owed", qint64(left.size())}},
                left.empty() ? Text::tr("No notice is owed.")
                             : withoutControls(Text::tr("Notices that are still owed: %1. %2")
                                                   .arg(QString::number(left.size()), left.front().obstacle)));
    return left.empty() ? Exit::Done : Exit::Failed;
}

Exit showStatus(const Invocation& call) {
    const bool wantsMetrics = call.parser.isSet("prometheus");
    if (wantsMetrics && call.wantsJson)
        fail(ErrorKind::Usage, {}, Text::tr("Choose one of --json and --prometheus."));
    std::vector<ImportStatus> all = statusOf(call.workspace, call.job);
    if (const QString name = call.arguments.value(0); !name.isEmpty()) {
        std::erase_if(all, [&](const ImportStatus& status) { return status.overview.name != name; });
        if (all.empty())
            call.workspace.readImport(name);
    }
    const auto local = [](const QDateTime& time) { return time.toLocalTime().toString("yyyy-MM-dd HH:mm"); };
    QJsonArray json;
    TextTable table({"import", "state", "last applied", "next run", "load", "reason"});
    for (const ImportStatus& status : all) {
        json << status.toJson();
        table.addRow({status.overview.name, healthNames()[int(status.health)], local(status.overview.lastApplied),
                      local(status.overview.nextRun), status.load > 0 ? QString::number(status.load) : QString(),
                      status.reason});
    }
    if (wantsMetrics)
        print(metricsOf(all).toStdString());
    else
        call.answer(json, all.empty() ? Text::tr("There are no imports yet.") : table.text());
    return std::ranges::any_of(all, &ImportStatus::needsPerson) ? Exit::Held : Exit::Done;
}

} // namespace

Commands noticeCommands() {
    return {{"notify",
             {},
             Text::tr("Send the notices that are owed or due.\nA runner does this by itself."),
             {{"test", Text::tr("Send a trial through every rule instead.")}},
             notify},
            {"status",
             {"[NAME]"},
             Text::tr("Show the state of each import, for monitoring.\nIt exits with 3 if one is late, held, failed or "
                      "stalled, and with 1 if it cannot tell."),
             {{"prometheus", Text::tr("Print metrics in the text format of Prometheus.")}},
             showStatus}};
}

} // namespace studio::cli
