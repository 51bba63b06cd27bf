#include "core/query/target_rows.h"

#include "core/query/found_rows.h"
#include "core/query/row_spool.h"
#include "core/query/shown_export.h"
#include "core/query/shown_places.h"
#include "core/target/browse.h"

#include <map>
#include <mutex>

namespace studio {
namespace {

constexpr qint64 longestStride = 16'384;

// A row's number is its position. A database pages by key, so a jump far ahead walks there once, and remembers the way.
class TargetRows : public RowSet {
public:
    TargetRows(Connection connection, QString table, TableDescription description, qint64 count, const FilePlan& plan)
        : m_connection(std::move(connection)), m_table(std::move(table)), m_description(std::move(description)),
          m_count(count) {
        for (const DescribedColumn& column : m_description.columns)
            m_columns.push_back({.name = column.name,
                                 .type = column.type,
                                 .isKey = plan.key.empty() && m_description.key.contains(column.name)});
        for (size_t index = 0; index < plan.columns.size(); ++index) {
            const Column& planned = plan.columns[index];
            const auto column = std::ranges::find_if(m_columns, [&](const RowColumn& one) {
                return one.name.compare(planned.name, Qt::CaseInsensitive) == 0;
            });
            if (column == m_columns.end())
                continue;
            column->isKey = column->isKey || std::ranges::count(plan.key, int(index)) > 0;
            // SQLite keeps neither a decimal's places, nor that a column is one of decimals or of dates.
            if (planned.type == ColumnType::Decimal || (isTemporal(planned.type) && !column->holdsDates())) {
                column->type = planned.type;
                column->scale = leastShownPlaces(planned.type, planned.scale);
            }
        }
    }

    void takeUsualPlaces(const Job& job) { m_columns = withUsualPlaces(*this, m_count, job); }

    // Searching and sorting work on a copy, so that they are the same on every database, and a row keeps its number.
    RowNumbers find(RowQuery& query, const Job& job) const override {
        if (query.looksAtValues()) {
            const std::scoped_lock copying(m_copying);
            if (!copy()) {
                auto made = RowSpool::of(*readTableInOrder(m_connection, m_description, job), job);
                const std::scoped_lock lock(m_copyMutex);
                m_copy = std::move(made);
            }
        }
        const auto rows = copy();
        return RowNumbers::upTo(rows ? rows->count() : m_count);
    }

    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const override {
        std::vector<Value> values;
        if (const auto rows = copy()) {
            for (qint64 index = 0; index < numbers.size(); ++index) {
                if (numbers[index] >= rows->count())
                    continue;
                values.clear();
                decodeRow(rows->row(numbers[index]), values);
                visit({values});
            }
            return;
        }
        for (qint64 next = 0, count = 0; next < numbers.size(); next += count) {
            for (count = 1; next + count < numbers.size() && count < longestStride &&
                            numbers[next + count] == numbers[next] + count;)
                ++count;
            for (const std::string& row : rowsFrom(numbers[next], count, job)) {
                values.clear();
                decodeRow(row, values);
                // The table may have gained or lost a column meanwhile.
                values.resize(m_columns.size());
                visit({values});
            }
        }
    }

    // One statement sees the table at one moment, which pages would not.
    std::unique_ptr<RowCursor> exported(const FoundRows& rows, const Job& job) const override {
        return !copy() && rows.count() == m_count ? readWholeTable(m_connection, m_description, job)
                                                  : RowSet::exported(rows, job);
    }

    std::unique_ptr<RowCursor> exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                               const Job& job) const override {
        if (copy() || rows.count() != m_count)
            return exportOfShown(rows, columns, job);
        auto now = std::make_shared<TargetRows>(m_connection, m_table, m_description, m_count, FilePlan());
        now->m_columns = m_columns;
        now->m_copy = RowSpool::of(*readTableInOrder(m_connection, m_description, job), job);
        return exportOfShown(FoundRows(now), columns, job);
    }

private:
    std::shared_ptr<const RowSpool> copy() const {
        const std::scoped_lock lock(m_copyMutex);
        return m_copy;
    }

    std::vector<std::string> rowsFrom(qint64 first, qint64 count, const Job& job) const {
        const std::scoped_lock lock(m_mutex);
        qint64 position = std::prev(m_starts.upper_bound(first))->first;
        while (position < first && m_starts.contains(position)) {
            const qint64 stride = std::min(longestStride, first - position);
            readPage(std::exchange(position, position + stride), stride, job);
        }
        return m_starts.contains(first) ? readPage(first, count, job) : std::vector<std::string>();
    }

    std::vector<std::string> readPage(qint64 first, qint64 count, const Job& job) const {
        job.stopIfCancelled();
        TablePage page = readTablePage(m_connection, m_table, m_starts.at(first), int(count), job);
        if (!page.next.isEmpty())
            m_starts[first + count] = page.next;
        return std::move(page.rows);
    }

    Connection m_connection;
    QString m_table;
    TableDescription m_description;
    qint64 m_count;
    mutable std::mutex m_mutex;
    mutable std::map<qint64, QByteArray> m_starts{{0, {}}};
    mutable std::mutex m_copying; // held for long, so pages do not wait for it
    mutable std::mutex m_copyMutex;
    mutable std::shared_ptr<const RowSpool> m_copy;
};

} // namespace

SharedRowSet targetRows(const Connection& connection, const QString& table, const Job& job, const FilePlan& plan) {
    const std::optional<TableDescription> description = describeTable(connection, table, job);
    if (!description)
        fail(ErrorKind::Usage, {},
             Text::tr("The table %1 does not exist yet. The first applied load creates it.").arg(table));
    auto rows =
        std::make_shared<TargetRows>(connection, table, *description, countTableRows(connection, table, job), plan);
    rows->takeUsualPlaces(job);
    return rows;
}

} // namespace studio
