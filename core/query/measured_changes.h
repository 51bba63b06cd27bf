// The difference, the percentage and the direction of changes.
#pragma once

#include "core/query/change_rows.h"

namespace studio {

// Changed rows with how far the numbers of one column moved. A row's origin is a FoundChange.
class MeasuredChanges : public RowSet {
public:
    // These follow the columns of the changes. They are empty where the value stayed, or either side is no number.
    enum Measure : int { Difference, Percentage, Direction };

    MeasuredChanges(std::shared_ptr<const ChangeRows> changes, int column);

    int measuredColumn() const { return m_measured; }
    int columnOf(Measure measure) const { return int(m_changes->columns().size()) + measure; }

    RowNumbers find(RowQuery& query, const Job& job) const override { return m_changes->find(query, job); }
    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const override;
    std::unique_ptr<RowCursor> exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                               const Job& job) const override {
        return m_changes->exportedAsShown(rows, columns, job);
    }

private:
    std::shared_ptr<const ChangeRows> m_changes;
    int m_measured;
};

// The columns in which numbers changed, that with the most changes first. One without a type is judged by its values.
QList<int> measurableColumns(const ChangeRows& changes, const Job& job);

} // namespace studio
