// import-studio-cli: finds the command, and turns its outcome into an exit status.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <atomic>
#include <csignal>

namespace studio::cli {
namespace {

std::atomic<bool> isSignalled = false;

Commands allCommands() {
    Commands all;
    for (const auto group : {definitionCommands, supplierCommands, previewCommands, loadCommands, owedCommands,
                             rowCommands, pastCommands, diffCommands, scheduleCommands, noticeCommands, teamCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

QList<QCommandLineOption> commonOptions() {
    return {{"workspace", Text::tr("The folder of imports and history. Default: %1").arg(Workspace::defaultFolder()),
             "DIR"},
            {"json", Text::tr("Print one JSON value, on failure too.")},
            {{"h", "help"}, Text::tr("Show this help.")}};
}

QString optionsHelp(const QList<QCommandLineOption>& options) {
    TextTable table({Text::tr("Options:")});
    for (const QCommandLineOption& option : options)
        table.addRow({"  --" + option.names().back() + ' ' + option.valueName(), option.description()});
    return table.text();
}

QString usageOf(const Command& command) {
    return (QStringList{command.name} + command.arguments).join(' ');
}

QString generalHelp(const Commands& commands) {
    TextTable table({Text::tr("Commands:")});
    for (const Command& command : commands)
        table.addRow({"  " + usageOf(command), command.summary.section('\n', 0, 0)});
    return QStringList{Text::tr("Usage: import-studio-cli [--workspace DIR] COMMAND"),
                       Text::tr("Keeps database tables equal to the files that suppliers send. COMMAND --help tells "
                                "more."),
                       table.text(),
                       optionsHelp(commonOptions() << QCommandLineOption("version", Text::tr("Show the version."))),
                       Text::tr("Exit status: 0 done, 1 failed, 2 wrong usage or an invalid definition, 3 held, 4 "
                                "cancelled.")}
        .join("\n\n");
}

Exit runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    const QString usage = Text::tr("Usage: import-studio-cli %1 [OPTIONS]").arg(usageOf(command));
    if (!parser.parse(arguments))
        fail(ErrorKind::Usage, {}, parser.errorText() + '\n' + usage);
    if (parser.isSet("help")) {
        printLine(QStringList{usage, command.summary, optionsHelp(command.options + commonOptions())}.join("\n\n"));
        return Exit::Done;
    }
    const QStringList given = parser.positionalArguments().sliced(1);
    const auto isRequired = [](const QString& argument) { return !argument.startsWith('['); };
    if (given.size() < std::ranges::count_if(command.arguments, isRequired) || given.size() > command.arguments.size())
        fail(ErrorKind::Usage, {}, usage);

    const Workspace workspace(parser.isSet("workspace") ? parser.value("workspace") : Workspace::defaultFolder());
    const Job job{.isCancelled = [] { return isSignalled.load(); }, .report = showProgress};
    return command.run({parser, given, workspace, job, parser.isSet("json")});
}

Exit runCommandLine(const QStringList& arguments) {
    // Only the common options are known until the command is, so this first pass may not succeed.
    QCommandLineParser parser;
    parser.addOptions(commonOptions() << QCommandLineOption("version"));
    parser.parse(arguments);
    const QString name = parser.positionalArguments().value(0);
    const Commands commands = allCommands();
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return runCommand(*command, arguments);
    if (parser.isSet("version") || parser.isSet("help") || name == "help") {
        printLine(parser.isSet("version") ? "Import Studio " STUDIO_VERSION : generalHelp(commands));
        return Exit::Done;
    }
    fail(ErrorKind::Usage, {},
         name.isEmpty() ? generalHelp(commands)
                        : Text::tr("There is no command %1. --help lists them.").arg(quoted(name)));
}

} // namespace
} // namespace studio::cli

int main(int argc, char** argv) {
    using namespace studio;
    const QCoreApplication application(argc, argv);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { cli::isSignalled = true; });
    // A file past the size limit is then an error that the load can report.
    std::signal(SIGXFSZ, SIG_IGN);

    const QStringList arguments = QCoreApplication::arguments();
    const Result<cli::Exit> exit = attempt([&] { return cli::runCommandLine(arguments); });
    cli::clearProgress();
    if (exit)
        return int(*exit);
    const Error& error = exit.error();
    cli::printMessage(error.message());
    if (error.setting == allowSetting)
        cli::printMessage(Text::tr("To allow it: allow NAME --yes"));
    if (arguments.contains("--json"))
        attempt([&] {
            cli::printLine(compactJson(
                QJsonObject{{"error", error.message()}, {"place", error.place}, {"setting", error.setting}}));
        });
    return int(cli::exitFor(error.kind));
}
