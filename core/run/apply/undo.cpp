#include "core/run/apply/undo.h"

#include "core/base/text.h"
#include "core/diff/classifier.h"
#include "core/history/load_folder.h"
#include "core/run/apply/table_writer.h"
#include "core/run/commit/commit.h"

namespace studio {
namespace {

QString quotedKey(const Change& change) {
    return quoted(keyTexts(change.key).join(", "));
}

// Writes the changes that lead back, checking each row against what the load left.
void stageOpposite(const RunContext& context, const Load& load, size_t index, TableWork& work) {
    StagedReader staged(stagedFileOf(context.workspace, load, index));
    Classifier classifier(context.definition.files[index].policy(), load.started);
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
        RowFinder finder(*work.table, false, context.spillFolder(), [&](const Change& change, const StoredRow& stored) {
            before.clear();
            decodeRow(change.before, before);
            restored.clear();
            encodeRow(Values(before).first(std::min(width, before.size())), restored);
            const std::optional<ChangeKind> wayBack = classifier.classify(stored.values, restored.view());
            if (!wayBack)
                return;
            if (stored.values != change.after)
                fail(ErrorKind::Environment, work.shape.table,
                     Text::tr("The row with the key %1 has changed since this load, and undo would overwrite that.")
                         .arg(quotedKey(change)));
            for (const size_t column : before.size() > width ? survivors : std::vector<size_t>())
                encodeRow({&before[column], 1}, restored);
            opposite.add(*wayBack, {.key = change.key, .before = change.after, .after = restored.view()});
        });
        if (kind != ChangeKind::Deleted || load.files[index].deletes)
            staged.read(kind, [&](std::span<const Change> changes) {
                context.job.advance(Text::tr("Checking the table"), 0, 0);
                for (const Change& change : changes)
                    finder.ask(change);
            });
        finder.flush();
    }
    opposite.finish();
}

// A count is null if this user may not read the table.
using RowsByTable = std::map<QString, std::optional<qint64>>;

void addCascades(RowsByTable& total, const std::vector<Cascade>& more) {
    for (const Cascade& cascade : more) {
        std::optional<qint64>& rows = total.try_emplace(cascade.table, 0).first->second;
        rows = rows && cascade.rows ? std::optional(*rows + *cascade.rows) : std::nullopt;
    }
}

void failOnCascades(const RowsByTable& cascades) {
    QStringList counts;
    for (const auto& [table, rows] : cascades)
        counts << (rows ? Text::tr("%1 in %2").arg(grouped(*rows), quoted(table))
                        : Text::tr("an unknown number in %1").arg(quoted(table)));
    if (!counts.isEmpty())
        fail(ErrorKind::Input, {},
             Text::tr("Through their foreign keys, undo would also delete or change rows of other tables: %1.")
                 .arg(counts.join(", ")),
             "force");
}

} // namespace

QString whyNotUndoable(History& history, const Load& load) {
    if (load.status != LoadStatus::Applied)
        return Text::tr("Load %1 is %2; only an applied load can be undone.").arg(load.id).arg(nameOf(load.status));

    if (load.id <= history.store().note(load.importName, narrowKeyNote).toLongLong())
        return Text::tr("The table's key got another column after load %1, so it can no longer be undone.")
            .arg(load.id);
    const qint64 latest = history.loadsWithStatus(LoadStatus::Applied, load.importName, 1).front().id;
    return latest == load.id ? QString() : Text::tr("Load %1 was applied later; undo it first.").arg(latest);
}

void applyUndo(const RunContext& context, Stager& stager, Load& load, bool mayCascade) {
    const std::vector<TableShape> shapes = context.shapes();
    stager.begin(shapes);
    std::vector<TableWork> tables;
    // Counted as the writes go, so that rows which the undo itself takes away first are not among them.
    RowsByTable cascades;
    for (size_t index = 0; index < shapes.size(); ++index) {
        TableWork& work = tables.emplace_back(TableWork{.shape = shapes[index],
                                                        .table = stager.openTable(shapes[index]),
                                                        .stagedFile = undoFileOf(context.workspace, load, index)});
        if (!work.table->exists() || !work.table->missingColumns().isEmpty())
            fail(ErrorKind::Environment, work.shape.table,
                 Text::tr("The table, or one of its mapped columns, is gone, so the load cannot be undone."));
        stageOpposite(context, load, index, work);
        if (!mayCascade)
            work.beforeWriting = [&cascades, table = work.table.get()](Write write, Values cells) {
                if (write != Write::Insert)
                    addCascades(cascades, table->cascadesOf(write, cells));
            };
    }
    writeChanges(stager, tables, context.spillFolder(), context.job);
    failOnCascades(cascades);
    ByteWriter buffer;
    for (const TableWork& work : tables) {
        if (!work.refused.empty())
            fail(ErrorKind::Environment, work.shape.table,
                 Text::tr("The database refuses to restore the key %1: %2")
                     .arg(quotedKey(work.refused.front().change(buffer)), work.refused.front().reason));
    }
    Load outcome = load;
    transition(outcome, LoadStatus::Undone);
    commitLoad(context, stager, load, outcome);
}

} // namespace studio
