#include "tests/read/workbook_files.h"

#include "tests/read/zip.h"

namespace studio::tests {

QByteArray biffRecord(uint16_t type, const QByteArray& content) {
    return littleEndian(type, uint16_t(content.size())) + content;
}

QByteArray biffCell(uint16_t type, int row, int column, const QByteArray& content, int style) {
    return biffRecord(type, littleEndian(uint16_t(row), uint16_t(column), uint16_t(style)) + content);
}

QByteArray biffText(const QByteArray& latin1) {
    return littleEndian(uint16_t(latin1.size()), uint8_t(0)) + latin1;
}

QByteArray biffBook(const QByteArray& globals, const QByteArrayList& sheets, bool isExcel5) {
    const auto enclosed = [&](uint16_t kind, const QByteArray& records) {
        return biffRecord(0x809, littleEndian(uint16_t(isExcel5 ? 0x500 : 0x600), kind, uint32_t(0))) + records +
               biffRecord(0x0A, {});
    };
    const auto head = [&](qsizetype offset) {
        QByteArray records = globals;
        for (qsizetype index = 0; index < sheets.size(); ++index) {
            const QByteArray name = 's' + QByteArray::number(index + 1);
            records += biffRecord(0x85, littleEndian(uint32_t(offset), uint16_t(0), uint8_t(name.size())) +
                                            QByteArray(isExcel5 ? 0 : 1, 0) + name);
            offset += enclosed(0x10, {}).size() + sheets[index].size();
        }
        return enclosed(5, records);
    };
    QByteArray book = head(head(0).size());
    for (const QByteArray& sheet : sheets)
        book += enclosed(0x10, sheet);
    return book;
}

QByteArray odsContent(const QByteArray& rows, const QByteArray& styles) {
    return "<document-content><automatic-styles>" + styles + "</automatic-styles><body><spreadsheet><table name='s'>" +
           rows + "</table></spreadsheet></body></document-content>";
}

QByteArray odsOf(const QByteArray& content) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", content}});
}

QByteArray xmlssOf(const QByteArray& rows, const QByteArray& styles) {
    return "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'><Styles>" + styles +
           "</Styles><Worksheet Name='s'><Table>" + rows + "</Table></Worksheet></Workbook>";
}

} // namespace studio::tests
