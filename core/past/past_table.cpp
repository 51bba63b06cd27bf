#include "core/past/past_table.h"

#include "core/base/text.h"
#include "core/past/rebuilt_rows.h"
#include "core/past/sightings.h"
#include "core/run/commit/tokens.h"
#include "core/run/loads.h"
#include "core/target/connection.h"

namespace studio {

namespace {

using TableLoadSpan = std::span<const TableLoad>;

// Every row of the table, in the columns that the load mapped.
TableShape wholeShapeOf(const TableLoad& load) {
    return {.table = load.shape.table, .columns = load.shape.columns, .key = load.shape.key};
}

bool allFindRowsAs(const TableLoad& own, TableLoadSpan loads) {
    return own.findsRowsAs(own) &&
           std::ranges::all_of(loads, [&](const TableLoad& other) { return own.findsRowsAs(other); });
}

// Without a key, a row is known by its values, so only columns that every load states in full can count.
TableShape keylessShapeOf(const TableLoad& own, TableLoadSpan loads, QStringList& notes) {
    TableShape shape{.table = own.shape.table};
    QStringList leftOut;
    for (const TableColumn& column : own.shape.columns) {
        const auto states = [&](const TableLoad& load) {
            const int place = load.columnIndex(column.name);
            return place >= 0 &&
                   (size_t(place) >= load.plan.columns.size() || !load.plan.columns[size_t(place)].takesTableDefault);
        };
        if (std::ranges::all_of(loads, states))
            shape.columns.push_back(column);
        else
            leftOut << column.name;
    }
    if (shape.columns.empty())
        fail(ErrorKind::Usage, own.shape.table,
             Text::tr("The loads of this table share neither a key nor a column, so its past cannot be told."));
    if (!leftOut.isEmpty())
        notes
            << Text::tr("These columns are left out, because not every load stated them: %1.").arg(quotedList(leftOut));
    return shape;
}

void noteOtherWrites(const TableLoads& loads, size_t first, size_t end, const QString& ownImport, QStringList& notes) {
    QStringList imports;
    QStringList afterGaps;
    for (size_t index = first; index < std::min(end, loads.all().size()); ++index) {
        const TableLoad& load = loads.all()[index];
        if (load.load.importName != ownImport && !imports.contains(load.load.importName))
            imports << load.load.importName;
        if (load.followsAGap)
            afterGaps << QString::number(load.load.id);
    }
    if (!afterGaps.isEmpty())
        notes << Text::tr("A removed load, an undo or an SQL step wrote the table, and what it did may be missing "
                          "here. That was before these loads: %1.")
                     .arg(afterGaps.join(", "));
    if (!imports.isEmpty())
        notes << Text::tr("The loads of these imports into the table count too: %1.").arg(quotedList(imports));
    if (const QStringList undone = loads.undoneAfter(first, end); !undone.isEmpty())
        notes << Text::tr("Undone loads count as never applied: %1.").arg(undone.join(", "));
}

// Rebuilds rows from some of a table's loads, and from the table itself.
class PastInquiry {
public:
    PastInquiry(const Workspace& workspace, qint64 load, size_t fileIndex, const Job& job)
        : m_workspace(workspace), m_job(job), m_load(findLoad(workspace, load)), m_fileIndex(fileIndex),
          m_history(workspace, job), m_loads(m_history, m_load, fileIndex) {}

    PastTable table() {
        const size_t count = m_loads.countUntil(m_load);
        const TableLoad& own = all()[count - 1];
        if (allFindRowsAs(own, all().subspan(count))) {
            // Earlier loads tell of edits from outside, for as far back as history is unbroken.
            size_t first = count - 1;
            while (first > 0 && !all()[first].followsAGap && all()[first].file().tableExisted &&
                   own.findsRowsAs(all()[first - 1]))
                --first;
            if (auto keyed = tableIn(wholeShapeOf(own), first, count, {}))
                return std::move(*keyed);
        }
        QStringList notes;
        const TableShape shape = keylessShapeOf(own, all().subspan(count), notes);
        notes << Text::tr("No one key finds these rows in all later loads, so rows that were edited or added outside "
                          "Import Studio are shown as they are now.");
        return tableIn(shape, count, count, notes).value_or(PastTable());
    }

    NetChanges changesSince(qint64 otherLoad) {
        const size_t one = m_loads.countUntil(m_history.load(otherLoad));
        const size_t other = m_loads.countUntil(m_load);
        const size_t first = std::min(one, other);
        const size_t end = std::max(one, other);
        const TableLoad& own = all()[end - 1];
        const TableLoadSpan between = all().subspan(first, end - first);
        NetChanges net{.earlierLoad = all()[first - 1].load.id, .laterLoad = own.load.id};

        // Where a load maps only some columns, the others are to be had from later loads, or from the table.
        const bool lacksColumns = std::ranges::any_of(between, [&](const TableLoad& load) {
            return std::ranges::any_of(own.shape.columns,
                                       [&](const TableColumn& column) { return load.columnIndex(column.name) < 0; });
        });
        const bool isKeyed = allFindRowsAs(own, lacksColumns ? all().subspan(first) : between);
        const TableShape shape = isKeyed ? wholeShapeOf(own) : keylessShapeOf(own, between, net.notes);
        if (!isKeyed)
            net.notes << Text::tr("No one key finds the rows in all these loads, so a row that changed counts as "
                                  "deleted and added.");
        const RebuiltFile file(m_workspace);
        Sightings sightings(shape, file.folder(), m_job);
        addLoads(sightings, first, isKeyed && lacksColumns ? all().size() : end);
        if (isKeyed && lacksColumns)
            addTable(sightings, shape, net.notes);

        StagedWriter out(file.path(), {.columns = shape.columnNames(), .key = shape.key});
        const qsizetype mark = shape.columnNames().indexOf(own.plan.markDeleted);
        const auto doubts = sightings.visitDifferences(
            momentAfter(first), momentAfter(end),
            [&](std::string_view key, std::string_view before, std::string_view after) {
                const bool wasThere = isPresent(before, mark);
                const bool isThere = isPresent(after, mark);
                if (wasThere || isThere)
                    out.add(!wasThere ? ChangeKind::Added
                            : isThere ? ChangeKind::Changed
                                      : ChangeKind::Deleted,
                            {.key = isKeyed ? key : std::string_view(), .before = before, .after = after});
            });
        out.finish();
        for (const ChangeKind kind : allChangeKinds)
            net.counts[size_t(kind)] = out.count(kind);
        net.changes = file.asChanges(shape);
        noteOtherWrites(m_loads, first, end, own.load.importName, net.notes);
        if (doubts.edited > 0)
            net.notes << Text::tr("Rows that something else edited between these loads: %1. They are compared as the "
                                  "first load found them and as the last left them.")
                             .arg(grouped(doubts.edited));
        return net;
    }

private:
    TableLoadSpan all() const { return m_loads.all(); }

