// One kind of rows that a grid can show and an export can write. FoundRows asks it a RowQuery.
#pragma once

#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/definition/definition.h"
#include "core/query/row_numbers.h"
#include "core/write/formatter.h"

#include <any>

namespace studio {

class FoundRows;

struct RowColumn {
    QString name;
    std::optional<ColumnType> type; // empty if its values may be of any kind
    int scale = 0;                  // a decimal is shown with this many places
    bool isKey = false;
    bool isSearched = true;    // a line number is not, since it would match a search for a key
    bool isPercentage = false; // 10 means 10%

    bool holdsNumbers() const {
        return type == ColumnType::Integer || type == ColumnType::Decimal || type == ColumnType::Real;
    }
    bool holdsDates() const { return type == ColumnType::Date || type == ColumnType::DateTime; }
};

using RowColumns = std::vector<RowColumn>;

// It lasts for one visit.
struct FoundRow {
    Values values;   // one for each column
    std::any origin; // points to what the set made them from; its header names the type
    Values replaced; // old values that are shown beside them, and so are searched too

    template <class Origin>
    const Origin& as() const {
        return *std::any_cast<const Origin*>(origin);
    }
};

// The text of these two is kept in the arena.
inline Value textValue(const QString& text, Arena& arena) {
    return Value::ofText(arena.copy(text.toStdString()));
}

inline Value timeValue(const QDateTime& time, Arena& arena) {
    return textValue(time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), arena);
}

using RowVisitor = std::function<void(const FoundRow&)>;

// Making one, and its functions that take a Job, block. Several threads may use one at a time.
class RowSet {
public:
    virtual ~RowSet() = default;

    const RowColumns& columns() const { return m_columns; }

    // Takes out of the query the filters, the search and the sort that it answers. It leaves the page alone.
    // FoundRows answers a search, a sort and column filters that are left, by reading the rows.
    virtual RowNumbers find(RowQuery& query, const Job& job) const = 0;
    // In the order given. A row that has gone since it was found is left out.
    virtual void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const = 0;
    // By default, the values under the names of the columns.
    virtual std::unique_ptr<RowCursor> exported(const FoundRows& rows, const Job& job) const;
    // For a grid: these columns, in this order, with decimals as they are shown.
    virtual std::unique_ptr<RowCursor> exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                                       const Job& job) const;
    // Null unless these are a supplier's own rows, from delimited text that is all of one dialect.
    virtual std::optional<TextDialect> supplierDialect() const { return std::nullopt; }

protected:
    RowColumns m_columns;
};

using SharedRowSet = std::shared_ptr<const RowSet>;

} // namespace studio
