#include "core/run/apply/post_process.h"

#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/run/apply/processors.h"
#include "core/run/apply/revision.h"
#include "core/run/apply/written_scope.h"
#include "core/run/commit/commit.h"
#include "core/run/guards/guards.h"

namespace studio {
namespace {

// The first table that is not the one the load was staged against.
QString outdatedTable(Stager& stager, const Load& load, const std::vector<TableWork>& tables) {
    for (size_t index = 0; index < tables.size(); ++index) {
        const LoadFile& file = load.files[index];
        if (stager.marker(tokenMarker, file.tableIdentity) != file.token ||
            (file.tableExisted && !tables[index].table->exists()))
            return file.table;
    }
    return {};
}

// A server may commit this much before the rows, so what described the incomplete table goes first.
void completeTables(const RunContext& context, Stager& stager, const Load& load, const std::vector<TableWork>& tables) {
    for (const bool existing : {true, false}) {
        for (size_t index = 0; index < tables.size(); ++index) {
            TargetTable& table = *tables[index].table;
            if (table.exists() != existing || table.completion().isEmpty())
                continue;
            QFile::remove(context.workspace.baselineFile(load.importName, int(index)));
            if (!existing)
                stager.removeMarkers(appendedMarker(load.files[index]));
            table.complete();
        }
    }
}

void markAppendedFiles(Stager& stager, const Load& load) {
    for (const LoadFile& file : load.files) {
        if (file.policy().appliesAFileOnce() && file.counts.added > 0)
            stager.setMarker(appendedMarker(file), appendedName(load, file), QString::number(load.id));
    }
}

// Makes bad rows of a file's hopeless refusals once they may be too many, and says whether they are.
bool isSureToBeHeld(const RunContext& context, Load& load, size_t index, TableWork& work, qint64& recorded) {
    const std::optional<qint64> spare = badRowsToSpare(context.definition, load, index);
    // Rows that were bad before do not count. Finding that out rewrites the staged file, so it is done ever less often.
    if (!spare || std::ssize(work.hopeless) <= std::max(*spare, recorded))
        return false;
    recorded += std::ssize(work.hopeless);
    leaveOutRefused(context, load, index, std::exchange(work.hopeless, {}));
    return badRowsToSpare(context.definition, load, index) < 0;
}

struct Written {
    bool mustBeRepeated = false; // without the rows that proved to be bad
    qint64 untried = 0;          // the changes that were left when it was clear that the load will be held
};

// Brings the load in line with what the tables took.
Written writeOnce(const RunContext& context, Stager& stager, Load& load, std::vector<TableWork>& tables) {
    for (size_t index = 0; index < tables.size(); ++index) {
        tables[index].stagedFile = stagedFileOf(context.workspace, load, index);
        tables[index].deletes = load.files[index].deletes;
        tables[index].replaces = load.files[index].policy().replaces();
    }
    std::vector<qint64> recorded(tables.size());
    if (const auto untried = writeChanges(stager, tables, context.spillFolder(), context.job, [&](size_t index) {
            return isSureToBeHeld(context, load, index, tables[index], recorded[index]);
        }))
        return {.untried = *untried};
    context.job.reach("end the writes");
    Written written;
    for (size_t index = 0; index < tables.size(); ++index) {
        if (!tables[index].refused.empty())
            leaveOutRefused(context, load, index, std::exchange(tables[index].refused, {}));
        if (!checkWrittenScope(context, load, index, tables[index]))
            written.mustBeRepeated = true;
    }
    return written;
}

Written writeTables(const RunContext& context, Stager& stager, Load& load, std::vector<TableWork>& tables) {
    if (std::ranges::none_of(context.definition.files,
                             [](const FilePlan& file) { return file.policy().replaces() && !file.scope.isEmpty(); }))
        return writeOnce(context, stager, load, tables);
    // What a new table does to be filled faster could not be taken back.
    for (const TableWork& work : tables)
        work.table->finishWrites();
    Written written{.mustBeRepeated = true};
    while (written.mustBeRepeated) {
        stager.tentatively([&] {
            written = writeOnce(context, stager, load, tables);
            return !written.mustBeRepeated;
        });
    }
    return written;
}

bool isAsGuardsSawIt(const LoadFile& now, const LoadFile& before) {
    return now.generation == before.generation && now.rowsAfter() == before.rowsAfter();
}

} // namespace

void postProcess(const RunContext& context, Stager& stager, Load& load, PostProcessOptions options) {
    // Other imports may have been defined while it waited.
    const auto trippedMeanwhile =
        options.hasWaited && options.deletes ? trippedGuards(context, load, &stager) : std::vector<TrippedGuard>();
    const std::vector<TableShape> shapes = context.shapes();
    context.job.reach("begin");
    stager.begin(shapes);
    std::vector<TableWork> tables;
    tables.reserve(shapes.size());
    for (const TableShape& shape : shapes)
        tables.push_back({.shape = shape, .table = stager.openTable(shape)});

    if (const QString table = outdatedTable(stager, load, tables); !table.isEmpty()) {
        const QString reason = Text::tr("The table %1 changed after this load was staged.").arg(quoted(table));
        if (!options.hasWaited)
            fail(ErrorKind::Environment, {}, reason);
        return transition(load, LoadStatus::Superseded, reason);
    }

    if (tripsAnotherGuard(load, trippedMeanwhile))
        return hold(load, trippedMeanwhile);

    const bool mayHaveChanged = options.hasWaited || stager.mayHaveChanged();
    std::vector<bool> existed;
    existed.reserve(tables.size());
    for (const TableWork& work : tables)
        existed.push_back(work.table->exists());
    completeTables(context, stager, load, tables);
    Load outcome = load;
    for (size_t index = 0; index < tables.size(); ++index) {
        if (!options.deletes)
            leaveOutDeletes(context, outcome, index);
        if (mayHaveChanged && existed[index])
            restage(context, outcome, index, *tables[index].table);
    }
    const Written written = writeTables(context, stager, outcome, tables);
    if (!std::ranges::equal(outcome.files, load.files, isAsGuardsSawIt)) {
        if (auto tripped = trippedGuards(context, outcome, nullptr); tripsAnotherGuard(load, tripped)) {
            load = outcome;
            hold(load, tripped);
            if (written.untried > 0)
                load.reason += '\n' + Text::tr("The database refused so many rows that the other changes (%1) were not "
                                               "tried. Approving the load tries them all.")
                                          .arg(grouped(written.untried));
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
