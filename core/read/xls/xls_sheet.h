// The cells of one sheet of an .xls.
#pragma once

#include "core/read/xls/xls_book.h"

#include <set>

namespace studio {

class XlsSheet : public SheetCells {
public:
    XlsSheet(XlsBook& book, size_t offset, CellGrid& grid) : m_book(book), m_offset(offset), m_grid(grid) {}

    bool advance() override;
    qint64 bytesRead() const override { return qint64(m_next); }

private:
    struct Place {
        uint16_t row = 0; // from 0
        uint32_t offset = 0;
    };

    void findCells();
    void note(BiffRecord record);
    void putCells(BiffRecord record);
    void putFormula(BiffRecord& record, size_t column, const CellStyle& style);
    bool givesText(BiffRecord formula) const;
    Field textOfFormula(BiffRecord record);
    Field numberOf(double number, const CellStyle& style);

    XlsBook& m_book;
    size_t m_offset;
    CellGrid& m_grid;
    std::vector<Place> m_places; // by row, since a program may write its cells in any order
    std::vector<bool> m_hiddenRows;
    bool m_hasResults = false;                  // some formula has one that is neither 0 nor empty
    std::set<std::string> m_sharedTextFormulas; // the tokens that point to one
    size_t m_next = 0;
    std::string m_text;
    std::string m_scratch;
};

} // namespace studio
