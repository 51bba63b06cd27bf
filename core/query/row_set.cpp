#include "core/query/row_set.h"

#include "core/query/found_rows.h"
#include "core/query/paged_cursor.h"
#include "core/query/shown_export.h"

namespace studio {
namespace {

class PlainCursor : public PagedCursor {
public:
    PlainCursor(FoundRows rows, Job job) : m_rows(std::move(rows)), m_job(std::move(job)) {
        for (const RowColumn& column : m_rows.columns())
            m_columns << column.name;
    }

private:
    bool fillPage(RowPage page) override {
        m_rows.page(page).read([this](const FoundRow& row) { addRow(row.values); }, m_job);
        return page.first < m_rows.count();
    }

    FoundRows m_rows;
    Job m_job;
};

} // namespace

std::unique_ptr<RowCursor> RowSet::exported(const FoundRows& rows, const Job& job) const {
    return std::make_unique<PlainCursor>(rows, job);
}

std::unique_ptr<RowCursor> RowSet::exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                                   const Job& job) const {
    return exportOfShown(rows, columns, job);
}

} // namespace studio
