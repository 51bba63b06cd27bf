// Rows for a Formatter, from a list.
#pragma once

#include "core/base/sql_session.h"

namespace studio::tests {

class ListedRows : public RowCursor {
public:
    using Rows = std::vector<std::vector<Value>>;

    ListedRows(QStringList columns, Rows rows) : m_columns(std::move(columns)), m_rows(std::move(rows)) {}

    QStringList columns() const override { return m_columns; }
    bool next(std::vector<Value>& row) override {
        if (m_next == m_rows.size() * repeats)
            return false;
        row = m_rows[m_next++ % m_rows.size()];
        return true;
    }

    size_t repeats = 1;

private:
    QStringList m_columns;
    Rows m_rows;
    size_t m_next = 0;
};

} // namespace studio::tests
