#include "core/read/xlsx/xlsx_sheet.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/workbook/cell_values.h"
#include "core/read/workbook/sheet_reader.h"

#include <charconv>

namespace studio {
namespace {

size_t wholeNumberOr(std::string_view digits, size_t fallback) {
    std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
    return fallback;
}

// 2 for B7; 0 without letters.
size_t columnOfReference(std::string_view reference) {
    size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (const char lower = asciiLower(letter); lower >= 'a' && lower <= 'z')
            column = column * 26 + size_t(lower - 'a' + 1);
    }
    return column;
}

qint64 rowOfReference(std::string_view reference) {
    const size_t row = wholeNumberOr(reference.substr(reference.find_last_not_of("0123456789") + 1), 0);
    return qint64(std::min(row, size_t(maxSheetRows)));
}

} // namespace

XlsxSheet::XlsxSheet(XlsxPackage& package, const QString& part, CellGrid& grid, size_t chunkSize)
    : m_package(package), m_grid(grid), m_part(package.openPart(part), package.path(), *this, chunkSize) {}

bool XlsxSheet::advance() {
    if (m_isInRow && bytesRead() - m_rowStart > qint64(maxRecordBytes))
        failAsRecordTooLong(placeInFile(m_package.path(), m_row));
    if (m_part.parser().advance())
        return true;
    if (SharedStrings* strings = m_package.sharedStrings())
        strings->finish();
    return false;
}

[[gnu::flatten]] void XlsxSheet::open(std::string_view name, XmlAttributes attributes) {
    if (m_isBelowRows) {
        // The anchors of controls down here have elements named row too.
        if (name == "mergeCell")
            merge(attributes["ref"]);
    } else if (name == "c") {
        startCell(attributes);
    } else if (name == "row") {
        startRow(attributes);
    } else if (m_isInCell) {
        m_isInValue = name == "v";
        m_hasValue = m_hasValue || m_isInValue;
        if (name == "f")
            startFormula(attributes);
        m_inlineText.open(name);
    }
}

void XlsxSheet::startRow(XmlAttributes attributes) {
    m_row = qint64(std::min(wholeNumberOr(attributes["r"], size_t(m_row) + 1), size_t(maxSheetRows) + 1));
    if (std::exchange(m_isInRow, true))
        failAsRowsOutOfOrder(m_package.path(), m_row);
    m_rowStart = m_part.parser().position();
    m_column = 0;
    m_grid.startRow(m_row, attributes["hidden"] == "1" || attributes["hidden"] == "true");
}

void XlsxSheet::merge(std::string_view range) {
    const std::string_view first = range.substr(0, range.find(':'));
    const std::string_view last = range.substr(range.find(':') + 1);
    if (columnOfReference(first) > 0 && columnOfReference(last) > 0)
        m_grid.merge(
            {rowOfReference(first), rowOfReference(last), columnOfReference(first) - 1, columnOfReference(last) - 1});
}

void XlsxSheet::startCell(XmlAttributes attributes) {
    if (!m_isInRow || std::exchange(m_isInCell, true))
        failAsRowsOutOfOrder(m_package.path(), m_row);
    const size_t column = columnOfReference(attributes["r"]);
    m_column = column > 0 ? column : m_column + 1;
    m_type = attributes["t"];
    m_style = wholeNumberOr(attributes["s"], 0);
    m_value.clear();
    m_inlineText.clear();
    m_hasFormula = m_hasValue = false;
}

void XlsxSheet::startFormula(XmlAttributes attributes) {
    m_hasFormula = true;
    if (attributes["t"] != "array" && attributes["t"] != "dataTable")
        return;
    const std::string_view corner = attributes["ref"].substr(attributes["ref"].find(':') + 1);

    const size_t lastColumn = std::min(columnOfReference(corner), size_t(maxColumns));
    m_arrayEnds.resize(std::max(m_arrayEnds.size(), lastColumn + 1));
    for (size_t column = m_column; column <= lastColumn; ++column)
        m_arrayEnds[column] = rowOfReference(corner);
}

void XlsxSheet::text(std::string_view piece) {
    if (m_isInValue)
        m_value += piece;
    else
        m_inlineText.add(piece);
    if (m_value.size() + m_inlineText.size() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(m_package.path(), m_row));
}

[[gnu::flatten]] void XlsxSheet::close(std::string_view name) {
    if (m_isBelowRows)
        return;
    m_isInValue = false;
    m_inlineText.close(name);
    if (name == "c") {
        m_isInCell = false;
        const SheetCell::Formula formula = formulaOfCell();
        m_grid.put({m_column - 1, valueOfCell(), formula});
    } else if (name == "row") {
        m_isInRow = false;
        if (!m_grid.endRow())
            m_part.parser().pause();
    } else if (name == "sheetData") {
        m_isBelowRows = true;
    }
}

SheetCell::Formula XlsxSheet::formulaOfCell() const {
    const bool isInArray = m_column < m_arrayEnds.size() && m_row <= m_arrayEnds[m_column];
    if (!m_hasFormula && !isInArray)
        return SheetCell::Formula::None;
    const std::string_view value = trimmed(m_value);
    if (value.empty()) {
        const bool isText = m_type == "inlineStr" || (m_type == "str" && m_hasValue);
        return isText ? SheetCell::Formula::Saved : SheetCell::Formula::NoResult;
    }
    const bool isZero = (value == "0" || value == "0.0") && m_type != "s" && m_type != "b";
    return isZero && m_package.asksToBeCalculated() ? SheetCell::Formula::Doubtful : SheetCell::Formula::Saved;
}

Field XlsxSheet::valueOfCell() {
    const std::string_view type = m_type;
    if (type == "inlineStr" && !m_hasValue)
        return m_inlineText.finish();
    if (type == "str" || type == "inlineStr") {
        decodeHexEscapes(m_value);
        return std::string_view(m_value);
    }
    const std::string_view value = trimmed(m_value);
    if (value.empty())
        return {};
    if (type == "s") {
        SharedStrings* strings = m_package.sharedStrings();
        if (const auto shared = strings != nullptr ? strings->at(wholeNumberOr(value, SIZE_MAX)) : std::nullopt)
            return *shared;
        m_package.failAsDamaged(Text::tr("a text of row %1").arg(m_row));
    }
    if (type == "b")
        return booleanCell(value == "1" || value == "true");
    if (type == "e")
        return {value, FieldKind::Error};
    if (type == "d")
        return isoCell(value, m_package.style(m_style), m_scratch);
    return numberCell(value, m_package.style(m_style), m_package.countsFrom1904(), m_scratch);
}

} // namespace studio
