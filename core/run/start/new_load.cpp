#include "core/run/start/new_load.h"

#include "core/base/text.h"
#include "core/findings/findings.h"
#include "core/history/source_files.h"
#include "core/prepare/pre_processor.h"
#include "core/run/apply/post_process.h"
#include "core/run/check.h"
#include "core/run/commit/outcome.h"
#include "core/run/commit/transact.h"
#include "core/run/guards/guards.h"
#include "core/run/imports/old_loads.h"
#include "core/run/stage/process.h"
#include "core/run/start/taken_files.h"

namespace studio {
namespace {

void failIfAHeldLoadWaits(History& history, const QString& importName) {
    for (const Load& held : history.loadsWithStatus(LoadStatus::Held, importName)) {
        if (held.comesOnce())
            fail(ErrorKind::Environment, {},
                 Text::tr("Load %1 is held, and its rows would not come again. Approve or refuse it first.")
                     .arg(held.id));
    }
}

Load beginLoad(const RunContext& context, const RunRequest& request, const FoundFiles& found) {
    QJsonObject snapshot = snapshotOf(context.definition);
    Load load{.importName = context.definition.name,
              .isDryRun = request.dryRun,
              .started = context.job.now(),
              .definitionHash = hashOfSnapshot(snapshot),
              .connection = context.definition.connection,
              .connectionIdentity = context.connection.identity(),
              .sources = found.sources,
              .passedOver = found.passedOver,
              .replays = found.replays};
    for (const FilePlan& file : context.definition.files)
        load.files.push_back({.path = load.sources.empty() ? QString() : load.sourceOf(file).path,
                              .table = file.table,
                              .mode = file.mode,
                              .restatesAPart = file.restated.has_value()});
    snapshot["import"] = withoutUrlQuery(context.definition.json);
    context.history.keepDefinition(load.definitionHash, snapshot);
    context.history.add(load);
    if (!found.remark.isEmpty())
        context.history.log(load.id, found.remark);
    if (!found.strays.isEmpty())
        context.history.log(load.id, describeStrays(found.strays));
    for (const LoneFile& lone : load.passedOver)
        context.history.log(load.id, lone.describe());
    return load;
}

void runStages(const RunContext& context, Stager& stager, Load& load, const RunRequest& request) {
    load.databaseInstance = stager.instance();
    process(context, stager, load,
            {.full = request.full,
             .deletes = !request.noDeletes,
             .isAppliedAtOnce = !request.dryRun && !request.stageOnly,
             .accepted = request.accepted});
    const LoadCounts counts = load.counts();
    context.history.log(load.id, Text::tr("Staged %1 added, %2 changed and %3 deleted; %4 bad and %5 warned.")
                                     .arg(grouped(counts.added), grouped(counts.changed), grouped(counts.deleted),
                                          grouped(counts.bad), grouped(counts.warned)));
    for (const LoadFinding& finding : load.findings)
        context.history.log(load.id, finding.message);
    doubtOldFiles(context, load);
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
        if (source.hash.isEmpty() && !source.isReadyFile && isUnchanged(source))
            source.hash = attempt([&] { return hashOfFile(source.path); }).value_or(QString());
    }
}

// Whether a failed load had rows that neither another try nor a later file will bring.
bool leavesRowsOwed(const Definition& definition, const Load& load) {
    const auto comesOnce = [&](const FilePlan& file) {
        const LoadSource& source = load.sourceOf(file);
        const auto hasBytes = [](const LoadSource* part) { return !part->hash.isEmpty(); };
        const auto makesUpForIt = [](const Step& step) { return preProcessorOf(step).makesUpForDroppedLoads; };
        return !file.policy().isWholeTruth() && std::ranges::any_of(load.partsOf(file), hasBytes) &&
               !(source.isInInbox && load.deservesRetry()) && std::ranges::none_of(file.preProcessors, makesUpForIt);
    };
    return !load.isDryRun && !load.sources.empty() && std::ranges::any_of(definition.files, comesOnce);
}

void recordUncommitted(const RunContext& context, Load& load, const Result<void>& done) {
    if (!done) {
        transition(load, done.error().kind == ErrorKind::Cancelled ? LoadStatus::Cancelled : LoadStatus::Failed);
        load.noteError(done.error());
    }
    if (load.status == LoadStatus::Failed) {
        hashUnreadSources(load);
        load.owed = leavesRowsOwed(context.definition, load) ? Owed::Person : Owed::Nothing;
    }
    if (load.isWaiting() && load.comesOnce())
        keepGivenFiles(context, load);
    context.job.reach("record a load that is not applied");
    // If history cannot take a failure either, the first cause is the one to tell.
    if (const auto recorded = attempt([&] { recordWithReason(context.workspace, context.history, load); }); done)
        valueOrFail(recorded);
}

} // namespace

Load runNewLoad(const Workspace& workspace, History& history, const Definition& definition, const RunRequest& request,
                const Result<FoundFiles>& files, const Job& job) {
    checkIgnoredFindings(definition);
    const Connection connection(workspace, definition.connection);
    const RunContext context{workspace, history, definition, connection, job};
    Load load = beginLoad(context, request, files.value_or(FoundFiles()));
    const Result<void> done = attempt([&] {
        valueOrFail(files);
        job.reach("start");
        if (!request.dryRun)
            failIfAHeldLoadWaits(history, load.importName);
        takeFiles(context, load);
        valueOrFail(transact(context, load, [&](Stager& stager) { runStages(context, stager, load, request); }));
    });
    if (!done)
        load.noteError(done.error());
    if (load.status != LoadStatus::Applied && !load.pending)
        recordUncommitted(context, load, done);
    keepGivenFilesForTeam(workspace, history, load);
    // What cannot be removed now is tried again after the next load.
    if (!request.dryRun)
        attempt([&] { removeOldLoads(workspace, history, definition.name, definition.operation.keepDays, job); });
    return load;
}

} // namespace studio
