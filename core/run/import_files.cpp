#include "core/run/import_files.h"

#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/history/source_files.h"
#include "core/run/check.h"
#include "core/run/commit/recovery.h"
#include "core/run/outbox/archive.h"
#include "core/run/registry.h"
#include "core/run/run_context.h"

#include <QDir>
#include <QJsonArray>

namespace studio {
namespace {

// Unchecked, so that an import with a fault can be paused or renamed too.
void writeImport(const Workspace& workspace, const QString& name, const QJsonObject& json) {
    saveWholeFile(workspace.importFile(name), formatSettings(json, importSettings(), extensions()));
}

void setInside(QJsonObject& json, const QString& object, const QString& key, const QJsonValue& value) {
    QJsonObject inner = json.value(object).toObject();
    inner.insert(key, value);
    json.insert(object, inner.isEmpty() ? QJsonValue(QJsonValue::Undefined) : inner);
}

void failIfNameIsTaken(const Workspace& workspace, History& history, const QString& name) {
    if (QFile::exists(workspace.importFile(name)))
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

// For an edit that changes nothing that the waiting loads were staged under.
void rewriteKeepingLoads(const Workspace& workspace, History& history, const QString& name, const QJsonObject& json) {
    writeImport(workspace, name, json);
    for (const Load& load : history.waitingLoads(name)) {
        const QJsonObject snapshot = currentSnapshot(workspace, name);
        history.keepDefinition(hashOfSnapshot(snapshot), snapshot);
        history.amend(load.id, [&](Load& stored) { stored.definitionHash = hashOfSnapshot(snapshot); });
    }
}

// The old ones stay until the rename is certain.
void copyAppendMarkers(const Workspace& workspace, History& history, const QString& name, const QString& newName,
                       bool keepsOld, const Job& job) {
    QMap<QString, QSet<QString>> kindsByConnection;
    for (const Load& load : history.loadsWithStatus(LoadStatus::Applied, keepsOld ? name : newName)) {
        for (const LoadFile& file : load.files) {
            if (file.mode == Mode::Append)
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

// Its baselines and its timetable, which need not exist.
QStringList stateFilesOf(const Workspace& workspace, const QString& name, const QJsonObject& json) {
    QStringList paths{workspace.timetableFile(name)};
    for (int index = 0; index < json["files"].toArray().size(); ++index)
        paths << workspace.baselineFile(name, index);
    return paths;
}

} // namespace

void renameImport(const Workspace& workspace, const QString& name, const QString& newName, const Job& job) {
    History history(workspace, job);
    failIfNameIsTaken(workspace, history, newName);
    const QStringList dependents = dependentsOf(workspace, name);
    QStringList locked = dependents + QStringList{name, newName};
    locked.sort();
    std::vector<FileLock> locks;
    for (const QString& one : locked) {
        locks.push_back(lockImport(workspace, one, job));
        recoverImport(workspace, history, one, job);
    }
    QJsonObject json = workspace.readImport(name);
    failIfNameIsTaken(workspace, history, newName);
    moveLeftFiles(workspace, history, name, job);
    copyAppendMarkers(workspace, history, name, newName, true, job);

    // Until the last write the file's name and its "name" differ, so a half-renamed import cannot run.
    renameOver(workspace.importFile(name), workspace.importFile(newName));
    const QString archive = workspace.archiveFolder(name);
    const QString newArchive = workspace.archiveFolder(newName);
    const bool hasArchiveMoved = QDir().rename(archive, newArchive);
    history.renameImport(name, newName, [&](Load& load) {
        if (hasArchiveMoved)
            load.replacePath(archive, newArchive);
    });
    const QStringList newPaths = stateFilesOf(workspace, newName, json);
    for (qsizetype index = 0; const QString& path : stateFilesOf(workspace, name, json))
        attempt([&] { renameOver(path, newPaths[index++]); });
    json["name"] = newName;
    if (json.value("source")["folder"].toString().isEmpty())
        setInside(json, "source", "folder", defaultInboxOf(name));
    rewriteKeepingLoads(workspace, history, newName, json);

    for (const QString& dependent : dependents) {
        QJsonObject other = workspace.readImport(dependent);
        setInside(other, "schedule", "import", newName);
        rewriteKeepingLoads(workspace, history, dependent, other);
    }
    attempt([&] { copyAppendMarkers(workspace, history, name, newName, false, job); });
}

void duplicateImport(const Workspace& workspace, const QString& name, const QString& newName) {
    QJsonObject json = workspace.readImport(name);
    History history(workspace);
    failIfNameIsTaken(workspace, history, newName);
    json["name"] = newName;
    setInside(json, "source", "folder", QJsonValue::Undefined);
    if (json.value("schedule")["type"].toString("manual") != "manual")
        json["paused"] = true;
    writeImport(workspace, newName, json);
}

void deleteImport(const Workspace& workspace, const QString& name, const Job& job) {
    if (const QStringList dependents = dependentsOf(workspace, name); !dependents.isEmpty())
        fail(ErrorKind::Usage, {},
             Text::tr("%1 must stay while these imports run after it: %2.").arg(quoted(name), quotedList(dependents)));
    const FileLock lock = lockImport(workspace, name, job);
    History history(workspace, job);
    // An import whose database is gone for good can still be deleted.
    attempt([&] { recoverImport(workspace, history, name, job); });
    const QJsonObject json = attempt([&] { return workspace.readImport(name); }).value_or(QJsonObject());
    removeFile(workspace.importFile(name));
    removeAllLoads(workspace, history, name);
    QDir().rmdir(workspace.archiveFolder(name));
    for (const QString& path : stateFilesOf(workspace, name, json))
        removeFile(path);
}

void pauseImport(const Workspace& workspace, const QString& name, bool isPaused) {
    QJsonObject json = workspace.readImport(name);
    json.insert("paused", isPaused ? QJsonValue(true) : QJsonValue(QJsonValue::Undefined));
    writeImport(workspace, name, json);
}

} // namespace studio
