#include "core/run/commit/recovery.h"

#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/run/check.h"
#include "core/run/commit/commit.h"
#include "core/run/commit/fence.h"
#include "core/run/commit/outcome.h"
#include "core/run/imports/renaming.h"

#include <QDeadlineTimer>
#include <QSet>

namespace studio {
namespace {

void recoverLoad(const Workspace& workspace, History& history, Load& load, const Job& job) {
    if (load.pending && wasCommitted(workspace, history, load, job)) {
        history.log(load.id, Text::tr("The program stopped after the commit."));
        return finishCommit(workspace, history, load, job);
    }
    // A seat that is only frozen still keeps other loads off the tables.
    if (!load.pending && hasLeaseOn(workspace, load))
        attempt([&] { claimTarget(workspace, history, *Connection(workspace, load.connection).open(job), load); });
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
        if (hasStagedFile(workspace, load, index))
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
        if (hasAnotherMeaning(workspace, importName, history.definition(load.definitionHash)))
            supersede(workspace, history, load.id, Text::tr("The definition was edited after this load was staged."));
    }
}

} // namespace

QString importLockSubject(const QString& importName) {
    return "import " + importName;
}

Lock lockImport(const Workspace& workspace, const QString& importName, const Job& job) {
    return workspace.locks().take(importLockSubject(importName), job,
                                  Text::tr("Waiting for another run of this import"));
}

Lock tryToLockImport(const Workspace& workspace, const QString& importName) {
    return workspace.locks().tryToTake(importLockSubject(importName));
}

void recoverImport(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    for (Load& load : history.select({.importName = importName, .isUnsettled = true}))
        recoverLoad(workspace, history, load, job);
    recoverWaitingLoads(workspace, history, importName);
}

void recoverWorkspace(const Workspace& workspace, History& history, const Job& job) {
    constexpr int patienceMilliseconds = 2000;
    finishRenames(workspace, history, job);
    QSet<QString> names;
    for (const Load& load : history.select({.isUnsettled = true}))
        names << load.importName;
    // Most only wait, and it takes no lock to see that.
    for (const Load& load : history.waitingLoads()) {
        if (hasAbandonedRevision(workspace, load) ||
            hasAnotherMeaning(workspace, load.importName, history.definition(load.definitionHash)))
            names << load.importName;
    }
    Job impatient = job;
    impatient.isCancelled = [&job, deadline = QDeadlineTimer(patienceMilliseconds)] {
        return deadline.hasExpired() || job.isCancelled();
    };
    for (const QString& name : names) {
        attempt([&] {
            if (const Lock lock = tryToLockImport(workspace, name))
                recoverImport(workspace, history, name, impatient);
        });
    }
}

} // namespace studio
