#include "core/run/commit/outcome.h"

#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/run/outbox/outbox.h"

namespace studio {
namespace {

// Its copies go, so it points at the files that the next load will take.
void leaveFilesAtSource(Load& load) {
    for (const LoadSource& source : std::vector(load.sources)) {
        if (!source.isInInbox)
            continue;
        load.reason.replace(source.path, source.arrivalPath());
        if (load.isDryRun || load.deservesRetry())
            load.replacePath(source.path, source.arrivalPath());
    }
}

// Whether the other load has each file and part of this one, or what it grew into.
bool areAmongFilesOf(const Load& load, const Load& other) {
    const auto entryOf = [](const Load& owner, const LoadSource& source) {
        return source.leads() ? int(&source - owner.sources.data()) : source.partOf;
    };
    const bool hasParts =
        std::ranges::any_of(load.sources, [](const LoadSource& source) { return source.partOf >= 0; });
    const auto isThere = [&](const LoadSource& then) {
        // An empty part had no rows to owe.
        return then.isReadyFile || (hasParts && then.stamp.startsWith("0@")) ||
               std::ranges::any_of(other.sources, [&](const LoadSource& now) {
                   return entryOf(load, then) == entryOf(other, now) &&
                          (then.hash == now.hash || now.grewFrom.contains(then.hash));
               });
    };
    return load.leadCount() == other.leadCount() && std::ranges::all_of(load.sources, isThere);
}

// A load of the same bytes, or of all that they grew into, takes over the rows that an earlier one owed, unless it
// never got to them.
void passOnOwedRows(History& history, Load& load) {

    for (const Load& earlier : history.select({.importName = load.importName, .isOwed = true})) {
        if (earlier.id == load.id || !areAmongFilesOf(earlier, load))
            continue;
        if (load.deservesRetry()) {
            if (areAmongFilesOf(load, earlier))
                load.owed = Owed::Nothing;
        } else {
            history.amend(earlier.id, [](Load& stored) { stored.owed = Owed::Nothing; });
            history.log(earlier.id, Text::tr("Its files were run again as load %1.").arg(load.id));
        }
    }
}

void saveOutcome(const Workspace& workspace, History& history, Load& load) {
    const Load stored = history.load(load.id);
    const LoadStatus before = stored.status;
    // Another import's load can supersede this one while a decision on it is under way.
    if (load.status != before && std::ranges::count(stateOf(before).next, load.status) == 0) {
        load = stored;
        return;
    }
    if (before == LoadStatus::Running && !load.isDryRun)
        passOnOwedRows(history, load);
    if (load.hasRows())
        settleRefusedRows(history, load);
    else
        history.problems().remove(load.id);
    history.save(load);
    if (load.status != before)
        planTasks({workspace, history, before, load});
}

} // namespace

void recordOutcome(const Workspace& workspace, History& history, Load& load) {
    load.pending.reset();
    leaveFilesAtSource(load);
    if (!load.hasRows()) {
        // Staged files go first, since a full disk may be why the load failed.
        tidyLoadFolder(workspace, load);
        for (LoadFile& file : load.files)
            file.counts = {};
    }
    history.inOneStep([&] { saveOutcome(workspace, history, load); });
    tidyLoadFolder(workspace, load);
}

void recordWithReason(const Workspace& workspace, History& history, Load& load) {
    recordOutcome(workspace, history, load);
    if (!load.reason.isEmpty())
        history.log(load.id, load.reason);
}

void logWhoDecided(const Workspace& workspace, History& history, const Load& load) {
    if (workspace.team() && !load.decidedBy.isEmpty())
        history.log(load.id, Text::tr("%1 decided this.").arg(load.decidedBy));
}

void supersede(const Workspace& workspace, History& history, qint64 load, const QString& reason) {
    std::optional<Load> superseded;
    history.inOneStep([&] {
        if (Load waiting = history.load(load); waiting.isWaiting() && !waiting.pending) {
            transition(waiting, LoadStatus::Superseded, reason);
            saveOutcome(workspace, history, waiting);
            history.log(load, reason);
            superseded = waiting;
        }
    });
    if (superseded)
        tidyLoadFolder(workspace, *superseded);
}

} // namespace studio
