#include "core/run/check.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/definition/sub_plan.h"
#include "core/prepare/pre_processor.h"
#include "core/read/source_file.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/registry.h"
#include "core/target/connection.h"
#include "core/transform/row_pipeline.h"

#include <QJsonArray>

namespace studio {
namespace {

QJsonObject withSubPlan(const Workspace& workspace, const QJsonObject& json) {
    const bool namesOne = json["subPlan"].isString();
    return {{"import", json},
            {"subPlan", namesOne ? workspace.readSubPlan(json["subPlan"].toString()) : QJsonObject()}};
}

void checkChainOfImports(const Workspace& workspace, const Definition& definition) {
    const QString place = "schedule.import";
    QStringList chain{definition.name};
    for (QString earlier = definition.operation.schedule.after; !earlier.isEmpty() && chain.count(earlier) < 2;) {
        chain << earlier;
        if (earlier == definition.name)
            fail(ErrorKind::Definition, place,
                 Text::tr("The imports would start each other in a cycle: %1.").arg(chain.join(Text::tr(" after "))),
                 "import");
        // What else is wrong with the others is theirs to report.
        const auto json = attempt([&] { return workspace.readImport(earlier); });
        if (!json && chain.size() == 2 && !workspace.importNames().contains(earlier))
            fail(ErrorKind::Definition, place, Text::tr("There is no import named %1.").arg(quoted(earlier)), "import");
        earlier = json ? json->value("schedule")["import"].toString() : QString();
    }
}

Definition skimSnapshot(const Workspace& workspace, const QJsonObject& snapshot) {
    Definition definition = definitionOfSnapshot(snapshot);
    checkTimeZone(definition.operation.schedule);
    checkChainOfImports(workspace, definition);
    for (const FilePlan* file : definition.entries()) {
        validateFormat(file->format, placeOf(file->place, "format"));
        validatePreProcessors(*file);
    }
    return definition;
}

Definition withName(Definition definition, const QString& name) {
    if (definition.name != name)
        fail(ErrorKind::Definition, "name",
             Text::tr("%1 differs from the file's name, %2.json.").arg(quoted(definition.name), name), "name");
    return definition;
}

QString hashWithout(QJsonObject snapshot, const QStringList& keys) {
    QJsonObject json = snapshot["import"].toObject();
    for (const QString& key : keys)
        json.remove(key);
    snapshot["import"] = json;
    return hashOf(compactJson(snapshot).toStdString()).toHex();
}

// A format's settings stay, since one that is left out is detected.
QJsonObject withoutDefaults(const QJsonObject& object, const Settings& settings) {
    QJsonObject plain;
    for (const Setting& setting : settings) {
        const auto inner = [&](const QJsonValue& value) -> QJsonValue {
            const bool hasSettings =
                value.isObject() && setting.type != SettingType::Format && setting.type != SettingType::ScalarMap;
            if (!hasSettings)
                return value;
            QJsonObject kept =
                withoutDefaults(value.toObject(), settingsInside(setting, value.toObject(), extensions()));
            if (setting.type == SettingType::Steps)
                kept["type"] = value["type"];
            return kept;
        };
        QJsonValue value = inner(object[setting.key]);
        if (value.isArray()) {
            QJsonArray entries;
            for (const QJsonValue entry : value.toArray())
                entries << inner(entry);
            value = entries;
        }
        if (value != setting.fallback && value != QJsonArray() && value != QJsonObject())
            plain[setting.key] = value;
    }
    return plain;
}

QJsonObject meaningOf(const QJsonObject& snapshot) {
    // An entry's default may override its sub-plan's choice, so they are merged first.
    QJsonObject subPlan = snapshot["subPlan"].toObject();
    const QJsonObject shared = subPlan.take("file").toObject();
    QJsonObject json = snapshot["import"].toObject();
    QJsonArray files;
    for (const QJsonValue file : json["files"].toArray())
        files << withInherited(file.toObject(), shared);
    json["files"] = files;
    json = withoutDefaults(json, importSettings());
    json.remove("name");
    for (const Setting& setting : operationSettings())
        json.remove(setting.key);
    // Beside a sub-plan, even the default connection is a choice.
    if (!snapshot["subPlan"]["connection"].isUndefined())
        json["connection"] = snapshot["import"]["connection"];
    return {{"import", json}, {"subPlan", withoutDefaults(subPlan, subPlanSettings())}};
}

} // namespace

Definition checkDefinition(const Workspace& workspace, const QJsonObject& json) {
    return checkUnderSubPlan(workspace, json, withSubPlan(workspace, json).value("subPlan").toObject());
}

Definition checkUnderSubPlan(const Workspace& workspace, const QJsonObject& json, const QJsonObject& subPlan) {
    Definition definition = skimSnapshot(workspace, {{"import", json}, {"subPlan", subPlan}});
    addSharedCodes(definition, workspace.readDocument(sharedCodesDocument));
    const Connection connection(workspace, definition.connection);

    // Nothing has asked for a lookup yet, so this fills only those whose values are in the definition.
    Codes codes(definition);
    codes.fill(workspace, {}, {});
    for (const FilePlan& file : definition.files)
        const RowPipeline compiled(file, codes, valueRulesOf(file.format, connection.maxDecimalDigits()), {});
    for (const Step& step : definition.postProcessors)
        validateSqlParameters(step, {});
    return definition;
}

Definition checkImport(const Workspace& workspace, const QString& name) {
    return withName(checkDefinition(workspace, workspace.readImport(name)), name);
}

Definition skimImport(const Workspace& workspace, const QString& name) {
    return withName(skimSnapshot(workspace, currentSnapshot(workspace, name)), name);
}

void saveImport(const Workspace& workspace, const QJsonObject& json) {
    writeKeepingVersions(workspace, importDocument(checkDefinition(workspace, json).name),
                         formatSettings(json, importSettings(), extensions()));
}

void writeImport(const Workspace& workspace, const QString& name, const QJsonObject& json) {
    workspace.definitions().write(importDocument(name), formatSettings(json, importSettings(), extensions()));
}

QJsonObject snapshotOf(const Definition& definition) {
    return {{"import", definition.json}, {"subPlan", definition.subPlan}};
}

QJsonObject currentSnapshot(const Workspace& workspace, const QString& name) {
    return withSubPlan(workspace, workspace.readImport(name));
}

QString hashOfSnapshot(const QJsonObject& snapshot) {
    return hashWithout(snapshot, {"paused"});
}

QString hashOfRules(const Definition& definition) {
    return hashWithout(snapshotOf(definition), {"name", "source", "schedule", "paused"});
}

bool hasAnotherMeaning(const Workspace& workspace, const QString& name, const QJsonObject& snapshot) {
    return attempt([&] {
               return currentSnapshot(workspace, name) != snapshot &&
                      meaningOf(snapshotOf(checkImport(workspace, name))) != meaningOf(snapshot);
           })
        .value_or(false);
}

Definition definitionOfLoad(const Workspace& workspace, History& history, const Load& load) {
    Definition definition = definitionOfSnapshot(history.definition(load.definitionHash));
    definition.name = load.importName;
    // Most loads use none, and one that does says so when it compiles its rules.
    attempt([&] { addSharedCodes(definition, workspace.readDocument(sharedCodesDocument)); });
    return definition;
}

Definition definitionOfSnapshot(const QJsonObject& snapshot) {
    return readDefinition(snapshot["import"].toObject(), snapshot["subPlan"].toObject(), extensions());
}

} // namespace studio
