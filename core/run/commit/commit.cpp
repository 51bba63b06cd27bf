#include "core/run/commit/commit.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/history/load_folder.h"
#include "core/run/commit/fence.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/own_database.h"
#include "core/run/commit/tokens.h"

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

// The tables that something besides the load's own writes may have changed. A file without constants is left out,
// since its own token is the table's.
QStringList disturbedTables(const RunContext& context, Stager& stager, const Load& outcome, CommitNote& note) {
    const std::vector<SideEffect> effects = stager.sideEffects();
    QStringList tables = stager.markerNames(tokenMarker);
    tables.removeIf([&](const QString& table) {
        return std::ranges::count(outcome.files, table, &LoadFile::tableIdentity) > 0 ||
               std::ranges::none_of(effects, [&](const SideEffect& effect) { return touches(effect, table); });
    });
    const std::vector<TableShape> shapes = context.shapes();
    for (size_t index = 0; index < outcome.files.size(); ++index) {
        const LoadFile& file = outcome.files[index];
        if (std::ranges::none_of(effects,
                                 [&](const SideEffect& effect) { return spoilsBaseline(effect, file, shapes[index]); }))
            continue;
        note.spoiledBaselines << int(index);
        if (!file.constants.isEmpty())
            tables << file.tableIdentity;
    }
    return tables;
}

void replaceTokens(const RunContext& context, Stager& stager, const Load& outcome, CommitNote& note) {
    const QStringList disturbed = disturbedTables(context, stager, outcome, note);
    std::vector<LoadFile> watched = outcome.files;
    for (const QString& table : disturbed)
        watched.push_back({.tableIdentity = table});
    for (const Load& waiting : context.history.waitingLoads()) {
        std::ranges::copy_if(waiting.files, std::back_inserter(watched), [&](const LoadFile& file) {
            return disturbed.contains(file.tableIdentity) ||
                   std::ranges::count(outcome.files, file.tableIdentity, &LoadFile::tableIdentity) > 0;
        });
    }
    for (LoadFile& file : watched)
        file.token = tokenOf(stager, file);

    for (const LoadFile& file : outcome.files)
        replaceOwnToken(stager, file, outcome.status == LoadStatus::Applied ? file.nextToken : randomToken());
    for (const QString& table : disturbed)
        stager.setMarker(tokenMarker, table, randomToken());
    for (const LoadFile& file : watched) {
        if (tokenOf(stager, file) != file.token)
            note.replacedTokens[tokenName(file)] = file.token;
    }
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
            return replacedTokens.contains(tokenName(file)) && replacedTokens[tokenName(file)] == file.token;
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
    const auto decided = std::make_shared<Load>(outcome);
    if (load.status != LoadStatus::Running)
        decided->decidedBy = context.workspace.seat().person();
    CommitNote note{.marker = randomToken(), .outcome = decided};
    passFence(context, stager, load);
    replaceTokens(context, stager, outcome, note);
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
    claimTarget(workspace, history, *stager, load);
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
    logWhoDecided(workspace, history, load);
    job.reach("record the outcome");
    recordOutcome(workspace, history, load);
}

} // namespace studio
