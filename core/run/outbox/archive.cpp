#include "core/run/outbox/archive.h"

#include "core/base/files.h"
#include "core/history/problem_writer.h"
#include "core/history/source_files.h"

#include <QDir>

namespace studio {
namespace {

void saveFilePlaces(History& history, const Load& load) {
    history.amend(load.id, [&](Load& stored) { stored.copyFilePlaces(load); });
}

void archiveSource(const Workspace& workspace, History& history, Load& load, LoadSource& source, const Job& job) {
    const QString archived = workspace.archiveFolder(load.importName) + '/' + QString::number(load.id) + '/' +
                             QFileInfo(source.path).fileName();
    // The supplier may have sent the next file under the same name.
    if (stampOf(QFileInfo(source.path)) == source.stamp || isUnchanged(source)) {
        job.reach("archive the file");
        moveFile(source.path, archived);
        job.reach("return from archiving");
    }
    if (!QFileInfo::exists(archived))
        return history.log(load.id,
                           Text::tr("%1 was replaced or removed before it could be archived.").arg(source.path));
    history.log(load.id, Text::tr("Archived the file as %1.").arg(archived));
    load.replacePath(QString(source.path), archived);
}

void makeHandOff(History& history, const Load& load, const HandOff& handOff, const Job& job) {
    if (!QFileInfo::exists(handOff.hiddenPath))
        return;
    if (QFileInfo::exists(handOff.path))
        fail(ErrorKind::Environment, handOff.path,
             Text::tr("The delta of load %1 waits until this file has been taken.").arg(load.id), "targetFileName");
    job.reach("hand off the file");
    renameOver(handOff.hiddenPath, handOff.path);
    makeDurable(QFileInfo(handOff.path).path());
    history.log(load.id, Text::tr("Handed on the delta as %1.").arg(handOff.path));
}

void moveFilesOf(const Workspace& workspace, History& history, Load& load, const Job& job) {
    if (!load.hasFilesToMove || load.status == LoadStatus::Running || !load.pending.isEmpty())
        return;
    for (LoadSource& source : load.sources) {
        if (!source.isInInbox || load.deservesRetry())
            continue;
        archiveSource(workspace, history, load, source, job);
        source.isInInbox = false;
        saveFilePlaces(history, load);
    }
    if (load.isWaiting() && !load.handOffs.empty())
        return;
    for (const HandOff& handOff : load.handOffs) {
        if (load.status == LoadStatus::Applied)
            makeHandOff(history, load, handOff, job);
        else
            removeFile(handOff.hiddenPath);
    }
    load.hasFilesToMove = false;
    saveFilePlaces(history, load);
}

void removeLoads(const Workspace& workspace, History& history, const std::vector<Load>& loads) {
    QList<qint64> ids;
    for (const Load& load : loads)
        ids << load.id;
    // A rerun shares its file with the load that took it.
    const QSet<QString> stillUsed = loads.empty() ? QSet<QString>() : history.sourcePathsExceptOf(ids);
    const QString archive = workspace.archiveFolder() + '/';
    for (const Load& load : loads) {
        for (const LoadSource& source : load.sources) {
            if (!source.path.startsWith(archive) || stillUsed.contains(source.path))
                continue;
            removeFile(source.path);
            QDir().rmdir(QFileInfo(source.path).path());
        }
        for (const HandOff& handOff : load.handOffs)
            removeFile(handOff.hiddenPath);
        QDir(workspace.loadFolder(load.id)).removeRecursively();
        SqliteTransaction transaction(history.database());
        removeProblems(history, load.id);
        history.remove(load.id);
        transaction.commit();
    }
}

} // namespace

void moveLeftFiles(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    std::vector<Load> loads = history.loadsWithFilesToMove();
    std::ranges::reverse(loads);
    for (Load& load : loads) {
        if (load.importName == importName)
            moveFilesOf(workspace, history, load, job);
    }
}

void finishMovingFiles(const Workspace& workspace, History& history, Load& load, const Job& job) {
    const auto moved = attempt([&] { moveLeftFiles(workspace, history, load.importName, job); });
    attempt([&] {
        load.copyFilePlaces(history.load(load.id));
        if (!moved)
            history.log(load.id, moved.error().message());
    });
    if (!moved && !load.errorKind && load.status == LoadStatus::Applied)
        load.noteError(
            {.kind = ErrorKind::Environment,
             .cause =
                 Text::tr("The load was applied, but a file could not be moved. %1").arg(moved.error().message())});
}

void removeOldLoads(const Workspace& workspace, History& history, const QString& importName, double keepDays,
                    const Job& job) {
    std::vector<Load> old =
        history.loadsStartedBefore(importName, job.now().addSecs(-qRound64(keepDays * 24 * 60 * 60)));
    if (old.empty())
        return;
    // The last load with deletes tells new bad rows from known ones.
    const QList<qint64> kept{history.latestLoad(importName), history.lastApplied(importName).load,
                             history.lastAppliedWithDeletes(importName)};
    std::erase_if(old, [&](const Load& load) {
        return kept.contains(load.id) || load.isWaiting() || load.status == LoadStatus::Running ||
               load.hasFilesToMove || !load.pending.isEmpty();
    });
    removeLoads(workspace, history, old);
}

void removeAllLoads(const Workspace& workspace, History& history, const QString& importName) {
    removeLoads(workspace, history, history.loads(importName));
}

} // namespace studio
