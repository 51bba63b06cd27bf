#include "core/run/apply/post_process.h"

#include "core/base/text.h"
#include "core/run/apply/load_writer.h"
#include "core/run/apply/processors.h"
#include "core/run/commit/commit.h"
#include "core/run/guards/guards.h"

namespace studio {
namespace {

void markAppendedFiles(Stager& stager, const Load& load) {
    for (const LoadFile& file : load.files) {
        if (!file.policy().appliesAFileOnce() || file.counts.added == 0)
            continue;
        for (const QString& name : appendedNames(load, file)) {
            if (stager.marker(appendedMarker(file), name).isEmpty())
                stager.setMarker(appendedMarker(file), name, QString::number(load.id));
        }
    }
}

bool isAsGuardsSawIt(const LoadFile& now, const LoadFile& before) {
    return now.generation == before.generation && now.rowsAfter() == before.rowsAfter();
}

} // namespace

void postProcess(const RunContext& context, Stager& stager, Load& load, PostProcessOptions options) {
    // Other imports may have been defined while it waited.
    const auto trippedMeanwhile =
        options.hasWaited && options.deletes ? trippedGuards(context, load, &stager) : std::vector<TrippedGuard>();
    context.job.reach("begin");
    stager.begin(context.writtenTables());
    Load outcome = load;
    LoadWriter writer(context, stager, outcome);

    if (const QString table = writer.outdatedTable(); !table.isEmpty()) {
        const QString reason = Text::tr("The table %1 changed after this load was staged.").arg(quoted(table));
        if (!options.hasWaited)
            fail(ErrorKind::Environment, {}, reason);
        return transition(load, LoadStatus::Superseded, reason);
    }

    if (tripsAnotherGuard(load, trippedMeanwhile))
        return hold(load, trippedMeanwhile);

    const qint64 untried = writer.write(options.hasWaited, options.deletes);
    if (!std::ranges::equal(outcome.files, load.files, isAsGuardsSawIt)) {
        if (auto tripped = trippedGuards(context, outcome, nullptr); tripsAnotherGuard(load, tripped)) {
            load = outcome;
            hold(load, tripped);
            if (untried > 0)
                load.reason += '\n' + Text::tr("The database refused so many rows that the other changes (%1) were not "
                                               "tried. Approving the load tries them all.")
                                          .arg(grouped(untried));
            return;
        }
    }

    runPostRowProcessors(context, stager, outcome);
    runPostProcessors(context, stager, outcome, PostStage::InTransaction);
    markAppendedFiles(stager, outcome);
    transition(outcome, LoadStatus::Applied);
    commitLoad(context, stager, load, outcome);
}

} // namespace studio
