#include "core/run/apply/undo.h"

#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/run/apply/given_ids.h"
#include "core/run/apply/partial_writes.h"
#include "core/run/apply/versions.h"
#include "core/run/apply/way_back.h"
#include "core/run/commit/commit.h"
#include "core/run/references/created_parents.h"
#include "core/target/picking.h"

#include <deque>

namespace studio {
namespace {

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

void findOrFail(RowBag& rows, TargetTable& table, const QString& name, std::function<bool(Values)> mayBeOne = {}) {
    const RowBag::Found found = rows.findIn(table, std::move(mayBeOne));
    if (found != RowBag::Found::All)
        fail(ErrorKind::Environment, name,
             found == RowBag::Found::NotAll
                 ? Text::tr("Some of this load's rows have been changed or deleted since, so it cannot be undone.")
                 : Text::tr("Some of this load's rows cannot be told from others that have the same mapped values, so "
                            "it cannot be undone."));
}

// The table's own key tells which rows of other tables would go with them.
std::vector<Cascade> cascadesOfRows(Stager& stager, const TableWork& work, RowBag rows) {
    const TableDescription table = *stager.describeTable(work.shape.table);
    if (table.key.isEmpty() || work.table->referringKeys().empty())
        return {};
    const QStringList names = work.shape.columnNames() + work.table->otherColumns();
    TableShape byKey{.table = work.shape.table};
    std::vector<size_t> places;
    for (const QString& name : table.key) {
        byKey.key.push_back(int(byKey.columns.size()));
        byKey.columns.push_back({name, table.find(name)->type.value_or(ColumnType::Text)});
        const auto isIt = [&](const QString& one) { return one.compare(name, Qt::CaseInsensitive) == 0; };
        places.push_back(size_t(std::ranges::find_if(names, isIt) - names.begin()));
    }
    // Opening it fails on a computed key, before that is looked for in a row.
    const auto keyed = stager.openTable(byKey);
    ByteWriter keys;
    work.table->scanWholeRows([&](Values row) {
        for (const size_t place : rows.take(row) ? places : std::vector<size_t>())
            encodeRow(row.subspan(place, 1), keys);
    });
    std::vector<Value> cells;
    decodeRow(keys.view(), cells);
    return keyed->cascadesOf(Write::Delete, cells);
}

class Undo {
public:
    Undo(const RunContext& context, Stager& stager, const Load& load, bool mayCascade)
        : m_context(context), m_stager(stager), m_load(load), m_mayCascade(mayCascade) {}

    void run() {
        m_tables.reserve(m_load.files.size());
        for (size_t index = 0; index < m_load.files.size(); ++index)
            prepare(index);
        writeChanges(m_stager, m_tables, m_context.spillFolder(), m_context.job);
        failOnCascades(m_cascades);
        for (size_t index = m_tables.size(); index-- > 0;)
            finish(index);
    }

private:
    std::unique_ptr<TargetTable> openComplete(const TableShape& shape) {
        auto table = m_stager.openTable(shape);
        if (!table->exists() || !table->missingColumns().isEmpty())
            fail(ErrorKind::Environment, shape.table,
                 Text::tr("The table, or one of its mapped columns, is gone, so the load cannot be undone."));
        return table;
    }

    void prepare(size_t index) {
        const FilePlan& plan = m_context.definition.files[index];
        TableShape shape = TableShape::of(plan);
        // It may have appended rows that do not meet the scope.
        if (plan.policy().appliesAFileOnce())
            shape.scope.clear();
        TableWork& work = m_tables.emplace_back(TableWork{.shape = shape,
                                                          .table = openComplete(shape),
                                                          .stagedFile = undoFileOf(m_context.workspace, m_load, index),
                                                          .replaces = plan.policy().replaces()});
        RowBag& unkeyed = m_unkeyed.emplace_back(stageWayBack(m_context, m_load, index, work));
        if (!plan.policy().isKeyed())
            work.deleteRows = [&, index] { deleteAdded(work, unkeyed, m_load.files[index]); };
        if (PartialWrites::areNeededFor(plan))
            work.partialWrites = std::make_unique<PartialWrites>(m_stager, plan, false);
        if (!m_mayCascade)
            work.beforeWriting = [&](Write write, Values cells) {
                if (write != Write::Insert)
                    addCascades(m_cascades, work.table->cascadesOf(write, cells));
            };
    }

    void deleteAdded(TableWork& work, RowBag& added, const LoadFile& file) {
        if (added.isEmpty())
            return;
        findOrFail(added, *work.table, work.shape.table,
                   hasIdOf(file, m_stager, work.shape.columnNames() + work.table->otherColumns()));
        if (!m_mayCascade)
            addCascades(m_cascades, cascadesOfRows(m_stager, work, added));
        pickAll(*work.table, Picked::AreDeleted, added, work.shape);
    }

    static void pickAll(TargetTable& table, Picked fate, RowBag& rows, const TableShape& shape) {
        table.pickRows(fate, [&](Values row) { return rows.take(row); });
        if (!rows.isEmpty())
            failAsNotAllPicked(shape);
    }

    void finish(size_t index) {
        const FilePlan& plan = m_context.definition.files[index];
        const TableWork& work = m_tables[index];
        if (ByteWriter buffer; !work.refused.empty())
            fail(ErrorKind::Environment, work.shape.table,
                 plan.policy().isKeyed()
                     ? Text::tr("The database refuses to restore the key %1: %2")
                           .arg(quotedKey(work.refused.front().change(buffer)), work.refused.front().reason)
                     : Text::tr("The database refuses to restore a row: %1").arg(work.refused.front().reason));
        if (RowBag& marked = m_unkeyed[index]; !marked.isEmpty()) {
            TableShape shape = work.shape;
            shape.markedAt = markOf(m_load.started);
            const auto table = m_stager.openTable(shape);
            findOrFail(marked, *table, shape.table);
            pickAll(*table, Picked::LoseTheirMark, marked, shape);
        }
        if (plan.history) {
            const auto versions = openComplete(TableShape::ofVersions(plan));
            Versions(m_context, m_load, index, *work.table, *versions, false).takeBack(m_stager);
        }
        removeCreatedParents(m_context, m_stager, m_load, index);
        const LoadFile& file = m_load.files[index];
        for (const QString& name : plan.policy().appliesAFileOnce() ? appendedNames(m_load, file) : QStringList()) {
            if (m_stager.marker(appendedMarker(file), name) == QString::number(m_load.id))
                m_stager.setMarker(appendedMarker(file), name, {});
        }
    }

    const RunContext& m_context;
    Stager& m_stager;
    const Load& m_load;
    bool m_mayCascade;
    std::vector<TableWork> m_tables;
    std::deque<RowBag> m_unkeyed;
    // Counted as the writes go, so that rows which the undo itself takes away first are not among them.
    RowsByTable m_cascades;
};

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
    stager.begin(context.writtenTables());
    Undo(context, stager, load, mayCascade).run();
    Load outcome = load;
    transition(outcome, LoadStatus::Undone);
    commitLoad(context, stager, load, outcome);
}

} // namespace studio
