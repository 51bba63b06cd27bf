#include "core/read/xlsx/sheet_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"

#include <charconv>

namespace studio {
namespace {

size_t wholeNumberOr(std::string_view digits, size_t fallback) {
    std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
    return fallback;
}

} // namespace

SheetReader::SheetReader(std::shared_ptr<Workbook> workbook, const QString& part, const QString& path, qint64 skipRows,
                         size_t chunkSize)
    : FileReader(path), m_workbook(std::move(workbook)), m_parser(m_workbook->openPart(part), path, *this, chunkSize),
      m_skipRows(skipRows) {}

bool SheetReader::fill(Batch& batch) {
    m_batch = &batch;
    if (m_parser.advance())
        return true;
    if (SharedStrings* strings = m_workbook->sharedStrings())
        strings->finish();
    return false;
}

void SheetReader::open(std::string_view name, XmlAttributes attributes) {
    if (name == "c") {
        startCell(attributes);
    } else if (name == "row") {
        startRow(attributes["r"]);
    } else if (m_isInCell) {
        m_isInValue = name == "v";
        m_hasValue = m_hasValue || m_isInValue;
        m_hasFormula = m_hasFormula || name == "f";
        m_inlineText.open(name);
    }
}

void SheetReader::startRow(std::string_view number) {
    const size_t row = wholeNumberOr(number, size_t(m_row) + 1);
    if (row > size_t(maxSheetRows))
        fail(ErrorKind::Input, path(),
             Text::tr("The sheet has more than Excel's limit of %1 rows.").arg(grouped(maxSheetRows)));
    if (qint64(row) <= m_row || m_isInRow)
        failAsOutOfOrder(qint64(row));
    while (++m_row < qint64(row)) {
        if (m_row > m_skipRows)
            m_batch->entries.push_back({.line = m_row});
    }
    m_isInRow = true;
    m_column = 0;
    m_record.clear();
}

void SheetReader::failAsOutOfOrder(qint64 row) const {
    fail(ErrorKind::Input, placeInFile(path(), row), Text::tr("The workbook is damaged: its rows are out of order."));
}

void SheetReader::startCell(XmlAttributes attributes) {
    if (!m_isInRow || m_isInCell)
        failAsOutOfOrder(m_row);
    size_t column = 0;
    for (const char letter : attributes["r"].substr(0, 4)) {
        if (const char lower = asciiLower(letter); lower >= 'a' && lower <= 'z')
            column = column * 26 + size_t(lower - 'a' + 1);
    }
    m_column = column > 0 ? column : m_column + 1;
    m_type = attributes["t"];
    m_style = wholeNumberOr(attributes["s"], 0);
    m_value.clear();
    m_inlineText.clear();
    m_isInCell = true;
    m_hasFormula = m_hasValue = false;
}

void SheetReader::text(std::string_view piece) {
    if (m_isInValue)
        m_value += piece;
    else
        m_inlineText.add(piece);
    if (m_value.size() + m_inlineText.size() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(path(), m_row));
}

void SheetReader::close(std::string_view name) {
    m_isInValue = false;
    m_inlineText.close(name);
    if (name == "row") {
        m_isInRow = false;
        if (m_row > m_skipRows)
            m_record.finish(*m_batch, m_row);
    }
    if (name != "c")
        return;
    m_isInCell = false;
    const Field field = cellField();
    if (field.text().empty())
        return;
    if (m_column > size_t(maxColumns))
        failAsTooManyColumns(placeInFile(path(), m_row));
    m_record.set(m_column - 1, field.text(), field.kind());
    if (m_record.bytes() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(path(), m_row));
}

Field SheetReader::cellField() {
    const std::string_view type = m_type;
    if (type == "inlineStr" && !m_hasValue)
        return m_inlineText.finish();
    if ((type == "str" || type == "inlineStr") && m_hasValue) {
        decodeHexEscapes(m_value);
        return std::string_view(m_value);
    }
    const std::string_view value = trimmed(m_value);
    // A program that cannot calculate saves a formula without its result.
    if (value.empty())
        return m_hasFormula ? Field("#UNCALCULATED", FieldKind::Error) : Field();
    if (type == "s") {
        SharedStrings* strings = m_workbook->sharedStrings();
        if (const auto shared = strings != nullptr ? strings->at(wholeNumberOr(value, SIZE_MAX)) : std::nullopt)
            return *shared;
        m_workbook->failAsDamaged(Text::tr("a text of row %1").arg(m_row));
    }
    if (type == "b")
        return std::string_view(value == "1" || value == "true" ? "TRUE" : "FALSE");
    if (type == "e")
        return {value, FieldKind::Error};
    if (type == "d") {
        std::ranges::replace(m_scratch.assign(value), 'T', ' ');
        return {trimmed(m_scratch), FieldKind::Date};
    }
    return numberCell(value, m_workbook->style(m_style), m_workbook->countsFrom1904(), m_scratch);
}

} // namespace studio
