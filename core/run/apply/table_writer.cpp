#include "core/run/apply/table_writer.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <deque>
#include <ranges>

namespace studio {
namespace {

Write writeFor(const Change& change) {
    return change.before.empty() ? Write::Insert : change.after.empty() ? Write::Delete : Write::Update;
}

class ChangeWriter {
public:
    explicit ChangeWriter(TableWork& work) : m_work(work), m_staged(work.stagedFile) {}

    qint64 count(ChangeKind kind) const {
        return kind == ChangeKind::Deleted && (!m_work.deletes || m_work.replaces) ? 0 : m_staged.count(kind);
    }

    void writeAll(ChangeKind kind, const std::function<void(qint64)>& advance) {
        if (count(kind) == 0)
            return;
        m_staged.read(kind, [&](std::span<const Change> changes) {
            write(kind, changes);
            advance(qint64(changes.size()));
        });
    }

    // Each round goes the other way, so that a chain of rows which wait for each other takes two rounds at most.
    // Returns whether any row got in.
    bool retry(const Job& job) {
        constexpr size_t rowsAtOnce = 4000;
        std::vector<RefusedChange> waiting = std::exchange(m_work.refused, {});
        std::ranges::reverse(waiting);
        std::vector<Change> changes;
        for (size_t index = 0; index < waiting.size(); ++index) {
            changes.push_back(waiting[index].change());
            if (changes.size() == rowsAtOnce || index + 1 == waiting.size() ||
                waiting[index + 1].kind != waiting[index].kind) {
                job.stopIfCancelled();
                write(waiting[index].kind, changes);
                changes.clear();
            }
        }
        return m_work.refused.size() < waiting.size();
    }

private:
    void write(ChangeKind kind, std::span<const Change> changes) {
        const size_t width = m_work.shape.columns.size();
        for (const Write write : {Write::Update, Write::Insert, Write::Delete}) {
            m_cells.clear();
            m_written.clear();
            for (const Change& change : changes) {
                if (writeFor(change) != write)
                    continue;
                m_written.push_back(&change);
                decodeRow(write == Write::Delete ? change.before : change.after, m_cells);
                if (write == Write::Delete)
                    m_cells.resize(m_written.size() * width);
            }
            if (m_written.empty())
                continue;
            // Only undo inserts more than the mapped columns.
            const bool isWhole = m_cells.size() > m_written.size() * width;
            for (Refusal& refusal :
                 m_work.table->write(write, m_cells, isWhole ? m_staged.layout().otherColumns : QStringList())) {
                ByteWriter bytes;
                m_written[refusal.row]->encode(bytes);
                m_work.refused.push_back({kind, std::string(bytes.view()), std::move(refusal.reason)});
            }
        }
    }

    TableWork& m_work;
    StagedReader m_staged;
    std::vector<Value> m_cells;
    std::vector<const Change*> m_written;
};

void failOnRefusedDelete(const TableWork& work) {
    for (const RefusedChange& refused : work.refused) {
        if (refused.kind == ChangeKind::Deleted)
            fail(ErrorKind::Input, work.shape.table,
                 Text::tr("The database refuses to delete the key %1: %2")
                     .arg(quoted(keyTexts(refused.change().key).join(", ")), refused.reason));
    }
}

} // namespace

Change RefusedChange::change() const {
    ByteReader in(bytes);
    return Change::decode(in);
}

void writeChanges(std::span<TableWork> tables, const Job& job) {
    std::deque<ChangeWriter> writers;
    qint64 total = 0;
    for (TableWork& work : tables) {
        const ChangeWriter& writer = writers.emplace_back(work);
        for (const ChangeKind kind : allChangeKinds)
            total += writer.count(kind);
    }
    qint64 done = 0;
    const auto advance = [&](qint64 rows) { job.advance(Text::tr("Writing"), done += rows, total); };

    for (TableWork& work : std::views::reverse(tables)) {
        if (work.replaces)
            work.table->deleteAllRows();
    }
    for (ChangeWriter& writer : writers) {
        writer.writeAll(ChangeKind::Changed, advance);
        writer.writeAll(ChangeKind::Added, advance);
    }
    for (ChangeWriter& writer : std::views::reverse(writers))
        writer.writeAll(ChangeKind::Deleted, advance);
    for (bool gotFurther = true; gotFurther;) {
        gotFurther = false;
        for (ChangeWriter& writer : writers)
            gotFurther = writer.retry(job) || gotFurther;
    }
    for (TableWork& work : tables) {
        failOnRefusedDelete(work);
        work.table->finishWrites();
    }
}

} // namespace studio
