#include "core/read/format_hints.h"
#include "tests/read/reading.h"
#include "tests/read/workbook_files.h"

namespace studio::tests {
namespace {

// One workbook, as LibreOffice 7.4 saves it in each format.
QByteArray savedWorkbook(const QString& name) {
    QFile file(STUDIO_TESTS "/read/workbooks/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString cellsOf(const QByteArray& content, const QByteArray& more = {}) {
    return Sample("in.xls", content, "{'header':false,'skipRows':0" + more + '}').table().section(' ', 1);
}

QString refusalOf(const QByteArray& content) {
    return Sample("in.xls", content).error();
}

QByteArray xlsFormula(int column, quint64 result) {
    return biffCell(0x06, 0, column, littleEndian(result, quint64(0)));
}

QByteArray odsText(const QByteArray& text, const QByteArray& attributes = {}) {
    return "<table-cell " + attributes + "><p>" + text + "</p></table-cell>";
}

} // namespace

class WorkbooksTest : public QObject {
    Q_OBJECT

private slots:
    void allFormatsReadAlike_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"stock.xlsx", "stock.xls", "stock-1904.xls", "stock.ods"})
            QTest::newRow(name) << name;
    }

    void allFormatsReadAlike() {
        QFETCH(QString, name);
        const QByteArray book = savedWorkbook(name);
        const QString header = "id|group|qty|rate|zip|day|at|span|sum|note ";
        const QString first =
            "4:a|Crème 東京|1|0.15|02134-1234|2026-03-04|2026-03-04 13:05:00|36:00:00|2|two  spaces\nand a line ";
        // LibreOffice gave the .xls a 0 in place of the formula's text.
        const QString second = "5:b|%1|-2.5|0.075|00000-0007|1999-12-31|2026-03-04 00:00:00|06:00:00|" +
                               QString(name.endsWith(".xls") ? "#UNCALCULATED" : "bx") + "|x";
        const QString third = " 6:c||4006381333931|1|99999-9999|2026-03-04|2026-03-04 23:59:59|00:00:00|#DIV/0!|x";
        QCOMPARE(Sample("download", book).table(), header + first + second.arg("") + third);
        QCOMPARE(Sample("in.csv", book, "{'type':'xlsx','fillMerged':true,'hiddenRows':'skip'}")
                     .wanting({"id", "qty"})
                     .table(),
                 header + first + second.arg("Crème 東京"));
        const Sample sample("in", book, "{'sheet':'old'}");
        QCOMPARE(sheetsOf(sample.request.path), QStringList({"Read me", "Stock", "Old"}));
        QCOMPARE(sample.open().reader->peek(1)->texts(), QStringList{QString("東").repeated(6000) + '2'});
        QVERIFY(Sample("in", book).open().reader->read()->field(3).kind() == FieldKind::Percent);
        VERIFY_CONTAINS(Sample("in", book, "{'sheet':'O*'}").error(), "is hidden");
        VERIFY_CONTAINS(refusalOf(book.first(book.size() / 2)), "cut off");
    }

    void xlsStringsGoOnInTheNextRecordInAnotherWidth() {
        const QByteArray strings =
            biffRecord(0xFC, littleEndian(2, 2, uint16_t(3), uint8_t(8), uint16_t(1)) + "a\xE9") +
            biffRecord(0x3C, littleEndian(uint8_t(1), uint16_t(0x6771), uint16_t(0))) +
            biffRecord(0x3C, littleEndian(uint16_t(0)) + biffText("b"));
        const QByteArray cells = biffCell(0xFD, 1, 0, littleEndian(1)) + biffCell(0xFD, 0, 0, littleEndian(0));
        QCOMPARE(cellsOf(biffBook(strings, {cells})), "1:aé東 2:b");
        VERIFY_CONTAINS(refusalOf(biffBook({}, {cells})), "damaged");
    }

    void xlsNumbersAndResults() {
        const QByteArray packed =
            littleEndian(-5 * 4 + 2, uint16_t(0), 1234 * 4 + 3, uint16_t(0), 0x3FF80000, uint16_t(2));
        QCOMPARE(cellsOf(biffBook({}, {biffCell(0xBD, 0, 0, packed)})), "1:-5|12.34|1.5");
        const QByteArray results = xlsFormula(0, 0) + xlsFormula(1, 0xFFFF000000010001) +
                                   xlsFormula(2, 0xFFFF000000000000) + biffRecord(0x207, biffText("t")) +
                                   xlsFormula(3, 0xFFFF0000002A0002);
        QCOMPARE(cellsOf(biffBook({}, {results})), "1:0|TRUE|t|#N/A");
        const QByteArray uncalculated = biffBook({}, {xlsFormula(0, 0)});
        QCOMPARE(cellsOf(uncalculated), "1:#UNCALCULATED");
        QCOMPARE(cellsOf(uncalculated, ",'trustFormulas':true"), "1:0");
    }

    void excel5TextIsInItsCodePage() {
        const auto textIn = [](uint16_t page, const QByteArray& bytes) {
            const QByteArray label = biffCell(0x204, 0, 0, littleEndian(uint16_t(bytes.size())) + bytes);
            return biffBook(biffRecord(0x42, littleEndian(page)), {label}, true);
        };
        QCOMPARE(cellsOf(textIn(1251, "\xC4\xE0")), "1:Да");
        QCOMPARE(cellsOf(textIn(850, "\x82")), "1:é");
        QCOMPARE(cellsOf(textIn(10000, "\x8E")), "1:é");
        QCOMPARE(cellsOf(textIn(932, "\x93\x8C")), "1:東");
        VERIFY_CONTAINS(cellsOf(textIn(932, "\x93\x8C\x93")), "!");
        VERIFY_CONTAINS(refusalOf(textIn(7, "a")), "code page 7");
    }

    void namesWhatItCannotRead() {
        VERIFY_CONTAINS(refusalOf(biffBook(biffRecord(0x2F, "key"), {""})), "password");
        VERIFY_CONTAINS(refusalOf(biffBook({}, {biffCell(0x204, 0, 0, biffText("a"))}).chopped(4)), "cut off");
        VERIFY_CONTAINS(refusalOf(biffRecord(0x409, QByteArray(6, 0))), "older than Excel 5");
        VERIFY_CONTAINS(
            refusalOf(zipOf(
                {{"mimetype", "x"}, {"content.xml", "x"}, {"META-INF/manifest.xml", "<m><encryption-data/></m>"}})),
            "password");
        VERIFY_CONTAINS(refusalOf("<html><body>Please log in</body></html>"), "without a table");
        VERIFY_CONTAINS(refusalOf("<table><tr><td>a<tr><td>b"), "cut off");
        VERIFY_CONTAINS(refusalOf("MIME-Version: 1.0\nContent-Type: multipart/related"), "MHTML");
        VERIFY_CONTAINS(refusalOf(xmlssOf("<Row/>").chopped(5)), "cut off");
    }

    void textStaysText() {
        QCOMPARE(Sample("in.xls", "a\tb\n1\t2\n").table(), "a|b 2:1|2");
        QCOMPARE(Sample("in.xml", "<table><row><a>1</a></row><row><a>2</a></row></table>").table(), "a 1:1 1:2");
        const QByteArray book = xmlssOf("<Row><Cell><Data>1</Data></Cell></Row>");
        QCOMPARE(Sample("in.xls", book, "{'type':'xml','records':'Cell'}").table(), "Data 1:1");
        QCOMPARE(Sample("in.xml", book, "{'records':'Cell'}").table(), "Data 1:1");
    }

    void odsRepeats() {
        const QByteArray nothing =
            "<table-row number-rows-repeated='99999999999'><table-cell number-columns-repeated='16384'/></table-row>";
        const QByteArray twice =
            "<table-row number-rows-repeated='2'><table-cell/>" +
            odsText("a<s c='2'/>b</p><annotation><p>no</p></annotation><p>c", "number-columns-repeated='2'") +
            "</table-row>";
        QCOMPARE(cellsOf(odsOf(odsContent(twice + nothing))), "1:|a  b\nc|a  b\nc 2:|a  b\nc|a  b\nc");
        VERIFY_CONTAINS(cellsOf(odsOf(odsContent("<table-row><table-cell formula='of:=1'/></table-row>"))),
                        "#UNCALCULATED");
        const auto block = [](const QByteArray& rows, const QByteArray& columns) {
            return odsOf(odsContent("<table-row number-rows-repeated='" + rows + "'>" +
                                    odsText("a", "number-columns-repeated='" + columns + "'") + "</table-row>"));
        };
        VERIFY_CONTAINS(refusalOf(block("1000000", "11")), "10,000,000 cells");
        VERIFY_CONTAINS(refusalOf(block("1", "2001")), "2,000 columns");
        QCOMPARE(Sample("in", block("300000", "1"), "{'header':false}").open().reader->skip(1'000'000), 300'000);
    }

    void xmlSpreadsheets() {
        const QByteArray styles = "<Style ID='d'><NumberFormat Format='Short Date'/></Style><Style ID='e' Parent='d'/>"
                                  "<Style ID='s'><NumberFormat Format='Standard'/></Style>";
        const QByteArray rows =
            "<Column Index='4' StyleID='e'/><Row><Cell MergeAcross='1' MergeDown='1'><Data "
            "Type='String'><B>a</B>b</Data>"
            "<Comment><Data>no</Data></Comment></Cell><Cell StyleID='s'><Data Type='Number'>1.50</Data></Cell>"
            "<Cell><Data Type='Number'>46085</Data></Cell></Row><Row><Cell Index='3' Formula='=1'/></Row>"
            "<Row Index='5' Hidden='1'><Cell><Data Type='DateTime'>2026-03-04T13:05:00.000</Data></Cell></Row>";
        const QByteArray book = "\r\n" + xmlssOf(rows, styles);
        QCOMPARE(cellsOf(book), "1:ab||1.5|2026-03-04 2:||#UNCALCULATED 5:2026-03-04 13:05:00");
        QCOMPARE(cellsOf(book, ",'fillMerged':true,'hiddenRows':'skip'"),
                 "1:ab|ab|1.5|2026-03-04 2:ab|ab|#UNCALCULATED");
    }

    void htmlTables() {
        const QByteArray page =
            "<table><tfoot><tr><td>end</tfoot><tr><td rowspan=0>a<td colspan=2> b\n <i>c</i><br>d <td>e"
            "<tr><td>1<td>2<script>no</script><tr style='DISPLAY: none'><td>3</table>";
        QCOMPARE(cellsOf(page), "1:a|b c\nd||e 2:|1|2 3:|3 4:end");
        QCOMPARE(cellsOf(page, ",'fillMerged':true,'hiddenRows':'skip'"), "1:a|b c\nd|b c\nd|e 2:a|1|2 4:end");
        QCOMPARE(cellsOf("<table><tr><td>\xE9\x80</table>"), "1:é€");
        QCOMPARE(cellsOf("<meta charset=windows-1251><table><tr><td>\xC4\xE0</table>"), "1:Да");
        VERIFY_CONTAINS(refusalOf("<table><tr><td colspan=99999><td colspan=99999><td>a</table>"), "2,000 columns");
        const QByteArray framed = "<html><table><tr><td>Menu</table><table><tr><th>id<th>n<tr><td>a<td>1</table>";
        QCOMPARE(Sample("in.xls", framed, "{'sheet':'Prices'}").wanting({"id"}).table(), "id|n 2:a|1");
    }
};

STUDIO_TEST(WorkbooksTest)

} // namespace studio::tests

#include "workbooks_test.moc"
