#include "core/run/apply/table_writer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/apply/change_order.h"

#include <deque>
#include <ranges>

namespace studio {
namespace {

// Each refusal costs a server several round trips, so few rows are sent at once until the table has taken some.
constexpr size_t cautiousRows = 500;

Write writeFor(const Change& change) {
    return change.before.empty() ? Write::Insert : change.after.empty() ? Write::Delete : Write::Update;
}

// The first of these keys whose columns are all mapped, or none.
std::vector<int> mappedUniqueKey(const TableShape& shape, const QList<QStringList>& keys) {
    for (const QStringList& names : keys) {
        std::vector<int> key;
        for (size_t column = 0; column < shape.columns.size(); ++column) {
            if (names.contains(shape.columns[column].name, Qt::CaseInsensitive))
                key.push_back(int(column));
        }
        if (std::ssize(key) == names.size())
            return key;
    }
    return {};
}

// One table's part of the writes.
struct TableWrites {
    TableWrites(TableWork& itsWork, size_t itsIndex)
        : work(itsWork), index(itsIndex), staged(std::make_unique<StagedReader>(work.stagedFile)),
          identity(work.table->identity()), references(work.table->foreignKeys()) {
        for (const ForeignKey& reference : references) {
            if (reference.parent == identity)
                ties.ownReferences.push_back(reference);
        }
        ties.uniqueKeys = work.table->uniqueKeys();
        ties.uniqueKeys.removeIf([key = work.shape.keyNames()](const QStringList& columns) {
            return std::ranges::all_of(columns,
                                       [&](const QString& one) { return key.contains(one, Qt::CaseInsensitive); });
        });
    }

    qint64 count(ChangeKind kind) const {
        return kind == ChangeKind::Deleted && (!work.deletes || work.replaces) ? 0 : staged->count(kind);
    }

    bool refersTo(const TableWrites& other) const {
        return std::ranges::count(references, other.identity, &ForeignKey::parent) > 0;
    }

    TableWork& work;
    size_t index;
    std::unique_ptr<StagedReader> staged;
    QString identity;
    std::vector<ForeignKey> references;
    RowTies ties;
    size_t rowsAtOnce = cautiousRows;
    bool hasRefusedChanges = false; // that may yet get in, and give up their unique values
};

class ChangeWriter {
public:
    ChangeWriter(Stager& stager, std::span<TableWork> tables, const QString& spillFolder, const Job& job,
                 const StopAtRefusals& stops)
        : m_stager(stager), m_spillFolder(spillFolder), m_job(job), m_stops(stops) {
        for (TableWork& work : tables) {
            work.pile = std::make_unique<SpillPile>(spillFolder);
            const TableWrites& table = m_tables.emplace_back(work, m_tables.size());
            for (const ChangeKind kind : allChangeKinds)
                m_total += table.count(kind);
            m_hasDeletes = m_hasDeletes || table.count(ChangeKind::Deleted) > 0;
        }
    }

    std::optional<qint64> run() {
        for (TableWrites& table : std::views::reverse(m_tables)) {
            if (table.work.replaces && table.work.deleteRows)
                table.work.deleteRows();
            else if (table.work.replaces)
                deleteEveryRow(table);
        }
        for (TableWrites& table : m_tables) {
            if (table.work.prepare && !m_isStopped)
                prepare(table);
            writeAll(table, ChangeKind::Changed);
            writeAll(table, ChangeKind::Added);
        }
        for (TableWrites& table : std::views::reverse(m_tables)) {
            if (table.work.deleteRows && !table.work.replaces)
                table.work.deleteRows();
            else
                writeAll(table, ChangeKind::Deleted);
        }
        if (m_isStopped)
            return m_total - m_done;
        retryWhileItHelps();
        return std::nullopt;
    }

private:
    // Its rows need all the parents that can get in by now.
    void prepare(TableWrites& table) {
        for (TableWrites& earlier : std::span(m_tables).first(table.index)) {
            while (retry(earlier)) {
            }
            earlier.work.table->finishWrites();
        }
        table.work.prepare();
        table.staged = std::make_unique<StagedReader>(table.work.stagedFile);
    }

