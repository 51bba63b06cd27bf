#include "core/prepare/enterworks_arguments.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/compare/delta.h"
#include "core/definition/settings_json.h"
#include "core/prepare/pre_processor.h"
#include "core/read/headers.h"

#include <QDir>
#include <QUrl>

namespace studio {
namespace {

Setting workFile(const QString& key, const QString& label, const QString& description, const QString& name) {
    return {.key = key, .label = label, .description = description, .fallback = name, .example = name};
}

[[noreturn]] void refuseArgument(const Step& step, const QString& key, const QString& cause) {
    fail(ErrorKind::Definition, placeOf(step.place, key), cause, key);
}

void validateWorkFiles(const Step& step) {
    const QDir folder(step.arguments["workDirectory"].toString());
    QStringList paths{QDir::cleanPath(step.arguments["targetFileName"].toString())};
    for (const char* key : {"newFileName", "oldFileName", "deltaFileName", "statFileName"}) {
        validateFileName(step, key);
        const QString name = step.arguments[key].toString();
        const QString path = QDir::cleanPath(folder.filePath(name));
        if (name.isEmpty() || paths.contains(path, Qt::CaseInsensitive))
            refuseArgument(step, key,
                           Text::tr("Each work file needs a name of its own, which is not the target file's."));
        paths << path;
    }
}

void validateService(const Step& step) {
    const QUrl url(step.arguments["baseUrl"].toString(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        refuseArgument(step, "baseUrl", Text::tr("This must be an address that starts with http:// or https://."));
    if (step.arguments["scenarioName"].toString().isEmpty())
        refuseArgument(step, "scenarioName", Text::tr("The service needs a \"scenarioName\"."));
}

} // namespace

Descriptor enterworksDescriptor() {
    const QString builtIn = Text::tr("The built-in diff");
    const QString service = Text::tr("An InfoLink service");
    return {
        .kind = ExtensionKind::PreProcessor,
        .id = "EnterworksDiff",
        .displayName = "EnterworksDiff",
        .description =
            Text::tr("Turns a full file into a delta against the last one that was applied, for mode delta."),
        .arguments = {
            {.key = "workDirectory",
             .type = SettingType::Path,
             .label = Text::tr("Work directory"),
             .description = Text::tr("Holds the new, the old, the delta and the statistics file."),
             .required = true,
             .example = "work/products"},
            workFile("newFileName", Text::tr("New file"), Text::tr("What the file that arrived is called there."),
                     "source_new.csv"),
            workFile("oldFileName", Text::tr("Old file"), Text::tr("What the last applied file is called there."),
                     "source_old.csv"),
            workFile("deltaFileName", Text::tr("Delta file"), Text::tr("Gets the new, updated and removed rows."),
                     "source_delta.csv"),
            workFile("statFileName", Text::tr("Statistics file"),
                     Text::tr("Gets the counts of old, new, added, updated and deleted rows."), "source_stat.csv"),
            {.key = "baseUrl",
             .label = Text::tr("Service address"),
             .description = Text::tr("An InfoLink service that makes the delta. Leave it empty for the built-in diff."),
             .example = "http://localhost:8090/",
             .variant = service},
            {.key = "scenarioName",
             .label = Text::tr("Scenario"),
             .description = Text::tr("For the service: the scenario that compares the two files."),
             .example = "pg_diff",
             .variant = service},
            {.key = "targetFileName",
             .type = SettingType::Path,
             .label = Text::tr("Target file"),
             .description = Text::tr("Once the load is applied, the delta is also put here for another import."),
             .example = "inbox/materials/delta.csv"},
            {.key = "key",
             .type = SettingType::TextList,
             .label = Text::tr("Key headers"),
             .description =
                 Text::tr("For the built-in diff: what tells one row from another. By default, the headers of "
                          "the table's key."),
             .example = "SKU",
             .variant = builtIn},
            {.key = "ignore",
             .type = SettingType::TextList,
             .label = Text::tr("Ignored headers"),
             .description = Text::tr("For the built-in diff: a change in these alone does not count."),
             .example = "Exported at",
             .variant = builtIn},
            {.key = "timeoutMinutes",
             .type = SettingType::Number,
             .label = Text::tr("Time limit, minutes"),
             .description = Text::tr("For the service: the load fails if its job takes longer."),
             .fallback = 60,
             .variant = service},
            {.key = "pollSeconds",
             .type = SettingType::Number,
             .label = Text::tr("Seconds between polls"),
             .description = Text::tr("For the service: how often it is asked for the job's status."),
             .fallback = 5,
             .minimum = 0.001,
             .variant = service},
            {.key = "appId",
             .label = Text::tr("Application ID"),
             .description = Text::tr("For the service: the application that holds the scenario."),
             .variant = service},
            {.key = "apiKeyEnv",
             .label = Text::tr("API key variable"),
             .description = Text::tr("For the service: the environment variable that holds the API key."),
             .example = "INFOLINK_API_KEY",
             .variant = service}}};
}

void validateEnterworksStep(const Step& step, const FilePlan& file) {
    if (std::ranges::count(file.preProcessors, step.type, &Step::type) > 1)
        refuseArgument(step, "type", Text::tr("A file can go through EnterworksDiff only once."));
    if (!file.table.isEmpty() && !file.policy().hasRemoveRows())
        fail(ErrorKind::Definition, placeOf(file.place, "mode"),
             Text::tr("EnterworksDiff gives only what changed, so the mode must be delta, not %1.")
                 .arg(nameOf(file.mode)),
             "mode");
    validateWorkFiles(step);
    if (!step.arguments["baseUrl"].toString().isEmpty())
        return validateService(step);
    if (enterworksKey(step, file).isEmpty())
        refuseArgument(step, "key",
                       Text::tr("The built-in diff needs a \"key\": the headers that tell one row from another."));
    if (comparableHeader(file.statusColumn) != deltaStatusHeader)
        fail(ErrorKind::Definition, placeOf(file.place, "statusColumn"),
             Text::tr("The built-in diff writes the status to %1, so leave \"statusColumn\" out.")
                 .arg(deltaStatusHeader),
             "statusColumn");
}

QStringList enterworksKey(const Step& step, const FilePlan& file) {
    QStringList key = textsOf(step.arguments["key"]);
    if (!key.isEmpty())
        return key;
    for (const int index : file.key) {
        const Column& column = file.columns[size_t(index)];
        if (!column.expression.isEmpty() || column.from.headers.size() != 1)
            return {};
        key << column.from.headers;
    }
    return key;
}

} // namespace studio
