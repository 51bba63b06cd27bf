#include "core/read/xls/xls_book.h"

#include "core/base/text.h"
#include "core/read/workbook/sheet_reader.h"
#include "core/read/xls/xls_sheet.h"

namespace studio {

XlsBook::XlsBook(QByteArray stream, QString path) : m_stream(std::move(stream)), m_path(std::move(path)) {
    constexpr uint16_t excel97 = 0x0600, loneSheet = 0x0010;
    BiffRecord begin = recordAt(0);
    if (begin.type() != BiffType::Begin)
        fail(ErrorKind::Input, m_path,
             Text::tr("This workbook is damaged, or older than Excel 5. Save it as .xlsx or CSV."));
    m_isUnicode = begin.take<uint16_t>() == excel97;
    // Small export routines write one sheet and nothing around it.
    if (begin.take<uint16_t>() == loneSheet) {
        m_tabs << SheetTab{"Sheet1"};
        m_sheetOffsets.push_back(0);
    }
    for (BiffRecord record = begin.next(); record.type() != BiffType::End; record = record.next())
        readGlobal(record);
    checkSheetCount(m_tabs.size(), m_path);
}

std::unique_ptr<SheetCells> XlsBook::openSheet(qsizetype sheet, CellGrid& grid, size_t) {
    return std::make_unique<XlsSheet>(*this, m_sheetOffsets[size_t(sheet)], grid);
}

BiffRecord XlsBook::recordAt(size_t offset) const {
    return {viewOf(m_stream), offset, m_path};
}

void XlsBook::readGlobal(BiffRecord record) {
    switch (record.type()) {
    case BiffType::Password: failAsEncryptedWorkbook(m_path);
    case BiffType::CodePage: useCodePage(record.take<uint16_t>()); break;
    case BiffType::DateMode: m_countsFrom1904 = record.take<uint16_t>() == 1; break;
    case BiffType::CalculatedBy: m_wasCalculated = true; break;
    case BiffType::Author:
        m_wasCalculated = m_wasCalculated || record.takeBytes(record.bytesLeft()).find("Calc ") <= 3;
        break;
    case BiffType::NumberFormat: {
        const int formatId = record.take<uint16_t>();
        const size_t length = m_isUnicode ? record.take<uint16_t>() : record.take<uint8_t>();
        m_numberFormats[formatId] = CellStyle::ofCode(toQString(takeText(record, length)));
        break;
    }
    case BiffType::CellFormat: {
        record.skip(2);
        const int formatId = record.take<uint16_t>();
        m_styles.push_back(&m_numberFormats.try_emplace(formatId, CellStyle::ofBuiltIn(formatId)).first->second);
        break;
    }
    case BiffType::Sheet: readSheet(record); break;
    case BiffType::SharedStrings: readSharedStrings(record); break;
    default: break;
    }
}

void XlsBook::readSheet(BiffRecord& record) {
    const size_t offset = record.take<uint32_t>();
    const bool isHidden = (record.take<uint8_t>() & 3) != 0;
    const bool isChartOrMacros = record.take<uint8_t>() != 0;
    if (isChartOrMacros)
        return;
    m_tabs << SheetTab{toQString(takeText(record, record.take<uint8_t>())), isHidden};
    m_sheetOffsets.push_back(offset);
}

// Some programs state a wrong count, so the record's end decides.
void XlsBook::readSharedStrings(BiffRecord& record) {
    record.skip(8);
    while (!record.hasEnded())
        m_strings.push_back(m_texts.copy(record.takeUnicode(record.take<uint16_t>())));
}

std::string_view XlsBook::sharedString(size_t index) const {
    if (index >= m_strings.size())
        failAsDamagedXls(m_path);
    return m_strings[index];
}

void XlsBook::useCodePage(int number) {
    static const std::map<int, QByteArray> names{{367, "windows-1252"},     {1200, "windows-1252"},
                                                 {10000, "macintosh"},      {10006, "x-mac-greek"},
                                                 {10007, "x-mac-cyrillic"}, {10029, "x-mac-centraleurroman"},
                                                 {10081, "x-mac-turkish"},  {32768, "macintosh"},
                                                 {32769, "windows-1252"},   {65001, "UTF-8"}};
    if (m_isUnicode)
        return;
    const QByteArray digits = QByteArray::number(number);
    for (const QByteArray& name : {names.contains(number) ? names.at(number) : "windows-" + digits, "cp" + digits}) {
        if (const auto decoder = attempt([&] { return decoderOfTexts(name); })) {
            m_codePage = *decoder;
            return;
        }
    }
    fail(ErrorKind::Input, m_path,
         Text::tr("The workbook's text is in the unknown code page %1. Save it as .xlsx.").arg(number));
}

std::string XlsBook::takeText(BiffRecord& record, size_t length) {
    if (m_isUnicode)
        return record.takeUnicode(length);
    std::string bytes = record.takeBytes(length);
    if (std::ranges::all_of(bytes, [](char c) { return uint8_t(c) < 0x80; }) || (!m_codePage && isValidUtf8(bytes)))
        return bytes;
    if (!m_codePage)
        useCodePage(1252);
    return m_codePage(QByteArray::fromStdString(bytes)).toStdString();
}

} // namespace studio
