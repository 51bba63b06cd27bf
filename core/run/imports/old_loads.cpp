#include "core/run/imports/old_loads.h"

#include "core/base/files.h"
#include "core/history/load_folder.h"
#include "core/run/imports/kept_versions.h"
#include "core/source/remote/kept_arrivals.h"

namespace studio {
namespace {

LoadFilter oldLoadsOf(const QString& importName, double keepDays, const Job& job) {
    return {.importName = importName, .startedBefore = job.now().addSecs(-qRound64(keepDays * 24 * 60 * 60))};
}

void removeLoad(const Workspace& workspace, History& history, const Load& load) {
    FileStore& files = workspace.files();
    QStringList keys = files.keysUnder(archiveKey(load.importName, load.id));
    for (const LoadSource& source : load.sources)
        keys << files.keyOf(source.path);
    for (const QString& key : keys) {
        // A rerun shares its file with the load that took it.
        const auto isOther = [&](const Load& user) { return user.id != load.id; };
        if (isArchived(key) &&
            std::ranges::none_of(history.select({.sourcePath = files.pathOf(key), .limit = 2}), isOther))
            files.remove(key);
    }
    for (const HandOff& handOff : load.handOffs) {
        if (workspace.seat().judge(Permission::toWrite(handOff.hiddenPath)) == Seat::Verdict::Allowed)
            removeFile(handOff.hiddenPath);
    }
    files.remove(loadKey(load.id));
    history.remove(load.id);
}

} // namespace

void removeOldLoads(const Workspace& workspace, History& history, const QString& importName, double keepDays,
                    const Job& job) {
    const std::vector<Load> old = history.select(oldLoadsOf(importName, keepDays, job));
    if (old.empty())
        return;
    // One of them may be all that remembers a version which was edited by hand.
    attempt([&] { keptVersions(workspace, history, importName); });
    // The last load with deletes tells new bad rows from known ones.
    QSet<qint64> kept{history.latestLoad(importName), history.lastApplied(importName).load,
                      history.lastAppliedWithDeletes(importName)};
    for (const OwedTask& task : history.store().tasks(importName))
        kept << task.load;
    for (const Load& load : old) {
        if (!kept.contains(load.id) && !load.isWaiting() && !load.isOwed() && load.status != LoadStatus::Running &&
            !load.pending)
            removeLoad(workspace, history, load);
    }
}

bool hasOldLoads(History& history, const QString& importName, double keepDays, const Job& job) {
    return !history.select(oldLoadsOf(importName, keepDays, job)).empty();
}

void removeAllLoads(const Workspace& workspace, History& history, const QString& importName) {
    for (const Load& load : history.loads(importName))
        removeLoad(workspace, history, load);
    KeptArrivals(workspace, history, importName).removeFiles();
    history.store().forgetImport(importName);
}

} // namespace studio