    // Some databases check a reference after each row of a statement, so children must go before their parents.
    void deleteEveryRow(TableWrites& table) {
        TableShape byOwnKey = table.work.shape;
        if (!table.ties.ownReferences.empty())
            byOwnKey.key = mappedUniqueKey(byOwnKey, table.ties.uniqueKeys);
        if (!byOwnKey.key.empty()) {
            const auto keyed = m_stager.openTable(byOwnKey);
            readInWritingOrder(*table.staged, ChangeKind::Deleted, table.ties, m_spillFolder, m_job,
                               [&](std::span<const Change> changes) {
                                   m_job.stopIfCancelled();
                                   m_cells.clear();
                                   for (const Change& change : changes) {
                                       const size_t end = m_cells.size() + byOwnKey.columns.size();
                                       decodeRow(change.before, m_cells);
                                       m_cells.resize(end);
                                   }
                                   keyed->write(Write::Delete, m_cells);
                               });
        }
        // It also takes, or fails on, the rows that were refused above.
        table.work.table->deleteAllRows();
    }

    void writeAll(TableWrites& table, ChangeKind kind) {
        if (table.count(kind) == 0 || m_isStopped)
            return;
        readInWritingOrder(*table.staged, kind, table.ties, m_spillFolder, m_job, [&](std::span<const Change> changes) {
            while (!changes.empty() && !m_isStopped) {
                const auto some = changes.first(std::min(table.rowsAtOnce, changes.size()));
                changes = changes.subspan(some.size());
                writeFirstTime(table, kind, some);
            }
        });
    }

    void writeFirstTime(TableWrites& table, ChangeKind kind, std::span<const Change> changes) {
        TableWork& work = table.work;
        const size_t hopeless = work.hopeless.size();
        const std::vector<Refusal> refusals = write(table, changes, true);
        for (const Refusal& refusal : refusals) {
            const bool isLost = isHopeless(table, kind, refusal.obstacle);
            (isLost ? work.hopeless : work.refused)
                .emplace_back(kind, changes[refusal.row], refusal.reason, *work.pile);
            table.hasRefusedChanges = table.hasRefusedChanges || (!isLost && kind == ChangeKind::Changed);
        }
        table.rowsAtOnce = refusals.empty() ? table.rowsAtOnce + changes.size() : cautiousRows;
        m_job.advance(Text::tr("Writing"), m_done += std::ssize(changes), m_total);
        m_isStopped = work.hopeless.size() > hopeless && m_stops && m_stops(table.index);
    }

    // Whether none of the writes that are still to come can clear the row's way.
    bool isHopeless(const TableWrites& table, ChangeKind kind, Obstacle obstacle) const {
        if (kind == ChangeKind::Deleted)
            return false;
        if (obstacle == Obstacle::Duplicate)
            return kind == ChangeKind::Added && !m_hasDeletes && !table.hasRefusedChanges;
        if (obstacle == Obstacle::Reference)
            return std::ranges::none_of(m_tables, [&](const TableWrites& other) {
                const bool isUnfinished = other.index >= table.index || !other.work.refused.empty();
                return (isUnfinished && table.refersTo(other)) ||
                       (kind == ChangeKind::Changed && other.refersTo(table));
            });
        return obstacle == Obstacle::Values;
    }

    void retryWhileItHelps() {
        for (TableWrites& table : m_tables)
            std::ranges::move(std::exchange(table.work.hopeless, {}), std::back_inserter(table.work.refused));
        for (bool gotFurther = true; gotFurther;) {
            gotFurther = false;
            for (TableWrites& table : m_tables)
                gotFurther = retry(table) || gotFurther;
        }
    }

