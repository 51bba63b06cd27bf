#include "core/read/xmlss/xmlss_sheet.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/workbook/cell_values.h"

namespace studio {

namespace {

// A comment has a Data of its own, further in.
enum XmlssDepth : uint8_t { OfWorksheet = 2, OfTable, OfRow, OfCell, OfData };

} // namespace

const CellStyle* XmlssStyles::named(std::string_view id) const {
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : &found->second;
}

XmlssSheet::XmlssSheet(std::shared_ptr<ByteSource> text, const QString& path, const XmlssStyles& styles,
                       qsizetype sheet, CellGrid& grid, size_t chunkSize)
    : m_parser(std::move(text), path, *this, chunkSize), m_styles(styles), m_grid(grid), m_sheetsAhead(sheet + 1) {}

void XmlssSheet::open(std::string_view name, XmlAttributes attributes) {
    const int depth = m_parser.depth();
    if (depth == OfWorksheet && name == "Worksheet") {
        --m_sheetsAhead;
    } else if (depth == OfTable) {
        m_isInTable = m_sheetsAhead == 0 && name == "Table";
    } else if (m_isInTable && depth == OfRow && name == "Column") {
        const qint64 first = countOr(attributes["Index"], m_styledColumns + 1) - 1;
        m_styledColumns = first + 1 + countOr(attributes["Span"], 0);
        m_columnStyles.set(first, m_styledColumns - first, m_styles.named(attributes["StyleID"]));
    } else if (m_isInTable && depth == OfRow && name == "Row") {
        m_isInRow = true;
        m_row = countOr(attributes["Index"], m_nextRow);
        m_nextRow = m_row + 1 + countOr(attributes["Span"], 0);
        m_rowStyle = m_styles.named(attributes["StyleID"]);
        m_nextColumn = 0;
        m_grid.startRow(m_row, attributes["Hidden"] == "1");
    } else if (m_isInRow && depth == OfCell && name == "Cell") {
        startCell(attributes);
    } else if (m_isInCell && depth == OfData && name == "Data") {
        m_isInData = true;
        m_type = attributes["Type"];
    }
}

void XmlssSheet::startCell(XmlAttributes attributes) {
    m_isInCell = true;
    m_column = countOr(attributes["Index"], m_nextColumn + 1) - 1;
    if (m_column < m_nextColumn)
        fail(ErrorKind::Input, placeInFile(m_parser.path(), m_row),
             Text::tr("The workbook is damaged: its cells are out of order."));
    const qint64 across = countOr(attributes["MergeAcross"], 0);
    const qint64 down = countOr(attributes["MergeDown"], 0);
    if (across > 0 || down > 0)
        m_grid.merge({m_row, m_row + down, size_t(m_column), size_t(m_column + across)});
    m_nextColumn = m_column + across + 1;
    m_style = m_styles.named(attributes["StyleID"]);
    m_style = m_style != nullptr ? m_style : m_rowStyle != nullptr ? m_rowStyle : m_columnStyles.at(m_column);
    m_hasFormula = !attributes["Formula"].empty();
    m_type.clear();
    m_value.clear();
}

void XmlssSheet::text(std::string_view piece) {
    if (m_isInData)
        m_value += piece;
    if (m_value.size() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(m_parser.path(), m_row));
}

void XmlssSheet::close(std::string_view) {
    const int depth = m_parser.depth() + 1;
    if (depth == OfData) {
        m_isInData = false;
    } else if (depth == OfCell && std::exchange(m_isInCell, false)) {
        const bool lacksResult = m_hasFormula && m_value.empty() && m_type != "String";
        m_grid.put(
            {size_t(m_column), valueOfCell(), lacksResult ? SheetCell::Formula::NoResult : SheetCell::Formula::None});
    } else if (depth == OfRow && std::exchange(m_isInRow, false)) {
        if (!m_grid.endRow())
            m_parser.pause();
    } else if (depth == OfWorksheet && m_sheetsAhead == 0) {
        m_sheetsAhead = -1;
    }
}

Field XmlssSheet::valueOfCell() {
    static const CellStyle plain;
    const CellStyle& style = m_style != nullptr ? *m_style : plain;
    const std::string_view value = trimmed(m_value);
    if (m_type == "Number")
        return numberCell(value, style, m_styles.countsFrom1904, m_scratch);
    if (m_type == "DateTime")
        return isoCell(value, style, m_scratch);
    if (m_type == "Boolean" && !value.empty())
        return booleanCell(value == "1" || equalsIgnoringAsciiCase(value, "true"));
    return {m_value, m_type == "Error" ? FieldKind::Error : FieldKind::Text};
}

} // namespace studio
