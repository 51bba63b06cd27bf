#include "core/run/check.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/read/source_file.h"
#include "core/run/registry.h"
#include "core/target/connection.h"
#include "core/transform/row_pipeline.h"

namespace studio {
namespace {

QJsonObject withSubPlan(const Workspace& workspace, const QJsonObject& json) {
    const bool namesOne = json["subPlan"].isString();
    return {{"import", json},
            {"subPlan", namesOne ? workspace.readSubPlan(json["subPlan"].toString()) : QJsonObject()}};
}

} // namespace

Definition checkDefinition(const Workspace& workspace, const QJsonObject& json) {
    Definition definition = definitionOfSnapshot(withSubPlan(workspace, json));
    addSharedCodes(definition, readOptionalJson(workspace.sharedCodesFile()));
    const Connection connection(workspace, definition.connection);

    // Nothing has asked for a lookup yet, so this fills only those whose values are in the definition.
    Codes codes(definition);
    codes.fill(workspace, {}, {});
    for (const FilePlan& file : definition.files) {
        validateFormat(file.format, placeOf(file.place, "format"));
        const RowPipeline compiled(file, codes, valueRulesOf(file.format, connection.maxDecimalDigits()), {});
    }
    for (const Step& step : definition.postProcessors)
        validateSqlParameters(step, {});
    return definition;
}

Definition checkImport(const Workspace& workspace, const QString& name) {
    Definition definition = checkDefinition(workspace, workspace.readImport(name));
    if (definition.name != name)
        fail(ErrorKind::Definition, "name",
             Text::tr("%1 differs from the file's name, %2.json.").arg(quoted(definition.name), name), "name");
    return definition;
}

void saveImport(const Workspace& workspace, const QJsonObject& json) {
    const Definition definition = checkDefinition(workspace, json);
    saveWholeFile(workspace.importFile(definition.name), formatSettings(json, importSettings(), extensions()));
}

QJsonObject snapshotOf(const Definition& definition) {
    return {{"import", definition.json}, {"subPlan", definition.subPlan}};
}

QJsonObject currentSnapshot(const Workspace& workspace, const QString& name) {
    return withSubPlan(workspace, workspace.readImport(name));
}

QString hashOfSnapshot(const QJsonObject& snapshot) {
    return hashOf(compactJson(snapshot).toStdString()).toHex();
}

Definition definitionOfSnapshot(const QJsonObject& snapshot) {
    return readDefinition(snapshot["import"].toObject(), snapshot["subPlan"].toObject(), extensions());
}

} // namespace studio
