#include "core/read/html/html_table.h"

#include "core/read/html/html_text.h"
#include "core/read/limits.h"
#include "core/read/workbook/sheet_markup.h"

namespace studio {

namespace {

// The HTML standard's bounds. A larger span counts as this.
constexpr qint64 mostSpannedColumns = 1000;
constexpr qint64 mostSpannedRows = 65'534;

qint64 htmlSpanOf(const GumboNode& cell, const char* name, qint64 most, qint64 ifZero) {
    const char* const span = htmlAttributeOf(cell, name);
    if (span == nullptr)
        return 1;
    return std::string_view(span) == "0" ? ifZero : std::min(countOr(span, 1), most);
}

} // namespace

// The foot may be written above the body.
HtmlTable::HtmlTable(const GumboNode& table, CellGrid& grid) : m_grid(grid), m_spanEnds(maxColumns) {
    std::vector<const GumboNode*> groups;
    for (const bool isFoot : {false, true})
        std::ranges::copy_if(htmlChildrenOf(table), std::back_inserter(groups),
                             [&](const GumboNode* group) { return (htmlTagOf(*group) == GUMBO_TAG_TFOOT) == isFoot; });
    for (const GumboNode* group : groups) {
        const size_t first = m_rows.size();
        for (const GumboNode* row : htmlChildrenOf(*group)) {
            if (htmlTagOf(*row) == GUMBO_TAG_TR)
                m_rows.push_back({row});
        }
        for (Row& row : std::span(m_rows).subspan(first))
            row.groupEnd = std::ssize(m_rows);
    }
}

bool HtmlTable::advance() {
    for (bool wantsMore = true; wantsMore && m_next < m_rows.size(); wantsMore = m_grid.endRow()) {
        const Row& row = m_rows[m_next++];
        m_grid.startRow(qint64(m_next), isHiddenInHtml(*row.element) || isHiddenInHtml(*row.element->parent));
        putCells(row, qint64(m_next));
    }
    return m_next < m_rows.size();
}

void HtmlTable::putCells(const Row& row, qint64 number) {
    size_t column = 0;
    for (const GumboNode* cell : htmlChildrenOf(*row.element)) {
        if (htmlTagOf(*cell) != GUMBO_TAG_TD && htmlTagOf(*cell) != GUMBO_TAG_TH)
            continue;
        while (column < m_spanEnds.size() && m_spanEnds[column] >= number)
            ++column;
        readHtmlText(*cell, m_text);
        m_grid.put({column, std::string_view(m_text).substr(0, m_text.find_last_not_of(" \n") + 1)});
        const size_t end = column + size_t(htmlSpanOf(*cell, "colspan", mostSpannedColumns, 1));
        const qint64 lastRow =
            std::min(number + htmlSpanOf(*cell, "rowspan", mostSpannedRows, row.groupEnd) - 1, row.groupEnd);
        if (lastRow > number || end > column + 1)
            m_grid.merge({number, lastRow, column, end - 1});
        for (; lastRow > number && column < std::min(end, m_spanEnds.size()); ++column)
            m_spanEnds[column] = lastRow;
        column = end;
    }
}

} // namespace studio
