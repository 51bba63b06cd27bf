#include "core/run/start/new_load.h"

#include "core/base/text.h"
#include "core/history/source_files.h"
#include "core/run/apply/post_process.h"
#include "core/run/check.h"
#include "core/run/commit/transact.h"
#include "core/run/guards/guards.h"
#include "core/run/outbox/archive.h"
#include "core/run/stage/process.h"

namespace studio {
namespace {

void failIfAHeldLoadWaits(History& history, const QString& importName) {
    for (const Load& held : history.loadsWithStatus(LoadStatus::Held, importName)) {
        const auto comesOnce = [](const LoadFile& file) {
            return file.mode != Mode::Sync && file.mode != Mode::Replace;
        };
        if (std::ranges::any_of(held.files, comesOnce))
            fail(ErrorKind::Environment, {},
                 Text::tr("Load %1 is held, and its rows would not come again. Approve or refuse it first.")
                     .arg(held.id));
    }
}

Load beginLoad(const RunContext& context, const RunRequest& request, std::vector<LoadSource> sources) {
    const QJsonObject snapshot = snapshotOf(context.definition);
    Load load{.importName = context.definition.name,
              .isDryRun = request.dryRun,
              .started = context.job.now(),
              .definitionHash = hashOfSnapshot(snapshot),
              .connection = context.definition.connection,
              .connectionIdentity = context.connection.identity(),
              .sources = std::move(sources)};
    load.hasFilesToMove = !request.dryRun && std::ranges::any_of(load.sources, &LoadSource::isInInbox);
    for (const FilePlan& file : context.definition.files)
        load.files.push_back({.path = load.sources.empty() ? QString() : load.sources[file.entry].path,
                              .table = file.table,
                              .mode = file.mode});
    context.history.keepDefinition(load.definitionHash, snapshot);
    context.history.add(load);
    return load;
}

void runStages(const RunContext& context, Stager& stager, Load& load, const RunRequest& request) {
    context.job.reach("start");
    if (!request.dryRun)
        failIfAHeldLoadWaits(context.history, load.importName);
    process(context, stager, load, {.full = request.full, .deletes = !request.noDeletes});
    const LoadCounts counts = load.counts();
    context.history.log(load.id, Text::tr("Staged %1 added, %2 changed and %3 deleted; %4 bad and %5 warned.")
                                     .arg(grouped(counts.added), grouped(counts.changed), grouped(counts.deleted),
                                          grouped(counts.bad), grouped(counts.warned)));
    const auto tripped = trippedGuards(context, load, &stager);
    if (request.dryRun) {
        Load real = load;
        if (!tripped.empty())
            hold(real, tripped);
        transition(load, LoadStatus::DryRun,
                   tripped.empty() ? QString() : Text::tr("A real run would be held. %1").arg(real.reason));
        load.errorSetting = real.errorSetting;
    } else if (!tripped.empty()) {
        hold(load, tripped);
    } else if (request.stageOnly) {
        transition(load, LoadStatus::Staged);
    } else {
        load.applied = context.job.now();
        postProcess(context, stager, load, {});
    }
}

// So that a rerun can tell that it has the same files.
void hashUnreadSources(Load& load) {
    for (LoadSource& source : load.sources) {
        if (source.hash.isEmpty() && isUnchanged(source))
            source.hash = attempt([&] { return hashOfFile(source.path); }).value_or(QString());
    }
}

void recordUncommitted(const RunContext& context, Load& load, const Result<void>& done) {
    if (!done) {
        transition(load, done.error().kind == ErrorKind::Cancelled ? LoadStatus::Cancelled : LoadStatus::Failed);
        load.noteError(done.error());
    }
    if (load.status == LoadStatus::Failed)
        hashUnreadSources(load);
    // If history cannot take a failure either, the first cause is the one to tell.
    if (const auto recorded = attempt([&] { recordWithReason(context, load); }); done)
        valueOrFail(recorded);
}

} // namespace

LoadSource sourceAt(const QString& path, bool isInInbox) {
    const QFileInfo file(path);
    return {.path = file.absoluteFilePath(), .stamp = stampOf(file), .isInInbox = isInInbox};
}

Load runNewLoad(const Workspace& workspace, History& history, const Definition& definition, const RunRequest& request,
                const Sources& sources, const Job& job) {
    const Connection connection(workspace, definition.connection);
    const RunContext context{workspace, history, definition, connection, job};
    Load load = beginLoad(context, request, sources.value_or(std::vector<LoadSource>()));
    const Result<void> done =
        sources ? transact(context, load, [&](Stager& stager) { runStages(context, stager, load, request); })
                : tl::unexpected(sources.error());
    if (!done)
        load.noteError(done.error());
    if (load.status != LoadStatus::Applied && load.pending.isEmpty())
        recordUncommitted(context, load, done);
    if (request.dryRun)
        return load;
    finishMovingFiles(workspace, history, load, job);
    // What cannot be removed now is tried again after the next load.
    attempt([&] { removeOldLoads(workspace, history, definition.name, definition.operation.keepDays, job); });
    return load;
}

} // namespace studio
