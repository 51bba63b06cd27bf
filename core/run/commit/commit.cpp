#include "core/run/commit/commit.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/history/problem_writer.h"
#include "core/run/apply/processors.h"
#include "core/run/check.h"

namespace studio {
namespace {

QString commitMarkerName(History& history, const Load& load) {
    return history.workspaceId() + '/' + load.importName;
}

bool touches(const SideEffect& effect, const QString& tableIdentity) {
    return ('.' + tableIdentity).endsWith('.' + effect.table, Qt::CaseInsensitive);
}

// A trigger or a user's SQL may leave a row other than as its record gave it.
bool spoilsBaseline(const SideEffect& effect, const LoadFile& file, const TableShape& shape) {
    return touches(effect, file.tableIdentity) && (effect.column.isEmpty() || !shape.scope.isEmpty() ||
                                                   shape.columnNames().contains(effect.column, Qt::CaseInsensitive));
}

void keepBaselines(const Workspace& workspace, const Load& load, const QJsonArray& spoiled) {
    for (size_t index = 0; index < load.files.size(); ++index) {
        const QString next = nextBaselineOf(workspace, load, index);
        // It is only a cache: if it cannot be moved, the next run is full.
        if (!spoiled.contains(int(index)) && QFile::exists(next))
            attempt([&] { renameOver(next, workspace.baselineFile(load.importName, int(index))); });
    }
}

void supersedeWaitingLoads(const Workspace& workspace, History& history, const Load& load,
                           const QJsonObject& replacedTokens) {
    for (const Load& waiting : history.waitingLoads()) {
        const auto isOutdated = [&](const LoadFile& file) { return replacedTokens[file.tableIdentity] == file.token; };
        if (waiting.id == load.id || waiting.connectionIdentity != load.connectionIdentity ||
            std::ranges::none_of(waiting.files, isOutdated))
            continue;
        history.supersede(waiting.id,
                          (load.status == LoadStatus::Undone ? Text::tr("The table changed when load %1 was undone.")
                                                             : Text::tr("The table changed when load %1 was applied."))
                              .arg(load.id));
        tidyLoadFolder(workspace, history.load(waiting.id));
    }
}

void runExports(const Workspace& workspace, History& history, Load& load, const Job& job) {
    const auto exported = attempt([&] {
        const Definition definition = definitionOfSnapshot(history.definition(load.definitionHash));
        if (!hasPostProcessors(definition, PostStage::AfterCommit))
            return;
        const Connection connection(workspace, load.connection);
        runPostProcessors({workspace, history, definition, connection, job}, *connection.open(job), load,
                          PostStage::AfterCommit);
    });
    if (!exported)
        load.noteError(
            {.kind = ErrorKind::Environment,
             .cause = Text::tr("The load was applied, but an export failed. %1").arg(exported.error().message())});
}

} // namespace

void commitLoad(const RunContext& context, Stager& stager, Load& load, const Load& outcome) {
    const std::vector<SideEffect> effects = stager.sideEffects();
    QMap<QString, QString> nextTokens;
    for (const QString& table : stager.markerNames(tokenMarker)) {
        if (std::ranges::any_of(effects, [&](const SideEffect& effect) { return touches(effect, table); }))
            nextTokens[table] = randomToken();
    }
    QJsonArray spoiled;
    const std::vector<TableShape> shapes = context.shapes();
    for (size_t index = 0; index < outcome.files.size(); ++index) {
        const LoadFile& file = outcome.files[index];
        nextTokens[file.tableIdentity] = outcome.status == LoadStatus::Applied ? file.nextToken : randomToken();
        if (std::ranges::any_of(effects,
                                [&](const SideEffect& effect) { return spoilsBaseline(effect, file, shapes[index]); }))
            spoiled << int(index);
    }
    QJsonObject replacedTokens;
    for (const auto [table, token] : nextTokens.asKeyValueRange()) {
        replacedTokens[table] = stager.marker(tokenMarker, table);
        stager.setMarker(tokenMarker, table, token);
    }
    const QString commit = randomToken();
    stager.reserveCommit(commitMarkerName(context.history, load));
    stager.setMarker(commitMarker, commitMarkerName(context.history, load), commit);

    context.job.advance(Text::tr("Committing"), 0, 0);
    context.job.reach("note the commit");
    load.pending = {{"commit", commit},
                    {"outcome", outcome.toStored()},
                    {"replacedTokens", replacedTokens},
                    {"spoiledBaselines", spoiled}};
    context.history.save(load);
    context.job.reach("commit");
    stager.commit();
    context.job.reach("return from the commit");
}

bool wasCommitted(const Workspace& workspace, History& history, const Load& load, const Job& job) {
    const auto stager = Connection(workspace, load.connection).open(job.withoutCancel());
    stager->reserveCommit(commitMarkerName(history, load));
    return load.pending["commit"] == stager->marker(commitMarker, commitMarkerName(history, load));
}

void finishCommit(const Workspace& workspace, History& history, Load& load, const Job& job) {
    const QJsonObject note = load.pending;
    const bool wasRunning = load.status == LoadStatus::Running;
    const qint64 milliseconds = load.milliseconds;
    load = Load::fromStored(note["outcome"].toObject());
    if (wasRunning)
        load.milliseconds = std::max(load.milliseconds, milliseconds);
    job.reach("keep the baseline");
    keepBaselines(workspace, load, note["spoiledBaselines"].toArray());
    job.reach("supersede waiting loads");
    supersedeWaitingLoads(workspace, history, load, note["replacedTokens"].toObject());
    history.log(load.id, load.status == LoadStatus::Undone ? Text::tr("Undone.") : Text::tr("Applied."));
    if (load.status == LoadStatus::Applied)
        runExports(workspace, history, load, job);
    job.reach("record the outcome");
    recordOutcome(workspace, history, load);
}

void recordOutcome(const Workspace& workspace, History& history, Load& load) {
    load.pending = {};
    if (load.hasRows()) {
        settleRefusedRows(history, load);
    } else {
        // Staged files go first, since a full disk may be why the load failed.
        tidyLoadFolder(workspace, load);
        removeProblems(history, load.id);
        for (LoadFile& file : load.files)
            file.counts = {};
    }
    history.save(load);
    tidyLoadFolder(workspace, load);
}

} // namespace studio