    static bool isPresent(std::string_view row, qsizetype mark) {
        std::vector<Value> values;
        if (mark >= 0)
            decodeRow(row, values);
        return !row.empty() && (mark < 0 || values[size_t(mark)].isNull());
    }

    // Null if the key turns out not to be unique in the whole table.
    std::optional<PastTable> tableIn(const TableShape& shape, size_t first, size_t count, QStringList notes) {
        const RebuiltFile file(m_workspace);
        Sightings sightings(shape, file.folder(), m_job);
        addLoads(sightings, first, all().size());
        addTable(sightings, shape, notes);
        StagedWriter out(file.path(), {.columns = shape.columnNames(), .key = shape.key});
        // Where suppliers share a table, all the loads of one can be removed without a trace.
        const bool isFromCreation =
            first < count && !all()[first].file().tableExisted &&
            std::ranges::all_of(all(), [](const TableLoad& one) { return one.file().constants.isEmpty(); });
        const auto doubts = sightings.visitRowsAt(momentAfter(count), isFromCreation,
                                                  [&](std::string_view, std::string_view, std::string_view row) {
                                                      out.add(ChangeKind::Added, {.after = row});
                                                  });
        out.finish();
        if (doubts.hasRepeatedKeys)
            return std::nullopt;
        noteOtherWrites(m_loads, count, all().size() + 1, m_load.importName, notes);
        if (doubts.edited > 0)
            notes << (shape.key.empty()
                          ? Text::tr("Rows of later loads that something else has edited or deleted: %1. An edited "
                                     "one is shown although it came later.")
                          : Text::tr("Rows that something other than a load has edited, added or deleted: %1. History "
                                     "cannot tell when, so they are shown as the loads left them."))
                         .arg(grouped(doubts.edited));
        if (doubts.neverWritten > 0)
            notes << Text::tr("Rows that history has no change of, and that are shown as they are now: %1.")
                         .arg(grouped(doubts.neverWritten));
        return PastTable{shape.table, file.asRows(shape), out.count(ChangeKind::Added), notes};
    }

    void addLoads(Sightings& sightings, size_t first, size_t end) {
        for (size_t index = first; index < end; ++index) {
            m_job.advance(Text::tr("Reading the loads"), qint64(index - first), qint64(end - first));
            sightings.addLoad(m_workspace, all()[index], index);
        }
    }

    void addTable(Sightings& sightings, TableShape shape, QStringList& notes) {
        m_job.advance(Text::tr("Reading the table"), 0, 0);
        const Connection connection(m_workspace, m_load.connection);
        const auto stager = connection.open(m_job);
        shape.key.clear();
        const auto table = stager->openTable(shape);
        if (!table->exists())
            fail(ErrorKind::Environment, shape.table, Text::tr("The table is gone, so its past cannot be rebuilt."));
        sightings.addTable(*table);
        const bool isExplained = m_loads.explainsToken([&](const LoadFile& file) { return tokenOf(*stager, file); });

        const TableLoads since(m_history, m_history.load(m_load.id), m_fileIndex);
        const auto numberOf = [](const TableLoad& one) { return one.load.id; };
        if (since.isUnsettled() || !std::ranges::equal(since.all(), all(), {}, numberOf, numberOf))
            fail(ErrorKind::Environment, shape.table,
                 Text::tr("A load wrote the table while it was being read. Try again."));
        if (!isExplained && connection.identity() != all().back().load.connectionIdentity)
            fail(ErrorKind::Environment, m_load.connection,
                 Text::tr("The connection now leads to another database than the one that this load wrote."));
        if (!isExplained)
            notes << Text::tr("Since the last kept load, something wrote the table that history has no rows of: a "
                              "removed load, an undo or an SQL step. What it did may show here.");
        if (const QStringList gone = table->missingColumns(); !gone.isEmpty())
            notes << Text::tr("The table no longer has these columns, so they are empty where no kept load tells "
                              "their values: %1.")
                         .arg(quotedList(gone));
    }

    const Workspace& m_workspace;
    const Job& m_job;
    Load m_load;
    size_t m_fileIndex;
    History m_history;
    TableLoads m_loads;
};

} // namespace

PastTable tableAfterLoad(const Workspace& workspace, qint64 load, size_t fileIndex, const Job& job) {
    return PastInquiry(workspace, load, fileIndex, job).table();
}

NetChanges netChanges(const Workspace& workspace, qint64 otherLoad, qint64 load, size_t fileIndex, const Job& job) {
    return PastInquiry(workspace, load, fileIndex, job).changesSince(otherLoad);
}

} // namespace studio
