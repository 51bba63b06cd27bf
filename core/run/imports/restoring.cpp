#include "core/run/imports/restoring.h"

#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/registry.h"
#include "core/run/shared_tables.h"

namespace studio {
namespace {

// Null unless the version has a sub-plan that differs from today's.
std::optional<DocumentId> subPlanToRestore(const Workspace& workspace, const QJsonObject& version) {
    const QString name = version["import"]["subPlan"].toString();
    if (name.isEmpty() || attempt([&] { return workspace.readSubPlan(name); }) == version["subPlan"].toObject())
        return std::nullopt;
    return subPlanDocument(name);
}

QJsonObject restoredImport(const Workspace& workspace, const QString& name, const QJsonObject& version) {
    const QJsonObject today = attempt([&] { return workspace.readImport(name); }).value_or(QJsonObject());
    QJsonObject json = withUrlQueryOf(today, version["import"].toObject());
    json["name"] = name;
    json.insert("paused", today["paused"]);
    QJsonObject source = json.take("source").toObject();
    if (source.value("folder") == defaultInboxOf(name))
        source.remove("folder");
    if (!source.isEmpty())
        json["source"] = source;
    // The import that it runs after may have been renamed since.
    QJsonObject schedule = json.value("schedule").toObject();
    if (schedule.contains("import") && today["schedule"]["import"].isString() &&
        !workspace.importNames().contains(schedule.value("import").toString())) {
        schedule["import"] = today["schedule"]["import"];
        json["schedule"] = schedule;
    }
    return json;
}

} // namespace

QStringList importsChangedByRestoring(const Workspace& workspace, const QString& importName, const QString& hash) {
    const auto subPlan = subPlanToRestore(workspace, History(workspace).definition(hash));
    QStringList names = subPlan ? importsMadeOf(workspace, *subPlan) : QStringList();
    names.removeAll(importName);
    return names;
}

void checkRestoringKeepsApart(const Workspace& workspace, const QString& importName, const QString& hash) {
    QJsonObject version = History(workspace).definition(hash);
    version["import"] = restoredImport(workspace, importName, version);
    const Result<Definition> today = attempt([&] { return skimImport(workspace, importName); });
    const QStringList others = importsExposedBy(workspace, definitionOfSnapshot(version), today ? &*today : nullptr);
    if (!others.isEmpty())
        fail(ErrorKind::Usage, {},
             Text::tr(
                 "The table is shared with %1. That version lacks the supplier in the key, or the scope, that keeps "
                 "this import to its own rows, so a load could overwrite or delete theirs. Choose a later "
                 "version, or make the change in Define.")
                 .arg(quotedList(others)));
}

void restoreVersion(const Workspace& workspace, const QString& importName, const QString& hash) {
    const Lock editing = workspace.lockForEditing();
    checkRestoringKeepsApart(workspace, importName, hash);
    History history(workspace);
    const QJsonObject version = history.definition(hash);
    const QJsonObject json = restoredImport(workspace, importName, version);
    const auto subPlan = subPlanToRestore(workspace, version);
    if (!subPlan)
        return saveImport(workspace, json);

    QStringList others = importsChangedByRestoring(workspace, importName, hash);
    const QStringList changed = others + QStringList{importName};
    for (const QString& name : changed)
        keptVersions(workspace, history, name);
    others.removeIf([&](const QString& name) { return !attempt([&] { checkImport(workspace, name); }); });
    checkUnderSubPlan(workspace, json, version["subPlan"].toObject());
    for (const QString& name : others) {
        const auto checked =
            attempt([&] { checkUnderSubPlan(workspace, workspace.readImport(name), version["subPlan"].toObject()); });
        if (!checked)
            fail(ErrorKind::Definition, {},
                 Text::tr("The import %1 shares the sub-plan, and would not work with that version of it: %2")
                     .arg(quoted(name), checked.error().cause));
    }
    workspace.definitions().write(*subPlan,
                                  formatSettings(version["subPlan"].toObject(), subPlanSettings(), extensions()));
    writeImport(workspace, importName, json);
    for (const QString& name : changed)
        keptVersions(workspace, history, name);
}

} // namespace studio
