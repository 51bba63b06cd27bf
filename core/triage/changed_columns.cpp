#include "core/triage/changed_columns.h"

namespace studio {

ChangedColumns changedColumns(Changes& changes, const Job& job) {
    ChangedColumns rowsOf(size_t(changes.layout().columns.size()));
    uint32_t number = 0;
    changes.visit(ChangeKind::Changed, [&](const ChangedRow& row) {
        job.stopIfCancelled();
        for (size_t column = 0; column < rowsOf.size(); ++column) {
            if (row.before[column] != row.after[column])
                rowsOf[column].push_back(number);
        }
        ++number;
    });
    return rowsOf;
}

} // namespace studio
