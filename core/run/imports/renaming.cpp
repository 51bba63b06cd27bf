#include "core/run/imports/renaming.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/notify/notice_rules.h"
#include "core/run/check.h"
#include "core/run/commit/recovery.h"
#include "core/run/imports/import_files.h"
#include "core/run/run_context.h"

#include <QJsonArray>

namespace studio {
namespace {

// On the new name, with the old one as its text.
const QString renamedFromNote = QStringLiteral("renamed from");

Lock lockRenames(const Workspace& workspace, const Job& job) {
    return workspace.locks().take("renames", job, Text::tr("Waiting for an import to be renamed"));
}

QJsonObject withInside(QJsonObject json, const QString& object, const QString& key, const QString& value) {
    QJsonObject inner = json.value(object).toObject();
    inner.insert(key, value);
    json.insert(object, inner);
    return json;
}

QJsonObject renamedDefinition(const Workspace& workspace, const QString& name, const QString& newName) {
    QJsonObject json = workspace.readImport(name);
    json["name"] = newName;
    return json.value("source")["folder"].toString().isEmpty()
               ? withInside(json, "source", "folder", defaultInboxOf(name))
               : json;
}

// Somebody may have given the new name to another import since the process died.
bool wasDecided(const Workspace& workspace, const QString& name, const QString& newName) {
    if (!workspace.definitions().has(importDocument(name)))
        return true;
    return attempt([&] { return workspace.readImport(newName) == renamedDefinition(workspace, name, newName); })
        .value_or(false);
}

// The old ones stay until the rename is certain.
void copyAppendMarkers(const Workspace& workspace, History& history, const QString& name, const QString& newName,
                       bool keepsOld, const Job& job) {
    QMap<QString, QSet<QString>> kindsByConnection;
    for (const Load& load : history.loadsWithStatus(LoadStatus::Applied, keepsOld ? name : newName)) {
        for (const LoadFile& file : load.files) {
            if (file.policy().appliesAFileOnce())
                kindsByConnection[load.connection] << appendedMarker(file);
        }
    }
    for (const auto [connection, kinds] : kindsByConnection.asKeyValueRange()) {
        const auto stager = Connection(workspace, connection).open(job);
        stager->begin({});
        for (const QString& kind : kinds) {
            QMap<QString, QString> markers;
            for (const QString& marker : stager->markerNames(kind)) {
                const bool isOwn = marker.startsWith(name + '/');
                if (isOwn)
                    markers[newName + marker.mid(name.size())] = stager->marker(kind, marker);
                if (!isOwn || keepsOld)
                    markers[marker] = stager->marker(kind, marker);
            }
            stager->removeMarkers(kind);
            for (const auto [marker, value] : markers.asKeyValueRange())
                stager->setMarker(kind, marker, value);
        }
        stager->commit();
    }
}

// Each step can be done again.
void followNewName(const Workspace& workspace, History& history, const QString& name, const QString& newName,
                   const Job& job) {
    DefinitionStore& definitions = workspace.definitions();
    job.reach("remove the old definition");
    definitions.remove(importDocument(name));
    job.reach("copy the archive");
    workspace.files().copy(archiveKey(name), archiveKey(newName));
    job.reach("rename the history");
    history.inOneStep([&] {
        for (Load& load : history.loads(name)) {
            load.replacePath(workspace.files().pathOf(archiveKey(name)), workspace.files().pathOf(archiveKey(newName)));
            history.save(load);
        }
        history.renameImport(name, newName);
    });
    job.reach("remove the old archive");
    workspace.files().remove(archiveKey(name));
    job.reach("move the timetable");
    if (const auto timetable = definitions.read({DocumentKind::Timetable, name}))
        definitions.write({DocumentKind::Timetable, newName}, *timetable);
    definitions.remove({DocumentKind::Timetable, name});
    // They are only a cache.
    attempt([&] {
        for (int index = 0; index < workspace.readImport(newName)["files"].toArray().size(); ++index)
            renameOver(workspace.baselineFile(name, index), workspace.baselineFile(newName, index));
    });
    job.reach("point the notices at the new name");
    renameInNotices(workspace, name, newName);
    for (const QString& dependent : dependentsOf(workspace, name)) {
        job.reach("point a dependent at the new name");
        writeImport(workspace, dependent, withInside(workspace.readImport(dependent), "schedule", "import", newName));
    }
}

// Null if no document has to be written, as when the rename was alive and has ended meanwhile.
Lock lockToFinishRenames(const Workspace& workspace, History& history) {
    const QMap<QString, QString> renames = history.store().notesOn(renamedFromNote);
    for (const auto [newName, name] : renames.asKeyValueRange()) {
        if (!wasDecided(workspace, name, newName))
            continue;
        if (workspace.seat().role() < Role::Editor)
            fail(ErrorKind::Environment, {},
                 Text::tr("The renaming of %1 to %2 was interrupted. It is finished as soon as an editor opens the "
                          "workspace or runs the import.")
                     .arg(quoted(name), quoted(newName)));
        return workspace.lockForEditing();
    }
    return nullptr;
}

void finishNotedRenames(const Workspace& workspace, History& history, const Job& job) {
    const QMap<QString, QString> renames = history.store().notesOn(renamedFromNote);
    for (const auto [newName, name] : renames.asKeyValueRange()) {
        if (wasDecided(workspace, name, newName))
            followNewName(workspace, history, name, newName, job);
        job.reach("end the rename");
        history.inOneStep([&, &newName = newName] { history.store().setNote(newName, renamedFromNote, {}); });
    }
}

} // namespace

void renameImport(const Workspace& workspace, const QString& name, const QString& newName, const Job& job) {
    workspace.seat().require(Role::Editor);
    History history(workspace, job);
    finishRenames(workspace, history, job);
    failIfNameIsTaken(workspace, history, newName);
    workspace.readImport(name);
    const Lock first = lockImport(workspace, std::min(name, newName), job);
    const Lock second = lockImport(workspace, std::max(name, newName), job);
    const Lock renaming = lockRenames(workspace, job);
    const Lock editing = workspace.lockForEditing();
    finishNotedRenames(workspace, history, job);
    failIfNameIsTaken(workspace, history, newName);
    recoverImport(workspace, history, name, job);
    const QJsonObject json = renamedDefinition(workspace, name, newName);

    job.reach("copy the append markers");
    copyAppendMarkers(workspace, history, name, newName, true, job);
    job.reach("note the rename");
    history.inOneStep([&] { history.store().setNote(newName, renamedFromNote, name); });
    job.reach("write the new definition");
    writeImport(workspace, newName, json);
    finishNotedRenames(workspace, history, job);
    attempt([&] { copyAppendMarkers(workspace, history, name, newName, false, job); });
}

void finishRenameOf(const Workspace& workspace, History& history, const QString& name, const Job& job) {
    const QMap<QString, QString> renames = history.store().notesOn(renamedFromNote);
    if (renames.isEmpty())
        return;
    const auto finished = attempt([&] {
        const Lock renaming = lockRenames(workspace, job);
        const Lock editing = lockToFinishRenames(workspace, history);
        finishNotedRenames(workspace, history, job);
    });
    if (renames.contains(name) || !renames.key(name).isEmpty())
        valueOrFail(finished);
}

void finishRenames(const Workspace& workspace, History& history, const Job& job) {
    finishRenameOf(workspace, history, {}, job);
}

} // namespace studio
