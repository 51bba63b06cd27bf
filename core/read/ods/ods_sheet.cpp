#include "core/read/ods/ods_sheet.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/workbook/cell_values.h"

namespace studio {

namespace {

// LibreOffice says so in a second attribute of the same local name.
bool isOdsError(XmlAttributes attributes) {
    for (const XmlAttribute& attribute : attributes.all) {
        if (attribute.value == "error" && attribute.name == "value-type")
            return true;
    }
    return false;
}

} // namespace

OdsSheet::OdsSheet(std::shared_ptr<ByteSource> content, const QString& path, OdsStyles& styles, qsizetype sheet,
                   CellGrid& grid, size_t chunkSize)
    : m_parser(std::move(content), path, *this, chunkSize), m_styles(styles), m_grid(grid), m_sheetsAhead(sheet + 1) {}

bool OdsSheet::advance() {
    return !putRows() || (m_sheetsAhead >= 0 && m_parser.advance());
}

void OdsSheet::open(std::string_view name, XmlAttributes attributes) {
    if (name == "table" && m_parser.depth() == odsSheetDepth)
        --m_sheetsAhead;
    if (m_sheetsAhead != 0 || m_ignoredDepth > 0)
        return;
    if (m_cellDepth > 0) {
        openInCell(name, attributes);
    } else if (m_rowCount > 0) {
        if (name == "table-cell" || name == "covered-table-cell")
            startCell(attributes);
        else
            m_ignoredDepth = m_parser.depth();
    } else if (name == "table-row") {

        m_rowCount = countOr(attributes["number-rows-repeated"], 1);
        m_isHidden = attributes["visibility"] == "collapse" || attributes["visibility"] == "filter";
        m_rowStyle = m_styles.ofCell(attributes["default-cell-style-name"]);
        m_runs.clear();
        m_rowBytes = 0;
        m_cell.column = 0;
    } else if (name == "table-column") {
        const qint64 count = countOr(attributes["number-columns-repeated"], 1);
        m_columnStyles.set(m_styledColumns, count, m_styles.ofCell(attributes["default-cell-style-name"]));
        m_styledColumns += count;
    } else if (name == "shapes") {
        m_ignoredDepth = m_parser.depth();
    }
}

// Besides its paragraphs, a cell may hold comments and drawings, with paragraphs of their own.
void OdsSheet::openInCell(std::string_view name, XmlAttributes attributes) {
    const bool isChild = m_parser.depth() == m_cellDepth + 1;
    if (!m_readsText || name == "annotation" || name == "ruby-text" || (isChild && name != "p" && name != "h"))
        m_ignoredDepth = m_parser.depth();
    else if ((isChild && m_paragraphs++ > 0) || name == "line-break")
        m_cell.text += '\n';
    else if (name == "tab")
        text("\t");
    else if (name == "s")
        text(std::string(std::min(size_t(countOr(attributes["c"], 1)), maxRecordBytes + 1), ' '));
}

void OdsSheet::text(std::string_view piece) {
    if (m_cellDepth == 0 || m_ignoredDepth > 0 || m_parser.depth() == m_cellDepth)
        return;
    if (m_rowBytes + m_cell.text.size() + piece.size() > maxRecordBytes)
        failAsRecordTooLong(place());
    m_cell.text += piece;
}

void OdsSheet::startCell(XmlAttributes attributes) {
    m_cellDepth = m_parser.depth();
    m_paragraphs = 0;
    m_cell.count = countOr(attributes["number-columns-repeated"], 1);
    readValue(attributes);
    const bool lacksResult = !attributes["formula"].empty() && attributes["value-type"].empty();
    m_cell.formula = lacksResult ? SheetCell::Formula::NoResult : SheetCell::Formula::None;
    const qint64 rows = countOr(attributes["number-rows-spanned"], 1);
    const qint64 columns = countOr(attributes["number-columns-spanned"], 1);
    if (rows > 1 || columns > 1)
        m_grid.merge({m_row, m_row + rows - 1, size_t(m_cell.column), size_t(m_cell.column + columns - 1)});
}

void OdsSheet::readValue(XmlAttributes attributes) {
    static const CellStyle plain;
    static const CellStyle percent{.showsPercent = true};
    const auto style = [&]() -> const CellStyle& {
        for (const CellStyle* one :
             {m_styles.ofCell(attributes["style-name"]), m_rowStyle, m_columnStyles.at(m_cell.column)}) {
            if (one != nullptr)
                return *one;
        }
        return plain;
    };
    const std::string_view type = attributes["value-type"];
    Field value;
    if (isOdsError(attributes))
        value = {{}, FieldKind::Error};
    else if (type == "float" || type == "currency" || type == "percentage")
        value = numberCell(trimmed(attributes["value"]), type == "percentage" ? percent : style(), false, m_scratch);
    else if (type == "date" || type == "time")
        value = isoCell(attributes[type == "date" ? "date-value" : "time-value"], style(), m_scratch);
    else if (const std::string_view truth = type == "boolean" ? attributes["boolean-value"] : ""; !truth.empty())
        value = booleanCell(equalsIgnoringAsciiCase(truth, "true") || truth == "1");
    else
        value = attributes["string-value"];
    m_cell.text = value.text();
    m_cell.kind = value.kind();
    m_readsText = m_cell.text.empty();
}

void OdsSheet::close(std::string_view name) {
    const int depth = m_parser.depth() + 1;
    if (m_sheetsAhead != 0)
        return;
    if (m_ignoredDepth > 0) {
        m_ignoredDepth = depth == m_ignoredDepth ? 0 : m_ignoredDepth;
    } else if (m_cellDepth > 0) {
        if (depth == m_cellDepth)
            endCell();
    } else if (name == "table-row") {
        endRow();
    } else if (depth == odsSheetDepth) {
        m_sheetsAhead = -1;
    }
}

void OdsSheet::endCell() {
    m_cellDepth = 0;
    // A formula whose result is an empty text has no type either, but it has a paragraph.
    if (m_paragraphs > 0)
        m_cell.formula = SheetCell::Formula::None;
    if (!m_cell.text.empty() || m_cell.formula == SheetCell::Formula::NoResult) {
        if (m_cell.column + m_cell.count > maxColumns)
            failAsTooManyColumns(place());
        m_rowBytes += m_cell.text.size() * size_t(m_cell.count);
        if (m_rowBytes > maxRecordBytes)
            failAsRecordTooLong(place());
        m_runs.push_back(m_cell);
    }
    m_cell.column += m_cell.count;
}

void OdsSheet::endRow() {
    const qint64 count = std::exchange(m_rowCount, 0);
    if (m_runs.empty()) {
        m_row += count;
        return;
    }
    m_repeatedCells += size_t((count - 1) * (m_runs.back().column + m_runs.back().count));
    m_repeatedBytes += size_t(count - 1) * m_rowBytes;
    if (m_repeatedCells > maxRepeatedCells || m_repeatedBytes > size_t(maxWorkbookPartBytes))
        fail(ErrorKind::Input, place(),
             Text::tr("The sheet's repeated rows stand for more than the limit of %1 cells or %2 MB.")
                 .arg(grouped(maxRepeatedCells), grouped(maxWorkbookPartBytes >> 20)));
    m_rowsDue = count;
    if (!putRows())
        m_parser.pause();
}

// False once the grid has enough for now.
bool OdsSheet::putRows() {
    while (m_rowsDue > 0) {
        --m_rowsDue;
        m_grid.startRow(m_row++, m_isHidden);
        for (const Run& run : m_runs) {
            for (qint64 column = run.column; column < run.column + run.count; ++column)
                m_grid.put({size_t(column), {run.text, run.kind}, run.formula});
        }
        if (!m_grid.endRow())
            return false;
    }
    return true;
}

} // namespace studio
