#include "core/read/format_hints.h"
#include "tests/read/reading.h"

namespace studio::tests {

class XlsxTest : public QObject {
    Q_OBJECT

    // The styles are: plain, a date, a date and time, a duration, a padded code, and a number with a "d" in its text.
    static QByteArray workbookOf(const QByteArray& rows, const QByteArray& properties = {}) {
        const auto relation = [](const QByteArray& id, const QByteArray& type, const QByteArray& target) {
            return "<Relationship Id='" + id + "' Type='urn:x/" + type + "' Target='" + target + "'/>";
        };
        return zipOf(
            {{"xl/workbook.xml", "<x:workbook><x:workbookPr " + properties +
                                     "/><x:sheets><x:sheet name='Old' state='hidden' r:id='b'/>"
                                     "<x:sheet name='Prices' r:id='a'/></x:sheets></x:workbook>"},
             {"xl/_rels/workbook.xml.rels", "<Relationships>" + relation("a", "worksheet", "/xl/a.xml") +
                                                relation("b", "worksheet", "b.xml") +
                                                relation("c", "styles", "styles.xml") +
                                                relation("d", "sharedStrings", "Strings.xml") + "</Relationships>"},
             {"xl/a.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
             {"xl/b.xml", "<worksheet><row><c t='s'><v>0</v></c></row><row><c><v>9</v></c></row></worksheet>"},
             {"xl/styles.xml",
              "<styleSheet><numFmt numFmtId='164' formatCode='[$-409]d/m/yy\\ h:mm;@'/>"
              "<numFmt numFmtId='165' formatCode='00000'/><numFmt numFmtId='166' formatCode='[Red]0.0 \"days\"'/>"
              "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/>"
              "<xf numFmtId='46'/><xf numFmtId='165'/><xf numFmtId='166'/></cellXfs></styleSheet>"},
             {"xl/strings.xml", "<sst><si><t>id</t></si><si><r><t>Fry</t></r><r><rPr><b/></rPr><t> pan</t></r>"
                                "<rPh><t>guide</t></rPh></si><si><t>a_x000D_b_x005F_x0041_</t></si></sst>"}});
    }

    static QString cellOf(const QByteArray& cell, const QByteArray& properties = {}) {
        const Sample sample("in.xlsx", workbookOf("<row>" + cell + "</row>", properties), "{'header':false}");
        const auto row = sample.open().reader->read();
        return QStringList{"text ", "number ", "date ", "error "}[int(row->fields[0].kind())] + row->texts()[0];
    }

private slots:
    void readsEachKindOfCell_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* cell, const char* expected) {
            QTest::newRow(expected) << QByteArray(cell) << QString(expected);
        };
        add("<c t='s'><v>1</v></c>", "text Fry pan");
        add("<c t='s'><v>2</v></c>", "text a\rb_x0041_");
        add("<c t='inlineStr'><is><r><t>in</t></r><r><t>line</t></r></is></c>", "text inline");
        add("<c t='str'><f>A1&amp;B1</f><v>cached</v></c>", "text cached");
        add("<c><f>1+1</f><v>2</v></c>", "number 2");
        add("<c><f>1+1</f><v/></c>", "error #UNCALCULATED");
        add("<c t='e'><v>#N/A</v></c>", "error #N/A");
        add("<c t='b'><v>1</v></c>", "text TRUE");
        add("<c><v>4.0999999999999996</v></c>", "number 4.1");
        add("<c><v>4.006381333931E+12</v></c>", "number 4006381333931");
        add("<c><v>-3.0</v></c>", "number -3");
        add("<c s='1'><v>46085</v></c>", "date 2026-03-04");
        add("<c s='2'><v>46085.479166666664</v></c>", "date 2026-03-04 11:30:00");
        add("<c s='2'><v>2958465.999999999</v></c>", "number 2958466");
        add("<c t='d'><v>2026-03-04T13:05:00</v></c>", "date 2026-03-04 13:05:00");
        add("<c s='3'><v>1.5</v></c>", "text 36:00:00");
        add("<c s='4'><v>1067</v></c>", "number 01067");
        add("<c s='5'><v>2.5</v></c>", "number 2.5");
    }
    void readsEachKindOfCell() {
        QFETCH(QByteArray, cell);
        QFETCH(QString, expected);
        QCOMPARE(cellOf(cell), expected);
    }

