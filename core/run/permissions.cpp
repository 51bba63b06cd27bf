#include "core/run/permissions.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/notify/notice_rules.h"
#include "core/run/check.h"
#include "core/source/remote/access.h"
#include "core/source/source.h"
#include "core/target/connection.h"
#include "core/target/connection_settings.h"

#include <QUrl>

namespace studio {
namespace {

// A step's arguments mean the same in whichever extension has them.
Permissions permissionsOfStep(const Workspace& workspace, const Step& step) {
    const auto text = [&](const char* key) { return step.arguments[key].toString(); };
    Permissions all;
    if (step.arguments.contains("command"))
        all << Permission::toRun(textsOf(step.arguments["command"]));
    if (step.arguments.contains("workDirectory"))
        all << Permission::toUse(workspace.path(text("workDirectory")));
    for (const char* key : {"path", "targetFileName"}) {
        if (!text(key).isEmpty())
            all << Permission::toWrite(workspace.path(text(key)));
    }
    if (!text("apiKeyEnv").isEmpty() && !text("baseUrl").isEmpty())
        all << Permission::toSend(text("apiKeyEnv"), QUrl(text("baseUrl")).host());
    return all;
}

Permissions permissionsOfCodes(const Workspace& workspace, const Definition& definition) {
    Permissions all;
    for (const auto* sources : {&definition.lookups, &definition.existences}) {
        for (const CodeSource& source : *sources) {
            if (!source.file.isEmpty())
                all << Permission::toRead(workspace.path(source.file));
        }
    }
    return all;
}

} // namespace

Permissions permissionsToLoad(const Workspace& workspace, const Definition& definition) {
    Permissions all = Connection(workspace, definition.connection).permissions();
    for (const FilePlan* file : definition.entries()) {
        if (const QString variable = file->format["passwordEnv"].toString(); !variable.isEmpty())
            all << Permission::toSend(variable, {});
        for (const Step& step : file->preProcessors)
            all << permissionsOfStep(workspace, step);
    }
    for (const Step& step : definition.postProcessors)
        all << permissionsOfStep(workspace, step);
    if (!definition.operation.onProblem.isEmpty())
        all << Permission::toRun(definition.operation.onProblem);
    return all + permissionsOfCodes(workspace, definition);
}

Permissions permissionsToPickUp(const Workspace& workspace, const Definition& definition) {
    const Operation& operation = definition.operation;
    return Permissions{Permission::toUse(placeOfSource(workspace, operation))} +
           (operation.remote ? permissionsOfRemote(workspace, *operation.remote) : Permissions());
}

Permissions permissionsOf(const Workspace& workspace, const Definition& definition) {
    return permissionsToLoad(workspace, definition) + permissionsToPickUp(workspace, definition);
}

Permissions permissionsOfNotices(const Workspace& workspace) {
    return attempt([&] { return readNoticeRules(workspace).permissions(); }).value_or(Permissions());
}

Permissions permissionsOfWorkspace(const Workspace& workspace) {
    Permissions all = permissionsOfNotices(workspace);
    for (const QString& name : attempt([&] { return connectionNames(workspace); }).value_or(QStringList()))
        attempt([&] { all << Connection(workspace, name).permissions(); });
    for (const QString& name : workspace.importNames())
        attempt([&] { all << permissionsOf(workspace, skimImport(workspace, name)); });
    attempt([&] {
        Definition shared;
        addSharedCodes(shared, workspace.readDocument(sharedCodesDocument));
        all << permissionsOfCodes(workspace, shared);
    });
    return all;
}

bool seesSourceOf(const Workspace& workspace, const Operation& operation) {
    return operation.runOn.isEmpty() || workspace.seat().isAmong(operation.runOn);
}

void requireSeatFor(const Workspace& workspace, const Definition& definition, bool picksUp) {
    if (!workspace.team())
        return;
    Connection(workspace, definition.connection).requireSeat();
    if (picksUp && !seesSourceOf(workspace, definition.operation))
        fail(ErrorKind::Environment, {},
             Text::tr("Only these seats can see the folder of %1: %2. Give this one a file to load instead.")
                 .arg(quoted(definition.name), definition.operation.runOn.join(", ")));
    workspace.seat().require(picksUp ? permissionsOf(workspace, definition) : permissionsToLoad(workspace, definition));
}

} // namespace studio
