// init, check, extensions and schema.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/json_schema.h"
#include "core/definition/schema.h"
#include "core/infer/proposal.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "core/run/rehearsal.h"
#include "core/run/shared_tables.h"

#include <QFile>
#include <QJsonDocument>

namespace studio::cli {
namespace {

Exit init(const Invocation& call) {
    if (!call.parser.isSet("name"))
        fail(ErrorKind::Usage, {}, Text::tr("Give the new import a name with --name."));
    const QString name = call.parser.value("name");
    const QString path = call.workspace.definitions().placeOf(importDocument(name));
    const auto failIfItExists = [&] {
        if (call.workspace.definitions().has(importDocument(name)))
            fail(ErrorKind::Input, path, Text::tr("This import already exists. Edit it, or choose another name."));
    };
    failIfItExists();
    const Proposal proposal = proposeDefinition(
        {.path = call.arguments[0], .name = name, .key = call.list("key"), .format = call.formatOptions()}, call.job);
    Lock editing = call.workspace.lockForEditing();
    failIfItExists();
    saveImport(call.workspace, proposal.definition);
    editing.reset();
    const Definition definition = checkImport(call.workspace, name);
    for (const QString& note : proposal.notes + sharedTableWarnings(call.workspace, definition))
        printMessage(note);

    const FilePlan& file = definition.files.front();
    TextTable table({Text::tr("column"), Text::tr("type"), Text::tr("from"), {}});
    for (const Column& column : file.columns) {
        const bool isKey = std::ranges::count(file.key, file.columnIndex(column.name)) > 0;
        table.addRow({column.name, nameOf(column.type),
                      column.from.position > 0 ? QString::number(column.from.position) : column.from.headers.join(", "),
                      isKey ? Text::tr("key") : QString()});
    }
    return call.answer(proposal.definition, Text::tr("Wrote %1").arg(path) + '\n' + table.text());
}

QJsonObject checkOne(const Invocation& call, const QString& name) {
    const Definition definition = checkImport(call.workspace, name);
    for (const QString& warning : sharedTableWarnings(call.workspace, definition))
        printMessage(warning);
    QJsonObject json{{"import", definition.name}, {"valid", true}};
    if (!call.parser.isSet("database") && !call.parser.isSet("all"))
        return json;
    const Rehearsal rehearsal = rehearseImport(call.workspace, definition, call.job);
    for (const QString& caution : rehearsal.cautions)
        printMessage(name + ": " + caution);
    if (!rehearsal.creates.isEmpty())
        printMessage(Text::tr("A load of %1 would first run:").arg(name) + '\n' + rehearsal.creates.join(";\n") + ';');
    json["creates"] = QJsonArray::fromStringList(rehearsal.creates);
    return json;
}

Exit check(const Invocation& call) {
    if (call.arguments.isEmpty() != call.parser.isSet("all"))
        fail(ErrorKind::Usage, {}, Text::tr("Name an import, or give --all."));
    if (!call.arguments.isEmpty())
        return call.answer(checkOne(call, call.arguments[0]), Text::tr("%1 is valid.").arg(call.arguments[0]));
    QJsonArray all;
    QStringList lines;
    Exit exit = Exit::Done;
    for (const QString& name : call.workspace.importNames()) {
        const Result<QJsonObject> checked = attempt([&] { return checkOne(call, name); });
        call.job.stopIfCancelled();
        all << (checked ? *checked
                        : QJsonObject{{"import", name}, {"valid", false}, {"reason", checked.error().message()}});
        lines << (checked ? Text::tr("%1 is valid.") : Text::tr("%1 would fail.")).arg(name);
        if (!checked) {
            printMessage(name + ": " + checked.error().message());
            exit = Exit::Failed;
        }
    }
    call.answer(all, lines.join('\n'));
    return exit;
}

Exit listExtensions(const Invocation& call) {
    QJsonArray all;
    TextTable table({Text::tr("kind"), Text::tr("id"), Text::tr("description")});
    for (const Descriptor& extension : extensions()) {
        const QJsonObject json = extension.toJson();
        all << json;
        table.addRow({json["kind"].toString(), extension.id, extension.description});
    }
    return call.answer(all, table.text());
}

Exit printSchema(const Invocation& call) {
    const QJsonObject schema = jsonSchemaOf(Text::tr("A definition of Import Studio"), importSettings(), extensions());
    return call.answer(schema, QString::fromUtf8(QJsonDocument(schema).toJson()).trimmed());
}

} // namespace

Commands definitionCommands() {
    return {
        {"init",
         {"FILE"},
         Text::tr("Write a new definition from a sample file.\nIt reads every row, and picks a type only if every "
                  "value fits."),
         {{"name", Text::tr("The import's name. Required."), "NAME"},
          {"key", Text::tr("The headers that tell one row from another. Proposed if left out."), "A,B"},
          formatOption()},
         init},
        {"check",
         {"[NAME]"},
         Text::tr("Validate a definition."),
         {{"database", Text::tr("Also connect, and try its tables, privileges, lookups and SQL. Nothing is written.")},
          {"all", Text::tr("Check every import, and its database.")}},
         check},
        {"extensions", {}, Text::tr("List the formats, manipulators and processors."), {}, listExtensions},
        {"schema", {}, Text::tr("Print the JSON Schema of definitions, for an editor."), {}, printSchema}};
}

} // namespace studio::cli
