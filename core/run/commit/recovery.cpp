#include "core/run/commit/recovery.h"

#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/run/check.h"
#include "core/run/commit/commit.h"
#include "core/run/outbox/archive.h"

#include <QSet>

namespace studio {
namespace {

QString importLockFile(const Workspace& workspace, const QString& importName) {
    return workspace.lockFile("import " + importName);
}

void recoverLoad(const Workspace& workspace, History& history, Load& load, const Job& job) {
    if (!load.pending.isEmpty() && wasCommitted(workspace, history, load, job)) {
        history.log(load.id, Text::tr("The program stopped after the commit. What was left is finished now."));
        return finishCommit(workspace, history, load, job);
    }
    const QString reason = Text::tr("The program stopped before the commit, so no row was changed.");
    history.log(load.id, reason);
    if (load.status == LoadStatus::Running) {
        transition(load, LoadStatus::Interrupted);
        load.noteError({.kind = ErrorKind::Environment, .cause = reason});
    }
    recordOutcome(workspace, history, load);
}

// An approval that died may have left a later generation of a staged file, and the rows that it found refused.
bool hasAbandonedRevision(const Workspace& workspace, Load load) {
    for (size_t index = 0; index < load.files.size(); ++index) {
        ++load.files[index].generation;
        if (QFile::exists(stagedFileOf(workspace, load, index)))
            return true;
    }
    return false;
}

void recoverWaitingLoads(const Workspace& workspace, History& history, const QString& importName) {
    for (const Load& load : history.waitingLoads(importName)) {
        if (hasAbandonedRevision(workspace, load)) {
            settleRefusedRows(history, load);
            tidyLoadFolder(workspace, load);
        }
        const auto hash = attempt([&] { return hashOfSnapshot(currentSnapshot(workspace, load.importName)); });
        // A file that cannot be read just now has not been edited.
        if (hash ? *hash == load.definitionHash : hash.error().kind == ErrorKind::Environment)
            continue;
        history.supersede(load.id, Text::tr("The definition was edited after this load was staged."));
        tidyLoadFolder(workspace, history.load(load.id));
    }
}

} // namespace

FileLock lockImport(const Workspace& workspace, const QString& importName, const Job& job) {
    return FileLock::take(importLockFile(workspace, importName), job,
                          Text::tr("Waiting for another run of this import"));
}

void recoverImport(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    for (Load& load : history.unsettledLoads()) {
        if (load.importName == importName)
            recoverLoad(workspace, history, load, job);
    }
    recoverWaitingLoads(workspace, history, importName);
    // If this fails, the next pickup says why.
    attempt([&] { moveLeftFiles(workspace, history, importName, job); });
}

void recoverWorkspace(const Workspace& workspace, History& history, const Job& job) {
    QSet<QString> names;
    for (const Load& load : history.unsettledLoads())
        names << load.importName;
    for (const Load& load : history.waitingLoads())
        names << load.importName;
    for (const Load& load : history.loadsWithFilesToMove())
        names << load.importName;
    for (const QString& name : names) {
        attempt([&] {
            if (const auto lock = FileLock::tryToTake(importLockFile(workspace, name)))
                recoverImport(workspace, history, name, job);
        });
    }
}

} // namespace studio
