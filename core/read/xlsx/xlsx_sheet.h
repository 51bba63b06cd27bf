// The cells of one sheet of an xlsx package.
#pragma once

#include "core/read/workbook/workbook.h"
#include "core/read/xlsx/xlsx_package.h"

namespace studio {

class XlsxSheet : public SheetCells, private XmlEvents {
public:
    XlsxSheet(XlsxPackage& package, const QString& part, CellGrid& grid, size_t chunkSize);

    bool advance() override;
    qint64 bytesRead() const override { return m_part.parser().bytesParsed(); }

private:
    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    void startRow(XmlAttributes attributes);
    void merge(std::string_view range);
    void startCell(XmlAttributes attributes);
    void startFormula(XmlAttributes attributes);
    SheetCell::Formula formulaOfCell() const;
    Field valueOfCell();

    XlsxPackage& m_package;
    CellGrid& m_grid;
    XlsxPart m_part;
    qint64 m_row = 0;
    qint64 m_rowStart = 0; // in bytes
    size_t m_column = 0;   // from 1
    // Only the first cell of an array formula holds it. By column, the last row that one reaches.
    std::vector<qint64> m_arrayEnds;

    std::string m_type;
    size_t m_style = 0;
    std::string m_value;
    RichText m_inlineText;
    bool m_isInRow = false;
    bool m_isBelowRows = false;
    bool m_isInCell = false;
    bool m_isInValue = false;
    bool m_hasFormula = false;
    bool m_hasValue = false;
    std::string m_scratch;
};

} // namespace studio
