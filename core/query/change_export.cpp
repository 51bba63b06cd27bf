#include "core/query/change_export.h"

#include "core/query/found_rows.h"
#include "core/query/paged_cursor.h"

namespace studio {
namespace {

class ChangeCursor : public PagedCursor {
public:
    ChangeCursor(const ChangeRows& set, FoundRows rows, Job job) : m_rows(std::move(rows)), m_job(std::move(job)) {
        for (const ChangeRows::Part& part : set.parts())
            m_tables.push_back({part.changes.table.toStdString(), part.firstColumn, places(part.names)});
        // A table may have a column named price_before, or _line.
        const auto placeBeside = [this, taken = columns()](QString name) {
            while (taken.contains(name, Qt::CaseInsensitive))
                name += '_';
            return place(name);
        };
        for (size_t index = 0; set.kind() == ChangeKind::Changed && index < m_tables.size(); ++index) {
            for (const QString& name : set.parts()[index].names)
                m_tables[index].beforePlaces.push_back(placeBeside(name + "_before"));
        }
        m_tablePlace = m_tables.size() > 1 ? std::optional(placeBeside("_table")) : std::nullopt;
        m_linePlace = placeBeside("_line");
    }

private:
    struct Table {
        std::string name;
        size_t firstColumn;
        std::vector<size_t> places;
        std::vector<size_t> beforePlaces;
    };

    bool fillPage(RowPage page) override {
        std::vector<Value> row;
        const auto put = [&](Values values, const std::vector<size_t>& where) {
            for (size_t column = 0; column < std::min(values.size(), where.size()); ++column)
                row[where[column]] = values[column];
        };
        const auto add = [&](const FoundRow& found) {
            const auto& change = found.as<FoundChange>();
            const Table& table = m_tables[change.part];
            row.assign(size_t(m_columns.size()), {});
            put(found.values.subspan(table.firstColumn), table.places);
            put(change.row.before, table.beforePlaces);
            if (m_tablePlace)
                row[*m_tablePlace] = Value::ofText(table.name);
            row[m_linePlace] = found.values[ChangeRows::lineColumn];
            addRow(row);
        };
        m_rows.page(page).read(add, m_job);
        return page.first < m_rows.count();
    }

    FoundRows m_rows;
    Job m_job;
    std::vector<Table> m_tables;
    std::optional<size_t> m_tablePlace;
    size_t m_linePlace = 0;
};

} // namespace

std::unique_ptr<RowCursor> exportOfChanges(const ChangeRows& set, const FoundRows& rows, const Job& job) {
    return std::make_unique<ChangeCursor>(set, rows, job);
}

} // namespace studio
