// The pre-processing class that has another program turn the file into the one to read.
#include "core/base/json.h"
#include "core/prepare/pre_processor.h"
#include "core/prepare/program.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace studio {
namespace {

QString outputNameOf(const Step& step, const QString& inputPath) {
    static const QRegularExpression encrypted(R"((?<=.)\.(gpg|pgp|asc|age|enc)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString name = step.arguments["outputName"].toString();
    return name.isEmpty() ? QFileInfo(inputPath).fileName().remove(encrypted) : name;
}

QString convertByCommand(const Step& step, const QString& input, const ConvertContext& context) {
    QString output = context.folder + '/' + outputNameOf(step, input);
    const QStringList written = textsOf(step.arguments["command"]);
    context.workspace.seat().require({Permission::toRun(written)});
    const auto names = [&](const char* placeholder) { return !written.filter(placeholder).isEmpty(); };
    QStringList command;
    for (const QString& argument : written) {
        // In one pass, since a file's name may itself hold a placeholder.
        QStringList parts = argument.split("{input}");
        command << parts.replaceInStrings("{output}", output).join(input);
    }
    const QString program = command.front();
    context.log(Text::tr("Running %1 on %2.").arg(program, QFileInfo(input).fileName()));
    runProgram({.command = command,
                .folder = context.workspace.folder(),
                .inputFile = names("{input}") ? QString() : input,
                .outputFile = names("{output}") ? QString() : output,
                .timeoutMinutes = step.arguments["timeoutMinutes"].toDouble(),
                .logErrors = [&](const QString& text) { context.log(program + ": " + text); }},
               context.job);
    if (QFileInfo(output).size() == 0)
        fail(ErrorKind::Input, program, Text::tr("The program wrote no file, or an empty one."), "command");
    return output;
}

void validateCommandStep(const Step& step, const FilePlan&) {
    validateFileName(step, "outputName");
}

} // namespace

PreProcessor commandPreProcessor() {
    return {{.kind = ExtensionKind::PreProcessor,
             .id = "command",
             .displayName = Text::tr("Command"),
             .description =
                 Text::tr("Runs a program, without a shell, that turns the file into another: to decrypt it, say."),
             .arguments = {{.key = "command",
                            .type = SettingType::TextList,
                            .label = Text::tr("Program and arguments"),
                            .description = Text::tr("{input} and {output} stand for the two files. Without them, the "
                                                    "program gets standard input and writes standard output."),
                            .required = true,
                            .example = "gpg"},
                           {.key = "outputName",
                            .label = Text::tr("Name of the result"),
                            .description = Text::tr("Its suffix chooses the format. By default, the file's own name "
                                                    "without .gpg, .pgp, .asc, .age or .enc."),
                            .example = "prices.csv"},
                           {.key = "timeoutMinutes",
                            .type = SettingType::Number,
                            .label = Text::tr("Time limit, minutes"),
                            .description = Text::tr("The program is stopped after this long, and the load fails."),
                            .fallback = 10}}},
            nullptr,
            validateCommandStep,
            convertByCommand};
}

} // namespace studio
