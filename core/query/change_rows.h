// The added, changed or deleted rows of a load, or of a comparison of two files, in key order.
#pragma once

#include "core/history/changes.h"
#include "core/query/row_set.h"
#include "core/read/piece.h"

#include <mutex>

namespace studio {

// The changes to one table.
struct TableChanges {
    std::function<std::unique_ptr<Changes>()> open; // any thread may call it
    size_t fileIndex = 0;
    QString table;
    std::vector<RowColumn> knownColumns; // what is known of them beyond the staged file's names
    Pieces pieces;
};

// The origin of a row.
struct FoundChange {
    const ChangedRow& row;
    size_t part; // among the set's
};

// The columns are the line, then those of each table. A deleted row has its old values.
class ChangeRows : public RowSet {
public:
    struct Part {
        TableChanges changes;
        QStringList names; // a deleted row also has the table's other columns
        size_t firstColumn = 0;
        qint64 firstRow = 0;
        qint64 endRow = 0;
    };
    static constexpr int lineColumn = 0;

    ChangeRows(const std::vector<TableChanges>& tables, ChangeKind kind);

    ChangeKind kind() const { return m_kind; }
    const std::vector<Part>& parts() const { return m_parts; }
    qint64 count() const { return m_parts.empty() ? 0 : m_parts.back().endRow; }
    // For each column, how many rows changed in it. The first call reads them all.
    std::vector<qint64> changesPerColumn(const Job& job) const;

    RowNumbers find(RowQuery& query, const Job& job) const override;
    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const override;
    std::unique_ptr<RowCursor> exported(const FoundRows& rows, const Job& job) const override;
    std::unique_ptr<RowCursor> exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                               const Job& job) const override;

private:
    using RowsByColumn = std::vector<std::vector<uint32_t>>;

    const RowsByColumn& changedRows(const Job& job) const;
    std::vector<qint64> rowsOf(const LoadFinding& finding, const Job& job) const;
    QList<int> changedColumns(const Job& job) const;
    void readRising(const RowNumbers& numbers, const std::function<void(const FoundChange&)>& visit,
                    const Job& job) const;
    void readScattered(const RowNumbers& numbers, const std::function<void(const FoundChange&)>& visit,
                       const Job& job) const;

    ChangeKind m_kind;
    std::vector<Part> m_parts;
    mutable std::mutex m_mutex;
    mutable std::optional<RowsByColumn> m_changedRows;
};

// With the plan that the load ran under, the columns have their types, scales and key marks.
TableChanges changesOf(const Workspace& workspace, const Load& load, size_t fileIndex, const FilePlan& plan = {});
// Of every table of the load.
std::shared_ptr<const ChangeRows> changeRows(const Workspace& workspace, const Load& load, ChangeKind kind);

} // namespace studio
