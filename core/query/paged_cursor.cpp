#include "core/query/paged_cursor.h"

namespace studio {

bool PagedCursor::next(std::vector<Value>& row) {
    while (m_rest.atEnd()) {
        m_page.clear();
        if (!fillPage({std::exchange(m_nextFirst, m_nextFirst + rowsPerPage), rowsPerPage}))
            return false;
        m_rest = ByteReader(m_page.view());
    }
    row.clear();
    decodeRow(m_rest.string(), row);
    return true;
}

void PagedCursor::addRow(Values row) {
    m_row.clear();
    encodeRow(row, m_row);
    m_page.putString(m_row.view());
}

size_t PagedCursor::place(const QString& name) {
    if (!m_columns.contains(name))
        m_columns << name;
    return size_t(m_columns.indexOf(name));
}

std::vector<size_t> PagedCursor::places(const QStringList& names) {
    std::vector<size_t> all;
    for (const QString& name : names)
        all.push_back(place(name));
    return all;
}

} // namespace studio
