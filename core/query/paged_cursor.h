// A cursor whose rows are made a page at a time, so that no export holds them all.
#pragma once

#include "core/base/sql_session.h"
#include "core/query/row_query.h"

namespace studio {

class PagedCursor : public RowCursor {
public:
    static constexpr qint64 rowsPerPage = 16'384;

    QStringList columns() const override { return m_columns; }
    bool next(std::vector<Value>& row) override;

protected:
    // Calls addRow() for what this page of its input gives. False once there is nothing more.
    virtual bool fillPage(RowPage page) = 0;
    void addRow(Values row);
    // A name that is not there yet becomes the last column, so several files give the union of theirs.
    size_t place(const QString& name);
    std::vector<size_t> places(const QStringList& names);

    QStringList m_columns;

private:
    qint64 m_nextFirst = 0;
    ByteWriter m_row;
    ByteWriter m_page;
    ByteReader m_rest;
};

} // namespace studio
