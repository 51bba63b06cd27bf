#include "tests/bench/engine/workbooks.h"

#include "core/base/arena.h"
#include "core/base/text.h"
#include "core/write/sink.h"
#include "tests/read/workbook_files.h"

#include <QFileInfo>

namespace studio::bench {
namespace {

QByteArray spelledCell(const QString& type, const Value& cell, int row, int column) {
    const QString text = toQString(cell.text);
    const bool isNumber = cell.kind == Value::Kind::Decimal;
    if (type == "xls" && isNumber)
        return tests::biffCell(0x203, row, column, tests::littleEndian(text.toDouble()));
    if (type == "xls")
        return tests::biffCell(0x204, row, column, tests::biffText(text.toLatin1()));
    const QByteArray escaped = text.toHtmlEscaped().toUtf8();
    if (type == "ods")
        return "<table-cell value-type=" + (isNumber ? "'float' value='" + escaped + "'" : "'string'") + "><p>" +
               escaped + "</p></table-cell>";
    if (type == "xmlss")
        return (isNumber ? "<Cell><Data Type='Number'>" : "<Cell><Data Type='String'>") + escaped + "</Data></Cell>";
    return "<td>" + escaped + "</td>";
}

} // namespace

bool writeAsWorkbook(RowCursor& rows, const QString& path) {
    static const QHash<QString, QByteArray> rowElements{
        {"xls", ""}, {"ods", "table-row"}, {"xmlss", "Row"}, {"html", "tr"}};
    const QString type = QFileInfo(path).suffix();
    if (!rowElements.contains(type))
        return false;
    Arena headers;
    std::vector<Value> row;
    for (const QString& header : rows.columns())
        row.push_back(Value::ofText(headers.copy(header.toStdString())));
    QByteArray body;
    for (int line = 0; line == 0 || rows.next(row); ++line) {
        QByteArray cells;
        for (size_t column = 0; column < row.size(); ++column)
            cells += spelledCell(type, row[column], line, int(column));
        body += type == "xls" ? cells : '<' + rowElements[type] + '>' + cells + "</" + rowElements[type] + '>';
    }
    const auto stream = FileSink(path).open(WriteMode::Create);
    stream->write(viewOf(type == "xls"     ? tests::biffBook({}, {body})
                         : type == "ods"   ? tests::odsOf(tests::odsContent(body))
                         : type == "xmlss" ? tests::xmlssOf(body)
                                           : "<table>" + body + "</table>"));
    stream->commit();
    return true;
}

} // namespace studio::bench
