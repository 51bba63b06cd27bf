#include "core/run/apply/undo.h"

#include "core/base/text.h"
#include "core/diff/row_finder.h"
#include "core/history/load_folder.h"
#include "core/run/apply/table_writer.h"
#include "core/run/commit/commit.h"

namespace studio {
namespace {

ChangeKind oppositeOf(ChangeKind kind) {
    return kind == ChangeKind::Added ? ChangeKind::Deleted : kind == ChangeKind::Deleted ? ChangeKind::Added : kind;
}

QString quotedKey(const Change& change) {
    return quoted(keyTexts(change.key).join(", "));
}

// Writes the changes that lead back, checking each row against what the load left.
void stageOpposite(const QString& stagedFile, TableWork& work, const Job& job) {
    StagedReader staged(stagedFile);
    const size_t width = work.shape.columns.size();
    // A deleted row comes back with those of its other columns that the table still has.
    StagedLayout layout{staged.layout().columns};
    std::vector<size_t> survivors;
    for (qsizetype other = 0; other < staged.layout().otherColumns.size(); ++other) {
        if (work.table->otherColumns().contains(staged.layout().otherColumns[other])) {
            layout.otherColumns << staged.layout().otherColumns[other];
            survivors.push_back(width + size_t(other));
        }
    }

    StagedWriter opposite(work.stagedFile, layout);
    std::vector<Value> before;
    ByteWriter restored;
    for (const ChangeKind kind : allChangeKinds) {
        RowFinder finder(*work.table, false, [&](const Change& change, const StoredRow& stored) {
            before.clear();
            decodeRow(change.before, before);
            restored.clear();
            encodeRow(Values(before).first(std::min(width, before.size())), restored);
            if (stored.values == restored.view())
                return;
            if (stored.values != change.after)
                fail(ErrorKind::Environment, work.shape.table,
                     Text::tr("The row with the key %1 has changed since this load, and undo would overwrite that.")
                         .arg(quotedKey(change)));
            for (const size_t column : before.size() > width ? survivors : std::vector<size_t>())
                encodeRow({&before[column], 1}, restored);
            opposite.add(oppositeOf(kind), {.key = change.key, .before = change.after, .after = restored.view()});
        });
        if (kind != ChangeKind::Deleted || work.deletes)
            staged.read(kind, [&](std::span<const Change> changes) {
                job.advance(Text::tr("Checking the table"), 0, 0);
                for (const Change& change : changes)
                    finder.ask(change);
            });
        finder.flush();
    }
    opposite.finish();
}

} // namespace

QString whyNotUndoable(History& history, const Load& load) {
    if (load.status != LoadStatus::Applied)
        return Text::tr("Load %1 is %2; only an applied load can be undone.").arg(load.id).arg(nameOf(load.status));
    for (const LoadFile& file : load.files) {
        if (!isKeyed(file.mode))
            return Text::tr("Mode %1 has no key, so its loads cannot be undone.").arg(nameOf(file.mode));
    }
    const qint64 latest = history.loadsWithStatus(LoadStatus::Applied, load.importName, 1).front().id;
    return latest == load.id ? QString() : Text::tr("Load %1 was applied later; undo it first.").arg(latest);
}

void applyUndo(const RunContext& context, Stager& stager, Load& load) {
    const std::vector<TableShape> shapes = context.shapes();
    stager.begin(shapes);
    std::vector<TableWork> tables;
    for (size_t index = 0; index < shapes.size(); ++index) {
        TableWork& work = tables.emplace_back(TableWork{.shape = shapes[index],
                                                        .table = stager.openTable(shapes[index]),
                                                        .stagedFile = context.workspace.loadFolder(load.id) + "/undo." +
                                                                      QString::number(index) + ".staged",
                                                        .deletes = load.files[index].deletes});
        if (!work.table->exists() || !work.table->missingColumns().isEmpty())
            fail(ErrorKind::Environment, work.shape.table,
                 Text::tr("The table, or one of its mapped columns, is gone, so the load cannot be undone."));
        stageOpposite(stagedFileOf(context.workspace, load, index), work, context.job);
        work.deletes = true;
    }
    writeChanges(tables, context.job);
    for (const TableWork& work : tables) {
        if (!work.refused.empty())
            fail(ErrorKind::Environment, work.shape.table,
                 Text::tr("The database refuses to restore the key %1: %2")
                     .arg(quotedKey(work.refused.front().change()), work.refused.front().reason));
    }
    Load outcome = load;
    transition(outcome, LoadStatus::Undone);
    commitLoad(context, stager, load, outcome);
}

} // namespace studio