    // Each round goes the other way, so that a chain of rows which wait for each other takes two rounds at most.
    // Returns whether any row got in.
    bool retry(TableWrites& table) {
        std::vector<FaultyChange> waiting = std::exchange(table.work.refused, {});
        std::ranges::reverse(waiting);
        size_t first = 0;
        ChangeBatch batch([&](std::span<const Change> changes) {
            m_job.stopIfCancelled();
            for (Refusal& refusal : write(table, changes, false))
                table.work.refused.emplace_back(waiting[first + refusal.row]).reason = std::move(refusal.reason);
            first += changes.size();
        });
        ByteWriter buffer;
        for (size_t index = 0; index < waiting.size(); ++index) {
            batch.add(waiting[index].change(buffer));
            if (index + 1 == waiting.size() || waiting[index + 1].kind != waiting[index].kind)
                batch.flush();
        }
        return table.work.refused.size() < waiting.size();
    }

    // A refusal's row is an index into the changes.
    std::vector<Refusal> write(TableWrites& table, std::span<const Change> changes, bool isFirstTry) {
        const size_t width = table.work.shape.columns.size();
        std::vector<Refusal> refusals;
        for (const Write write : {Write::Update, Write::Insert, Write::Delete}) {
            m_cells.clear();
            m_written.clear();
            for (size_t index = 0; index < changes.size(); ++index) {
                if (writeFor(changes[index]) != write)
                    continue;
                m_written.push_back(index);
                decodeRow(write == Write::Delete ? changes[index].before : changes[index].after, m_cells);
                if (write == Write::Delete)
                    m_cells.resize(m_written.size() * width);
            }
            if (m_written.empty())
                continue;
            if (isFirstTry && table.work.beforeWriting)
                table.work.beforeWriting(write, m_cells);
            // Only undo inserts more than the mapped columns.
            const bool isWhole = m_cells.size() > m_written.size() * width;
            PartialWrites* const partial = table.work.partialWrites.get();
            for (Refusal& refusal :
                 partial != nullptr && partial->takes(write)
                     ? partial->write(write, m_cells, [&](size_t row) { return changes[m_written[row]]; })
                     : table.work.table->write(write, m_cells,
                                               isWhole ? table.staged->layout().otherColumns : QStringList())) {
                refusal.row = m_written[refusal.row];
                refusals.push_back(std::move(refusal));
            }
        }
        std::ranges::sort(refusals, {}, &Refusal::row);
        return refusals;
    }

    Stager& m_stager;
    const QString& m_spillFolder;
    const Job& m_job;
    const StopAtRefusals& m_stops;
    std::vector<TableWrites> m_tables;
    bool m_hasDeletes = false;
    bool m_isStopped = false;
    qint64 m_total = 0;
    qint64 m_done = 0;
    std::vector<Value> m_cells;
    std::vector<size_t> m_written;
};

void failOnRefusedDelete(const TableWork& work) {
    ByteWriter buffer;
    for (const FaultyChange& refused : work.refused) {
        if (refused.kind == ChangeKind::Deleted)
            fail(ErrorKind::Input, work.shape.table,
                 Text::tr("The database refuses to delete the key %1: %2")
                     .arg(quoted(keyTexts(refused.change(buffer).key).join(", ")), refused.reason));
    }
}

} // namespace

FaultyChange::FaultyChange(ChangeKind itsKind, const Change& change, QString itsReason, SpillPile& pile)
    : kind(itsKind), rowNumber(change.rowNumber), reason(std::move(itsReason)), m_pile(&pile) {
    ByteWriter bytes;
    bytes.reserve(change.size() + 64);
    change.encode(bytes);
    m_place = pile.add(bytes.view());
}

Change FaultyChange::change(ByteWriter& buffer) const {
    ByteReader in(m_pile->at(m_place, buffer));
    return Change::decode(in);
}

std::optional<qint64> writeChanges(Stager& stager, std::span<TableWork> tables, const QString& spillFolder,
                                   const Job& job, const StopAtRefusals& stops) {
    if (const auto untried = ChangeWriter(stager, tables, spillFolder, job, stops).run())
        return untried;
    for (TableWork& work : tables) {
        failOnRefusedDelete(work);
        work.table->finishWrites();
    }
    return std::nullopt;
}

} // namespace studio
