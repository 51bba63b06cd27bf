#include "core/run/imports/import_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/run/check.h"
#include "core/run/commit/recovery.h"
#include "core/run/imports/old_loads.h"

#include <QJsonArray>

namespace studio {

void failIfNameIsTaken(const Workspace& workspace, History& history, const QString& name) {
    if (workspace.definitions().has(importDocument(name)))
        fail(ErrorKind::Usage, {}, Text::tr("There is already an import named %1.").arg(quoted(name)), "name");
    if (!history.loads(name, 1).empty())
        fail(ErrorKind::Usage, {}, Text::tr("History still has loads of an import named %1.").arg(quoted(name)),
             "name");
}

QStringList dependentsOf(const Workspace& workspace, const QString& name) {
    QStringList names = workspace.importNames();
    names.removeIf([&](const QString& other) {
        return other == name || attempt([&] { return workspace.readImport(other); })
                                        .value_or(QJsonObject())
                                        .value("schedule")["import"] != name;
    });
    return names;
}

void duplicateImport(const Workspace& workspace, const QString& name, const QString& newName) {
    QJsonObject json = workspace.readImport(name);
    const Lock editing = workspace.lockForEditing();
    History history(workspace);
    failIfNameIsTaken(workspace, history, newName);
    json["name"] = newName;
    QJsonObject source = json.take("source").toObject();
    source.remove("folder");
    // The original would never get a file that the copy took off the server.
    if (QJsonObject remote = source.value("remote").toObject(); !remote.isEmpty()) {
        remote.remove("afterLoad");
        remote.remove("moveTo");
        source["remote"] = remote;
    }
    if (!source.isEmpty())
        json["source"] = source;
    if (json.value("schedule")["type"].toString("manual") != "manual")
        json["paused"] = true;
    writeImport(workspace, newName, json);
}

void deleteImport(const Workspace& workspace, const QString& name, const Job& job) {
    workspace.seat().require(Role::Editor);
    if (const QStringList dependents = dependentsOf(workspace, name); !dependents.isEmpty())
        fail(ErrorKind::Usage, {},
             Text::tr("%1 must stay while these imports run after it: %2.").arg(quoted(name), quotedList(dependents)));
    const Lock lock = lockImport(workspace, name, job);
    History history(workspace, job);
    // An import whose database is gone for good can still be deleted.
    attempt([&] { recoverImport(workspace, history, name, job); });
    const QJsonObject json = attempt([&] { return workspace.readImport(name); }).value_or(QJsonObject());
    // The definition goes last, so that after a crash there is still an import to delete.
    removeAllLoads(workspace, history, name);
    for (int index = 0; index < json["files"].toArray().size(); ++index)
        removeFile(workspace.baselineFile(name, index));
    workspace.definitions().remove({DocumentKind::Timetable, name});
    workspace.definitions().remove(importDocument(name));
}

void pauseImport(const Workspace& workspace, const QString& name, bool isPaused) {
    const Lock editing = workspace.lockForEditing();
    QJsonObject json = workspace.readImport(name);
    json.insert("paused", isPaused ? QJsonValue(true) : QJsonValue(QJsonValue::Undefined));
    writeImport(workspace, name, json);
}

} // namespace studio
