#include "core/read/xls/xls_sheet.h"

#include "core/read/workbook/cell_values.h"
#include "core/read/xls/formula_tokens.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace studio {

namespace {

constexpr size_t xlsRows = 65'536;

// A formula's eight bytes are a number, unless they end in two of FF. Then the first tells what they are.
enum class XlsResult : uint8_t { Text, Boolean, Error, Empty, Number };

XlsResult kindOfXlsResult(quint64 result) {
    return result >> 48 == 0xFFFF ? XlsResult(uint8_t(result)) : XlsResult::Number;
}

bool isBlankXlsResult(quint64 result) {
    return result == 0 || kindOfXlsResult(result) == XlsResult::Empty;
}

bool isXlsFormula(BiffType type) {
    return type == BiffType::Formula || type == BiffType::Excel3Formula || type == BiffType::Excel4Formula;
}

bool holdsXlsCells(BiffType type) {
    using enum BiffType;
    return type == SharedLabel || type == Number || type == PackedNumber || type == PackedNumbers || type == Label ||
           type == RichLabel || type == BooleanOrError || isXlsFormula(type);
}

// [MS-XLS] 2.5.217: 30 bits of an integer or of a real, perhaps times 100.
double unpackedXlsNumber(uint32_t packed) {
    const double number = (packed & 2) != 0 ? int32_t(packed) >> 2 : std::bit_cast<double>(quint64(packed & ~3U) << 32);
    return (packed & 1) != 0 ? number / 100 : number;
}

// The record stands after the formula's result.
std::string tokensOfXlsFormula(BiffRecord formula) {
    constexpr size_t flagBytes = 6;
    if (formula.type() != BiffType::Formula || formula.bytesLeft() < flagBytes + 2)
        return {};
    formula.skip(flagBytes);
    const size_t length = formula.take<uint16_t>();
    return formula.takeBytes(std::min(length, formula.bytesLeft()));
}

Field xlsErrorCell(uint8_t code) {
    static const std::map<uint8_t, std::string_view> names{{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"},
                                                           {0x17, "#REF!"},  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
    return {names.contains(code) ? names.at(code) : "#N/A", FieldKind::Error};
}

} // namespace

bool XlsSheet::advance() {
    if (m_hiddenRows.empty())
        findCells();
    for (bool wantsMore = true; wantsMore && m_next < m_places.size(); wantsMore = m_grid.endRow()) {
        const uint16_t row = m_places[m_next].row;
        m_grid.startRow(row + 1, m_hiddenRows[row]);
        for (; m_next < m_places.size() && m_places[m_next].row == row; ++m_next)
            putCells(m_book.recordAt(m_places[m_next].offset));
    }
    return m_next < m_places.size();
}

void XlsSheet::findCells() {
    m_hiddenRows.resize(xlsRows);
    BiffRecord record = m_book.recordAt(m_offset);
    if (record.type() != BiffType::Begin)
        failAsDamagedXls(m_book.path());
    // A chart on the sheet has a beginning, cells and an end of its own.
    for (int depth = 1; depth > 0;) {
        record = record.next();
        depth += record.type() == BiffType::Begin ? 1 : record.type() == BiffType::End ? -1 : 0;
        if (depth == 1)
            note(record);
    }
    std::ranges::sort(m_places, {}, [](const Place& place) { return std::pair(place.row, place.offset); });
}

void XlsSheet::note(BiffRecord record) {
    if (holdsXlsCells(record.type())) {
        m_places.push_back({record.take<uint16_t>(), uint32_t(record.offset())});
        if (isXlsFormula(record.type())) {
            record.skip(4);
            const bool hasResult = !isBlankXlsResult(record.take<quint64>());
            m_hasResults = m_hasResults || hasResult;
            if (BiffRecord shared = record.next(); shared.type() == BiffType::SharedFormula) {
                shared.skip(8);
                if (alwaysGivesText(shared.takeBytes(shared.take<uint16_t>())))
                    m_sharedTextFormulas.insert(tokensOfXlsFormula(record));
            }
        }
    } else if (record.type() == BiffType::Row) {
        constexpr uint8_t hidden = 0x20;
        const auto row = record.take<uint16_t>();
        record.skip(10);
        m_hiddenRows[row] = (record.take<uint8_t>() & hidden) != 0;
    } else if (record.type() == BiffType::Merges) {
        for (int count = record.take<uint16_t>(); count > 0; --count)
            m_grid.merge({record.take<uint16_t>() + 1, record.take<uint16_t>() + 1, record.take<uint16_t>(),
                          record.take<uint16_t>()});
    } else if (record.type() == BiffType(0) && record.bytesLeft() == 0) {
        // Zeros where records should be: a part of the file was never written.
        failAsDamagedXls(m_book.path());
    }
}

void XlsSheet::putCells(BiffRecord record) {
    record.skip(2);
    size_t column = record.take<uint16_t>();
    const CellStyle& style = m_book.style(record.take<uint16_t>());
    switch (record.type()) {
    case BiffType::SharedLabel: m_grid.put({column, m_book.sharedString(record.take<uint32_t>())}); break;
    case BiffType::Label:
    case BiffType::RichLabel:
        m_text = m_book.takeText(record, record.take<uint16_t>());
        m_grid.put({column, std::string_view(m_text)});
        break;
    case BiffType::Number: m_grid.put({column, numberOf(std::bit_cast<double>(record.take<quint64>()), style)}); break;
    case BiffType::PackedNumber:
    case BiffType::PackedNumbers:
        m_grid.put({column, numberOf(unpackedXlsNumber(record.take<uint32_t>()), style)});
        while (record.type() == BiffType::PackedNumbers && record.bytesLeft() >= 6) {
            const CellStyle& nextStyle = m_book.style(record.take<uint16_t>());
            m_grid.put({++column, numberOf(unpackedXlsNumber(record.take<uint32_t>()), nextStyle)});
        }
        break;
    case BiffType::BooleanOrError: {
        const auto value = record.take<uint8_t>();
        m_grid.put({column, record.take<uint8_t>() != 0 ? xlsErrorCell(value) : booleanCell(value != 0)});
        break;
    }
    default: putFormula(record, column, style);
    }
}

void XlsSheet::putFormula(BiffRecord& record, size_t column, const CellStyle& style) {
    const auto result = record.take<quint64>();
    // LibreOffice saves 0 for a text if it converts a workbook without calculating it.
    const bool isSaved = (m_hasResults || m_book.wasCalculated()) && !(result == 0 && givesText(record));
    SheetCell cell{column, {}, isSaved ? SheetCell::Formula::Saved : SheetCell::Formula::Doubtful};
    switch (kindOfXlsResult(result)) {
    case XlsResult::Number: cell.value = numberOf(std::bit_cast<double>(result), style); break;
    case XlsResult::Text: cell.value = textOfFormula(record); break;
    case XlsResult::Boolean: cell.value = booleanCell(uint8_t(result >> 16) != 0); break;
    case XlsResult::Error: cell.value = xlsErrorCell(uint8_t(result >> 16)); break;
    case XlsResult::Empty: break;
    default: cell.formula = SheetCell::Formula::NoResult;
    }
    m_grid.put(cell);
}

bool XlsSheet::givesText(BiffRecord formula) const {
    const std::string tokens = tokensOfXlsFormula(formula);
    return m_sharedTextFormulas.contains(tokens) || alwaysGivesText(tokens);
}

// It follows the formula, and any array or shared formula that starts there.
Field XlsSheet::textOfFormula(BiffRecord record) {
    do {
        record = record.next();
        if (holdsXlsCells(record.type()) || record.type() == BiffType::End)
            return {uncalculatedCell, FieldKind::Error};
    } while (record.type() != BiffType::FormulaText);
    m_text = m_book.takeText(record, record.take<uint16_t>());
    return std::string_view(m_text);
}

Field XlsSheet::numberOf(double number, const CellStyle& style) {
    if (!std::isfinite(number))
        return {"#NUM!", FieldKind::Error};
    constexpr size_t longestReal = 32;
    m_text.resize(longestReal);
    const char* const end = std::to_chars(m_text.data(), m_text.data() + longestReal, number).ptr;
    return numberCell({m_text.data(), end}, style, m_book.countsFrom1904(), m_scratch);
}

} // namespace studio