    void knowsBothDateSystems() { QCOMPARE(cellOf("<c s='1'><v>44623</v></c>", "date1904='1'"), "date 2026-03-04"); }

    void findsASparseTableAmongNotes() {
        const QByteArray book = workbookOf(
            "<row r='1'><c r='A1' t='s'><v>1</v></c></row>"
            "<row r='4'><c r='B4' t='s'><v>0</v></c><c t='str'><v>n</v></c><c t='str'><v>m</v></c></row>"
            "<row r='5'><c r='B5'><v>1</v></c><c r='D5'><v>3</v></c><c r='XFD5' s='1'/></row>"
            "<row r='7'><c r='B7'><v>2</v></c></row><row r='9'><c r='A9' t='s'><v>1</v></c></row><row r='99'/>");
        const QString expected = "column1|id|n|m 5:|1||3 7:|2";
        QCOMPARE(Sample("in.xlsx", book, "{'skipFooter':2}").wanting({"id"}).table(), expected);
        QCOMPARE(Sample("in.xlsx", book, "{'skipRows':3,'skipFooter':1}").table(), expected);
    }

    void choosesASheet() {
        const QByteArray book = workbookOf({});
        QCOMPARE(sheetsOf(Sample("in.xlsx", book).request.path), QStringList({"Prices", "Old"}));
        QCOMPARE(Sample("in.xlsx", book, "{'sheet':'old'}").table(), "id 2:9");
        VERIFY_CONTAINS(Sample("in.xlsx", book, "{'sheet':'Old'}").wanting({"sku"}).error(), "\"sheet\" could be");
        VERIFY_CONTAINS(Sample("in.xlsx", book).error(), "\"Prices\" has no rows");
        VERIFY_CONTAINS(Sample("in.xlsx", book, "{'sheet':'New'}").error(), "could be \"Prices\", \"Old\"");
    }

    void isKnownByItsContent() {
        const QByteArray book = workbookOf({});
        QCOMPARE(Sample("download", book, "{'sheet':'Old'}").table(), "id 2:9");
        QCOMPARE(Sample("in.zip", zipOf({{"a.xlsx", book}}), "{'sheet':'Old'}").table(), "id 2:9");
        VERIFY_CONTAINS(Sample("in.csv", book, "{'type':'csv'}").error(), "This is a workbook");
        VERIFY_CONTAINS(Sample("in.xlsx", "a,b\n").error(), "not an xlsx workbook");
    }

    void refusesRowsAndCellsInTheWrongPlace() {
        for (const char* rows : {"<row><c><v>1</v><row/></c></row>", "<row><row><c><v>1</v></c></row></row>",
                                 "<row><c><v>1</v><c/></c></row>", "<row/><c><v>1</v></c>"})
            VERIFY_CONTAINS(Sample("in.xlsx", workbookOf(rows)).error(), "out of order");
    }

    void refusesADamagedWorkbook() {
        VERIFY_CONTAINS(Sample("in.xlsx", workbookOf({}).left(700)).error(), "cut off");
        VERIFY_CONTAINS(Sample("in.xlsx", workbookOf("<row><c t='s'><v>3</v></c></row>")).error(), "damaged");
        VERIFY_CONTAINS(Sample("in.xlsx", workbookOf("<row r='2000000'/>")).error(), "1,048,576 rows");
        VERIFY_CONTAINS(Sample("in.xlsx", workbookOf("<row><c r='XFD1'><v>1</v></c></row>")).error(), "2,000 columns");
    }
};

STUDIO_TEST(XlsxTest)

} // namespace studio::tests

#include "xlsx_test.moc"
