// share, join, get, put, backup, allow, runners and roles.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/run/check.h"
#include "core/run/permissions.h"
#include "core/schedule/presence.h"
#include "core/store/team/store_schema.h"
#include "core/team/backup.h"
#include "core/team/exchange.h"
#include "core/team/share.h"

#include <QJsonArray>

namespace studio::cli {
namespace {

// All of it is SQL or a comment, so that it can be given to psql.
QString rolesText() {
    return "-- " + Text::tr("For the server's administrator, in the store's database:") + '\n' +
           roleStatements().join('\n') + "\n-- " +
           Text::tr("Then, for each person and each runner: %1").arg("GRANT import_studio_operator TO name");
}

void failUnlessSeat(const Invocation& call) {
    if (!call.workspace.team())
        fail(ErrorKind::Usage, call.workspace.folder(), Text::tr("This workspace is not shared with a team."));
}

Exit share(const Invocation& call) {
    const Shared shared = shareWorkspace(call.workspace, call.arguments[0], call.job);
    printMessage(
        Text::tr("Shared in %1. Imports: %2. Loads: %3. Others join with a copy of %4.")
            .arg(shared.store, grouped(shared.imports), grouped(shared.loads), call.workspace.path("store.json")));
    for (const QString& caution : shared.cautions)
        printMessage(caution);
    return call.answer(QJsonObject{{"store", shared.store},
                                   {"imports", shared.imports},
                                   {"loads", shared.loads},
                                   {"cautions", QJsonArray::fromStringList(shared.cautions)},
                                   {"grants", QJsonArray::fromStringList(roleStatements())}},
                       rolesText());
}

Exit join(const Invocation& call) {
    QJsonObject own;
    if (call.parser.isSet("user"))
        own["user"] = call.parser.value("user");
    if (call.parser.isSet("password-env")) {
        own["passwordEnv"] = call.parser.value("password-env");
        own["passwordInKeychain"] = QJsonValue::Null;
    }
    const Workspace joined = joinTeam(call.workspace.folder(), call.arguments[0], own);
    const QString role = nameOf(joined.seat().role());
    return call.answer(QJsonObject{{"seat", Seat::name()}, {"role", role}},
                       Text::tr("Joined as %1, with the role %2.").arg(joined.seat().person(), role));
}

QCommandLineOption kindOption() {
    return {"kind", Text::tr("One of %1. Default: import").arg(editedKinds().keys().join(", ")), "KIND"};
}

DocumentKind askedKind(const Invocation& call) {
    const QString kind = call.parser.isSet("kind") ? call.parser.value("kind") : "import";
    if (!editedKinds().contains(kind))
        fail(ErrorKind::Usage, "--kind",
             Text::tr("%1 must be one of %2.").arg(quoted(kind), quotedList(editedKinds().keys())));
    return editedKinds()[kind];
}

Exit get(const Invocation& call) {
    const DocumentId id{askedKind(call), call.arguments.value(0)};
    if (documentPath({id.kind}).contains('/') == id.name.isEmpty())
        fail(ErrorKind::Usage, {}, Text::tr("An import or a sub-plan needs its NAME, and the other kinds have none."));
    if (!id.name.isEmpty())
        validateImportName(id.name, {});
    const QByteArray bytes = getDocument(call.workspace, id);
    // A faulty one is printed too, so that it can be mended. Its numbers keep all their digits.
    if (call.wantsJson)
        parseJsonObject(bytes, documentPath(id));
    printLine(QString::fromUtf8(bytes.endsWith('\n') ? bytes.chopped(1) : bytes));
    return Exit::Done;
}

Exit put(const Invocation& call) {
    const DocumentId id = putDocument(call.workspace, askedKind(call), call.arguments[0], call.parser.isSet("force"));
    if (id.kind == DocumentKind::Import) {
        if (const auto usable = attempt([&] {
                call.workspace.seat().require(permissionsOf(call.workspace, checkImport(call.workspace, id.name)));
            });
            !usable)
            printMessage(usable.error().message());
    }
    return call.answer(QJsonObject{{"stored", documentPath(id)}, {"name", id.name}},
                       Text::tr("Stored %1.").arg(documentPath(id)));
}

Exit backup(const Invocation& call) {
    backUpWorkspace(call.workspace, call.arguments[0], call.job);
    const QString folder = Workspace(call.arguments[0]).folder();
    return call.answer(QJsonObject{{"folder", folder}}, Text::tr("Wrote %1").arg(folder));
}

Exit allow(const Invocation& call) {
    failUnlessSeat(call);
    Seat& seat = call.workspace.seat();
    const Permissions missing = seat.missingAmong(
        call.arguments.isEmpty() ? permissionsOfWorkspace(call.workspace)
                                 : permissionsOf(call.workspace, checkImport(call.workspace, call.arguments[0])));
    QStringList deeds;
    for (const Permission& permission : missing) {
        if (seat.judge(permission) == Seat::Verdict::Forbidden)
            seat.require({permission});
        deeds << withoutControls(permission.describe());
    }
    const bool allows = call.parser.isSet("yes") && !missing.isEmpty();
    if (allows)
        seat.allow(missing);
    const QString heading = deeds.isEmpty() ? Text::tr("This seat allows all that is needed.")
                            : allows        ? Text::tr("Definitions may now:")
                                            : Text::tr("With --yes, this seat would let definitions:");
    return call.answer(QJsonObject{{allows ? "allowed" : "missing", QJsonArray::fromStringList(deeds)}},
                       (QStringList{heading} + deeds).join("\n  "));
}

Exit listRunners(const Invocation& call) {
    failUnlessSeat(call);
    QJsonArray all;
    TextTable table({Text::tr("seat"), Text::tr("user"), Text::tr("kind"), Text::tr("last seen"), Text::tr("doing")});
    for (const TeamRunner& runner : teamRunnersOf(call.workspace)) {
        const QString seat = Seat::nameIn(runner.seatId);
        const QString kind = runner.isService ? serviceDuty : windowDuty;
        const QStringList imports = importsInHandOf(runner);
        all << QJsonObject{{"seat", seat},
                           {"user", runner.user},
                           {"kind", kind},
                           {"alive", runner.isAlive},
                           {"lastSeen", runner.lastSeen.toString(Qt::ISODate)},
                           {"imports", QJsonArray::fromStringList(imports)}};
        table.addRow({seat, runner.user, kind, runner.lastSeen.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"),
                      !runner.isAlive     ? Text::tr("gone")
                      : imports.isEmpty() ? Text::tr("waiting")
                                          : imports.join(", ")});
    }
    return call.answer(all, table.text());
}

Exit showRoles(const Invocation& call) {
    failUnlessSeat(call);
    const QString role = nameOf(call.workspace.seat().role());
    printMessage(Text::tr("%1 has the role %2.").arg(call.workspace.seat().person(), role));
    return call.answer(QJsonObject{{"role", role}, {"grants", QJsonArray::fromStringList(roleStatements())}},
                       rolesText());
}

} // namespace

Commands teamCommands() {
    return {
        {"get", {"[NAME]"}, Text::tr("Print a definition, to edit it and put it back."), {kindOption()}, get},
        {"put",
         {"FILE"},
         Text::tr("Check a definition and store it.\nIt replaces only the version that this seat last got or put."),
         {{"force", Text::tr("Replace it, whoever has edited it.")}, kindOption()},
         put},
        {"backup", {"FOLDER"}, Text::tr("Copy the workspace, while it runs, into an empty folder."), {}, backup},
        {"share",
         {"CONNECTION"},
         Text::tr(
             "Move the workspace into a PostgreSQL database, for a team.\nIt prints the SQL that creates the roles."),
         {},
         share},
        {"join",
         {"STORE_JSON"},
         Text::tr("Make an empty folder a seat of a team.\nThe seat allows what that file allows."),
         {{"user", Text::tr("Log in to the store as this user, and not as the file's."), "NAME"},
          {"password-env", Text::tr("The environment variable that holds the password."), "VARIABLE"}},
         join},
        {"allow",
         {"[NAME]"},
         Text::tr("List the programs, secrets and folders that an import, or any, needs of this seat."),
         {{"yes", Text::tr("Allow them.")}},
         allow},
        {"runners", {}, Text::tr("List a team's runners, and what each is doing."), {}, listRunners},
        {"roles", {}, Text::tr("Show your role in a team, and the SQL that creates the roles."), {}, showRoles}};
}

} // namespace studio::cli
