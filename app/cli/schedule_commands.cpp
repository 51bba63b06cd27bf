// next and serve.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/history/history.h"
#include "core/run/check.h"
#include "core/schedule/next_run.h"
#include "core/schedule/runner.h"
#include "core/store/team/store_link.h"

namespace studio::cli {
namespace {

constexpr qint64 maxListedRuns = 100'000;

QDateTime startOfList(const Invocation& call, const QTimeZone& zone) {
    if (!call.parser.isSet("from"))
        return call.job.now();
    const QString text = call.parser.value("from");
    QDateTime from = QDateTime::fromString(text, Qt::ISODate);
    if (from.timeSpec() == Qt::LocalTime)
        from.setTimeZone(zone);
    if (!from.isValid())
        fail(ErrorKind::Usage, "--from", Text::tr("%1 is not a time such as 2027-03-28T12:00:00Z.").arg(quoted(text)));
    return from;
}

Exit listNextRuns(const Invocation& call) {
    const qint64 count = call.count("count", 5);
    if (count > maxListedRuns)
        fail(ErrorKind::Usage, "--count", Text::tr("The limit is %1.").arg(grouped(maxListedRuns)));
    const Operation operation = skimImport(call.workspace, call.arguments[0]).operation;
    const Schedule& schedule = operation.schedule;
    QStringList lines{describeSchedule(schedule)};
    if (operation.isPaused)
        lines << Text::tr("The import is paused.");
    QJsonArray json;
    for (const QDateTime& run :
         nextRuns(schedule, startOfList(call, schedule.timeZone), operation.isPaused ? 0 : count)) {
        json << run.toString(Qt::ISODate);
        lines << run.toTimeZone(schedule.timeZone).toString("ddd yyyy-MM-dd HH:mm:ss t");
    }
    return call.answer(json, lines.join('\n'));
}

void printEvent(const QString& text) {
    printMessage(QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss  ") + text.trimmed());
}

void printRun(const QString& name, const Result<Load>& load) {
    if (!load)
        return printEvent(name + ": " + load.error().message());
    const LoadCounts counts = load->counts();
    const QString numbers =
        Text::tr("%1 added, %2 changed, %3 deleted, %4 bad.")
            .arg(grouped(counts.added), grouped(counts.changed), grouped(counts.deleted), grouped(counts.bad));
    printEvent(Text::tr("Load %1 of %2: %3. %4")
                   .arg(QString::number(load->id), name, nameOf(load->status),
                        load->reason.isEmpty() ? numbers : load->reason));
}

Exit serve(const Invocation& call) {
    constexpr qint64 mostJobs = 1024;
    const int jobs = int(std::min(call.count("jobs", 0), mostJobs));
    // A workspace that cannot be opened is a reason not to start. A store that is away may come back.
    if (const auto opened = attempt([&] { History(call.workspace).workspaceId(); });
        !opened && !isStoreAway(opened.error()))
        valueOrFail(opened);
    if (attempt([&] { return call.workspace.seat().role(); }) == Role::Viewer)
        call.workspace.seat().require(Role::Operator);
    printEvent(Text::tr("Running the schedules of %1.").arg(call.workspace.folder()));
    Runner(call.workspace,
           {.finished = printRun,
            .turnedLate = [](const QString& name) { printEvent(Text::tr("%1 is late.").arg(name)); },
            .leftAFile = [](const QString& name, const QString& why) { printEvent(name + ": " + why); },
            .troubled = [](const Error& error) { printEvent(error.message()); }},
           {.isService = true, .jobs = jobs})
        .run(call.job);
    return call.answer(QJsonObject{{"stopped", true}}, Text::tr("Stopped."));
}

} // namespace

Commands scheduleCommands() {
    return {{"next",
             {"NAME"},
             Text::tr("List an import's next run times."),
             {{"from", Text::tr("After this time, not now. Without an offset, it is in the schedule's zone."), "ISO"},
              {"count", Text::tr("So many. Default: 5"), "N"}},
             listNextRuns},
            {"serve",
             {},
             Text::tr("Run the schedules until a signal stops it."),
             {{"jobs", Text::tr("The most loads at once. Default: 64, and 8 in a team"), "N"}},
             serve}};
}

} // namespace studio::cli
