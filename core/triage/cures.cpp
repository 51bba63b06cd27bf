#include "core/triage/cures.h"

#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/edit/inheritance.h"
#include "core/edit/value_cures.h"
#include "core/run/check.h"
#include "core/transform/source_fields.h"

namespace studio {
namespace {

void saveUnlessEdited(const Workspace& workspace, const QJsonObject& snapshot, const DefinitionEdit& edit) {
    const Lock editing = workspace.lockForEditing();
    const QJsonObject original = snapshot["import"].toObject();
    if (currentSnapshot(workspace, WrittenImport(original).name().text()) != snapshot)
        fail(ErrorKind::Usage, {}, Text::tr("The definition has changed meanwhile. Choose the row again."));
    saveImport(workspace, Inheritance(snapshot["subPlan"].toObject()).edited(original, edit));
}

void saveSharedCodes(const Workspace& workspace, const DefinitionEdit& edit) {
    const Lock editing = workspace.lockForEditing();
    const QJsonObject shared = edited(workspace.readDocument(sharedCodesDocument), edit);
    workspace.definitions().write(sharedCodesDocument, formatSettings(shared, sharedCodeSettings(), {}));
}

Cure savedCure(const Workspace& workspace, const Definition& definition, const ValueCure& cure) {
    const auto save = [workspace, original = snapshotOf(definition), cure](const QString& answer) {
        if (cure.editsSharedCodes)
            saveSharedCodes(workspace, cure.edit(answer));
        else
            saveUnlessEdited(workspace, original, cure.edit(answer));
    };
    return {cure.label, cure.question, save, cure.needsApproval};
}

} // namespace

Cure cureByEdit(const QString& label, const Workspace& workspace, const Definition& definition,
                const DefinitionEdit& edit) {
    return {label, {}, [workspace, original = snapshotOf(definition), edit](const QString&) {
                saveUnlessEdited(workspace, original, edit);
            }};
}

std::vector<Cure> curesFor(const Workspace& workspace, const Load& load, const Problem& problem) {
    const Definition definition = checkImport(workspace, load.importName);
    const LoadFile& loaded = load.files[size_t(problem.fileIndex)];
    const auto file = std::ranges::find(definition.files, loaded.table, &FilePlan::table);
    const int index = file == definition.files.end() ? -1 : file->columnIndex(problem.column);
    if (index < 0)
        return {};
    const QString text = problem.fields.value(findField(file->columns[size_t(index)].from, loaded.headers));
    std::vector<Cure> cures;
    for (const ValueCure& cure : valueCuresFor(definition, *file, problem.column, text))
        cures.push_back(savedCure(workspace, definition, cure));
    return cures;
}

} // namespace studio
