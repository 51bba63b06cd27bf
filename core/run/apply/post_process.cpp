#include "core/run/apply/post_process.h"

#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/run/apply/processors.h"
#include "core/run/apply/revision.h"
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
        if (file.mode == Mode::Append && file.counts.added > 0)
            stager.setMarker(appendedMarker(file), appendedName(load, file), QString::number(load.id));
    }
}

// What a person approved stays approved.
bool tripsAnotherGuard(const std::vector<TrippedGuard>& now, const std::vector<TrippedGuard>& approved) {
    return std::ranges::any_of(now, [&](const TrippedGuard& guard) {
        return std::ranges::none_of(approved, [&](const TrippedGuard& seen) {
            return seen.setting == guard.setting && seen.fileIndex == guard.fileIndex;
        });
    });
}

} // namespace

void postProcess(const RunContext& context, Stager& stager, Load& load, PostProcessOptions options) {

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

    const std::vector<TrippedGuard> approved = trippedGuards(context.definition, load);
    const bool mayHaveChanged = options.hasWaited || stager.mayHaveChanged();
    std::vector<bool> existed;
    existed.reserve(tables.size());
    for (const TableWork& work : tables)
        existed.push_back(work.table->exists());
    completeTables(context, stager, load, tables);
    Load outcome = load;
    for (size_t index = 0; index < tables.size(); ++index) {
        TableWork& work = tables[index];
        if (!options.deletes)
            leaveOutDeletes(context, outcome, index);
        if (mayHaveChanged && existed[index])
            restage(context, outcome, index, *work.table);
        work.stagedFile = stagedFileOf(context.workspace, outcome, index);
        work.deletes = outcome.files[index].deletes;
        work.replaces = outcome.files[index].mode == Mode::Replace;
    }
    writeChanges(tables, context.job);
    context.job.reach("end the writes");
    for (size_t index = 0; index < tables.size(); ++index) {
        if (!tables[index].refused.empty())
            leaveOutRefused(context, outcome, index, std::move(tables[index].refused));
    }
    if (const auto tripped = trippedGuards(context.definition, outcome); tripsAnotherGuard(tripped, approved)) {
        load = outcome;
        return hold(load, tripped);
    }

    runPostRowProcessors(context, stager, outcome);
    runPostProcessors(context, stager, outcome, PostStage::InTransaction);
    markAppendedFiles(stager, outcome);
    transition(outcome, LoadStatus::Applied);
    commitLoad(context, stager, load, outcome);
}

} // namespace studio
