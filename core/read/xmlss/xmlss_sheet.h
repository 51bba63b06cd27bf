// The cells of one sheet of an XML spreadsheet.
#pragma once

#include "core/read/workbook/sheet_markup.h"
#include "core/read/workbook/workbook.h"
#include "core/read/xml/xml_parser.h"

#include <map>

namespace studio {

struct XmlssStyles {
    // Null if there is none.
    const CellStyle* named(std::string_view id) const;

    std::map<std::string, CellStyle, std::less<>> byId;
    bool countsFrom1904 = false;
};

class XmlssSheet : public SheetCells, private XmlEvents {
public:
    XmlssSheet(std::shared_ptr<ByteSource> text, const QString& path, const XmlssStyles& styles, qsizetype sheet,
               CellGrid& grid, size_t chunkSize);

    bool advance() override { return m_sheetsAhead >= 0 && m_parser.advance(); }
    qint64 bytesRead() const override { return m_parser.bytesParsed(); }

private:
    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    void startCell(XmlAttributes attributes);
    Field valueOfCell();

    XmlParser m_parser;
    const XmlssStyles& m_styles;
    CellGrid& m_grid;
    qsizetype m_sheetsAhead; // 0 inside the sheet, and less once it has ended
    ColumnStyles m_columnStyles;
    qint64 m_styledColumns = 0;

    qint64 m_row = 0;
    qint64 m_nextRow = 1;
    const CellStyle* m_rowStyle = nullptr;
    qint64 m_column = 0; // from 0
    qint64 m_nextColumn = 0;
    const CellStyle* m_style = nullptr;
    std::string m_type;
    std::string m_value;
    bool m_isInTable = false;
    bool m_isInRow = false;
    bool m_isInCell = false;
    bool m_isInData = false;
    bool m_hasFormula = false;
    std::string m_scratch;
};

} // namespace studio
