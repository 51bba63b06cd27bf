// The cells of one sheet of an .ods.
#pragma once

#include "core/read/ods/ods_styles.h"
#include "core/read/workbook/sheet_markup.h"
#include "core/read/workbook/workbook.h"

namespace studio {

// Of a sheet's element: in the document, its body and its spreadsheet.
constexpr int odsSheetDepth = 4;

class OdsSheet : public SheetCells, private XmlEvents {
public:
    OdsSheet(std::shared_ptr<ByteSource> content, const QString& path, OdsStyles& styles, qsizetype sheet,
             CellGrid& grid, size_t chunkSize);

    bool advance() override;
    qint64 bytesRead() const override { return m_parser.bytesParsed(); }

private:
    // Equal cells side by side.
    struct Run {
        qint64 column = 0;
        qint64 count = 1;
        std::string text;
        FieldKind kind = FieldKind::Text;
        SheetCell::Formula formula = SheetCell::Formula::None;
    };

    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    void openInCell(std::string_view name, XmlAttributes attributes);
    void startCell(XmlAttributes attributes);
    void readValue(XmlAttributes attributes);
    void endCell();
    void endRow();
    bool putRows();
    QString place() const { return placeInFile(m_parser.path(), m_row); }

    XmlParser m_parser;
    OdsStyles& m_styles;
    CellGrid& m_grid;
    qsizetype m_sheetsAhead; // 0 inside the sheet, and less once it has ended
    ColumnStyles m_columnStyles;
    qint64 m_styledColumns = 0;

    qint64 m_row = 1;
    qint64 m_rowCount = 0; // how often the open row stands
    qint64 m_rowsDue = 0;  // of the closed one, which the grid has yet to take
    bool m_isHidden = false;
    const CellStyle* m_rowStyle = nullptr;
    std::vector<Run> m_runs;
    size_t m_rowBytes = 0;
    size_t m_repeatedCells = 0;
    size_t m_repeatedBytes = 0;

    Run m_cell;
    bool m_readsText = false; // no attribute gave the value
    int m_paragraphs = 0;
    // Of the open elements; 0 for none.
    int m_cellDepth = 0;
    int m_ignoredDepth = 0;
    std::string m_scratch;
};

} // namespace studio
