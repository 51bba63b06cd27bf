#include "core/run/commit/commit.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/history/load_folder.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/own_database.h"

namespace studio {
namespace {

bool touches(const SideEffect& effect, const QString& tableIdentity) {
    return ('.' + tableIdentity).endsWith('.' + effect.table, Qt::CaseInsensitive);
}

// A trigger or a user's SQL may leave a row other than as its record gave it.
bool spoilsBaseline(const SideEffect& effect, const LoadFile& file, const TableShape& shape) {
    return touches(effect, file.tableIdentity) && (effect.column.isEmpty() || !shape.scope.isEmpty() ||
                                                   shape.columnNames().contains(effect.column, Qt::CaseInsensitive));
}

void keepBaselines(const Workspace& workspace, const Load& load, const QList<int>& spoiled) {
    for (size_t index = 0; index < load.files.size(); ++index) {
        const QString next = nextBaselineOf(workspace, load, index);
        // It is only a cache: if it cannot be moved, the next run is full.
        if (!spoiled.contains(int(index)) && QFile::exists(next))
            attempt([&] { renameOver(next, workspace.baselineFile(load.importName, int(index))); });
    }
}

void supersedeWaitingLoads(const Workspace& workspace, History& history, const Load& load,
                           const QMap<QString, QString>& replacedTokens) {
    for (const Load& waiting : history.waitingLoads()) {
        const auto isOutdated = [&](const LoadFile& file) {
            return replacedTokens.contains(file.tableIdentity) && replacedTokens[file.tableIdentity] == file.token;
        };
        if (waiting.id == load.id || waiting.connectionIdentity != load.connectionIdentity ||
            std::ranges::none_of(waiting.files, isOutdated))
            continue;
        supersede(workspace, history, waiting.id,
                  (load.status == LoadStatus::Undone ? Text::tr("The table changed when load %1 was undone.")
                                                     : Text::tr("The table changed when load %1 was applied."))
                      .arg(load.id));
    }
}

} // namespace

void commitLoad(const RunContext& context, Stager& stager, Load& load, const Load& outcome) {
    const std::vector<SideEffect> effects = stager.sideEffects();
    QMap<QString, QString> nextTokens;
    for (const QString& table : stager.markerNames(tokenMarker)) {
        if (std::ranges::any_of(effects, [&](const SideEffect& effect) { return touches(effect, table); }))
            nextTokens[table] = randomToken();
    }
    CommitNote note{.marker = randomToken(), .outcome = std::make_shared<Load>(outcome)};
    const std::vector<TableShape> shapes = context.shapes();
    for (size_t index = 0; index < outcome.files.size(); ++index) {
        const LoadFile& file = outcome.files[index];
        nextTokens[file.tableIdentity] = outcome.status == LoadStatus::Applied ? file.nextToken : randomToken();
        if (std::ranges::any_of(effects,
                                [&](const SideEffect& effect) { return spoilsBaseline(effect, file, shapes[index]); }))
            note.spoiledBaselines << int(index);
    }
    for (const auto [table, token] : nextTokens.asKeyValueRange()) {
        note.replacedTokens[table] = stager.marker(tokenMarker, table);
        stager.setMarker(tokenMarker, table, token);
    }
    stager.reserveCommit(commitMarkerName(context.history, load));
    stager.setMarker(commitMarker, commitMarkerName(context.history, load), note.marker);

    context.job.advance(Text::tr("Committing"), 0, 0);
    context.job.reach("note the commit");
    load.pending = std::move(note);
    context.history.save(load);
    context.job.reach("commit");
    stager.commit();
    context.job.reach("return from the commit");
}

bool wasCommitted(const Workspace& workspace, History& history, const Load& load, const Job& job) {
    const Connection connection(workspace, load.connection);
    const auto stager = connection.open(job);
    failUnlessOwnDatabase(history, connection, *stager, load);
    stager->reserveCommit(commitMarkerName(history, load));
    return load.pending->marker == stager->marker(commitMarker, commitMarkerName(history, load));
}

void finishCommit(const Workspace& workspace, History& history, Load& load, const Job& job) {
    const CommitNote note = *load.pending;
    const Load before = std::exchange(load, *note.outcome);
    if (before.status == LoadStatus::Running)
        load.milliseconds = std::max(load.milliseconds, before.milliseconds);
    if (load.status == LoadStatus::Applied && !load.passedOver.empty())
        load.reason = load.passedOver.front().describe();
    job.reach("keep the baseline");
    keepBaselines(workspace, load, note.spoiledBaselines);
    job.reach("supersede waiting loads");
    supersedeWaitingLoads(workspace, history, load, note.replacedTokens);
    history.log(load.id, load.status == LoadStatus::Undone ? Text::tr("Undone.") : Text::tr("Applied."));
    job.reach("record the outcome");
    recordOutcome(workspace, history, load);
}

} // namespace studio
