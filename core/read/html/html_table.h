// The cells of one table of a web page. All are text.
#pragma once

#include "core/read/html/html_page.h"
#include "core/read/workbook/workbook.h"

namespace studio {

class HtmlTable : public SheetCells {
public:
    HtmlTable(const GumboNode& table, CellGrid& grid);

    bool advance() override;
    qint64 bytesRead() const override { return qint64(m_next); }

private:
    struct Row {
        const GumboNode* element = nullptr;
        qint64 groupEnd = 0; // the last row that its cells may span
    };

    void putCells(const Row& row, qint64 number);

    CellGrid& m_grid;
    std::vector<Row> m_rows;
    size_t m_next = 0;
    std::vector<qint64> m_spanEnds; // by column, the last row that a cell from above covers
    std::string m_text;
};

} // namespace studio
