// The commands that run, decide on and list loads.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/demo/demo.h"
#include "core/history/history.h"
#include "core/run/loads.h"
#include "core/run/start/pickup.h"

namespace studio::cli {
namespace {

RunRequest requestOf(const QCommandLineParser& parser) {
    return {.dryRun = parser.isSet("dry-run"),
            .full = parser.isSet("full"),
            .stageOnly = parser.isSet("stage-only"),
            .noDeletes = parser.isSet("no-deletes"),
            .accepted = {.all = parser.isSet("accept-changes")}};
}

Exit run(const Invocation& call) {
    RunRequest request = requestOf(call.parser);
    request.importName = call.arguments[0];
    request.files = call.parser.values("file");
    if (!call.parser.isSet("if-any"))
        return call.answer(runImport(call.workspace, request, call.job));
    if (const std::optional<Load> load = runImportIfAny(call.workspace, request, call.job))
        return call.answer(*load);
    // Cron would mail any word.
    if (call.wantsJson)
        printLine("null");
    return Exit::Done;
}

Exit fetch(const Invocation& call) {
    const FetchOutcome outcome = fetchFiles(call.workspace, call.arguments[0], call.job);
    if (!outcome.unsettled.isEmpty())
        printMessage(Text::tr("%1 is still changing on the server.").arg(outcome.unsettled));
    QJsonArray json;
    TextTable table({"size", "name"});
    for (const FetchedFile& file : outcome.files) {
        json << QJsonObject{{"name", file.name}, {"size", file.size}};
        table.addRow({grouped(file.size), file.name});
    }
    return call.answer(json, json.isEmpty() ? Text::tr("The server has nothing new.") : table.text());
}

Exit rerun(const Invocation& call) {
    History history(call.workspace, call.job);
    if (const QString warning = warningBeforeRerun(history, history.load(call.loadNumber()));
        !warning.isEmpty() && !call.parser.isSet("dry-run"))
        printMessage(warning);
    return call.answer(rerunLoad(call.workspace, call.loadNumber(), requestOf(call.parser), call.job));
}

Exit approve(const Invocation& call) {
    return call.answer(approveLoad(call.workspace, call.loadNumber(), !call.parser.isSet("without-deletes"), call.job));
}

Exit refuse(const Invocation& call) {
    return call.answer(refuseLoad(call.workspace, call.loadNumber(), call.job));
}

Exit undo(const Invocation& call) {
    Result<Load> undone =
        attempt([&] { return undoLoad(call.workspace, call.loadNumber(), call.job, call.parser.isSet("force")); });
    if (!undone && undone.error().setting == "force")
        undone.error().cause += ' ' + Text::tr("To undo it all the same, add --force.");
    return call.answer(valueOrFail(std::move(undone)));
}

Exit answerWithLoads(const Invocation& call, const std::vector<Load>& all) {
    QJsonArray json;
    TextTable table(
        {"load", "import", "status", "started", "read", "added", "changed", "deleted", "bad", "warned", "reason"});
    for (const Load& load : all) {
        json << load.toJson();
        const LoadCounts counts = load.counts();
        table.addRow({QString::number(load.id), load.importName, nameOf(load.status),
                      load.started.toLocalTime().toString("yyyy-MM-dd HH:mm"), grouped(counts.read),
                      grouped(counts.added), grouped(counts.changed), grouped(counts.deleted), grouped(counts.bad),
                      grouped(counts.warned), load.reason});
    }
    return call.answer(json, all.empty() ? Text::tr("There are no loads yet.") : table.text());
}

Exit loads(const Invocation& call) {
    const QString name = call.arguments.value(0);
    const std::vector<Load> all = listLoads(call.workspace, name, call.count("count", -1));
    if (all.empty() && !name.isEmpty())
        call.workspace.readImport(name);
    return answerWithLoads(call, all);
}

Exit demo(const Invocation& call) {
    const Workspace workspace = call.parser.isSet("workspace") ? call.workspace : Workspace(demoFolder());
    installDemo(workspace, call.job);
    printMessage(Text::tr("To look further, use --workspace %1").arg(quoted(workspace.folder())));
    return answerWithLoads(call, listLoads(workspace));
}

Exit showLog(const Invocation& call) {
    const Load load = findLoad(call.workspace, call.loadNumber());
    QJsonArray json;
    QStringList lines;
    for (const LogLine& line : History(call.workspace).logOf(load.id)) {
        json << QJsonObject{{"time", line.time.toString(Qt::ISODateWithMs)}, {"text", line.text}};
        lines << line.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss  ") + line.text;
    }
    return call.answer(json, withoutControls(lines.join('\n')));
}

} // namespace

Commands loadCommands() {
    const QList<QCommandLineOption> runOptions{
        {"dry-run", Text::tr("Record what would change, and change no table.")},
        {"full", Text::tr("Evaluate every row. This repairs edits made to the table from outside.")},
        {"stage-only", Text::tr("Stage the load, and leave it for approve or refuse.")},
        {"no-deletes", Text::tr("Add and change, but delete nothing.")},
        {"accept-changes", Text::tr("Skip the change tests for this load.")}};
    const QCommandLineOption file(
        "file", Text::tr("The file to load, once for each entry of \"files\". It stays where it is."), "FILE");
    const QCommandLineOption ifAny("if-any", Text::tr("If no file waits, record no load and exit with 0."));
    return {
        {"run",
         {"NAME"},
         Text::tr("Run one load of an import.\nWithout --file, it takes the oldest file in the import's folder, and "
                  "archives it."),
         QList{file, ifAny} + runOptions,
         run},
        {"fetch", {"NAME"}, Text::tr("Bring what is new on an import's server into its folder."), {}, fetch},
        {"rerun", {"LOAD"}, Text::tr("Load that load's files again, under today's definition."), runOptions, rerun},
        {"approve",
         {"LOAD"},
         Text::tr("Apply a held or staged load."),
         {{"without-deletes", Text::tr("Add and change, but delete nothing.")}},
         approve},
        {"refuse", {"LOAD"}, Text::tr("Turn down a load that is held, staged or owed."), {}, refuse},
        {"undo",
         {"LOAD"},
         Text::tr("Take back an import's latest applied load."),
         {{"force", Text::tr("Even if that deletes or changes rows of other tables.")}},
         undo},
        {"loads",
         {"[NAME]"},
         Text::tr("List loads, newest first."),
         {{"count", Text::tr("At most so many."), "N"}},
         loads},
        {"log", {"LOAD"}, Text::tr("Show a load's log."), {}, showLog},
        {"demo", {}, Text::tr("Run the demo's imports in a workspace of their own, and list their loads."), {}, demo}};
}

} // namespace studio::cli
