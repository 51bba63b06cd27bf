#include "core/infer/proposal.h"
#include "core/read/format_hints.h"
#include "tests/read/reading.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class XlsxTest : public QObject {
    Q_OBJECT

    static QByteArray either(const QByteArray& extended, const QByteArray& plain) {
        return "<mc:AlternateContent><mc:Choice Requires='x14'>" + extended + "</mc:Choice><mc:Fallback>" + plain +
               "</mc:Fallback></mc:AlternateContent>";
    }

    // The styles are: plain, a date, a date and time, a duration, a padded code, and a number with a "d" in its text.
    static QByteArray workbookOf(const QByteArray& rows, const QByteArray& properties = {},
                                 const QByteArray& code = "00000") {
        const auto relation = [](const QByteArray& id, const QByteArray& type, const QByteArray& target) {
            return "<Relationship Id='" + id + "' Type='urn:x/" + type + "' Target='" + target + "'/>";
        };
        return zipOf(
            {{"xl/workbook.xml", "<x:workbook>" + properties +
                                     "<x:sheets><x:sheet name='Old' state='hidden' r:id='b'/>"
                                     "<x:sheet name='Prices' r:id='a'/></x:sheets></x:workbook>"},
             {"xl/_rels/workbook.xml.rels", "<Relationships>" + relation("a", "worksheet", "/xl/a.xml") +
                                                relation("b", "worksheet", "b.xml") +
                                                relation("c", "styles", "styles.xml") +
                                                relation("d", "sharedStrings", "Strings.xml") + "</Relationships>"},
             {"xl/a.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
             {"xl/b.xml", "<worksheet><row><c t='s'><v>0</v></c></row><row><c><v>9</v></c></row></worksheet>"},
             {"xl/styles.xml",
              "<styleSheet><numFmt numFmtId='164' formatCode='[$-409]d/m/yy\\ h:mm;@'/>"
              "<numFmt numFmtId='165' formatCode='" +
                  code +
                  "'/><numFmt numFmtId='166' formatCode='[Red]0.0 \"days\"'/>"
                  "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>" +
                  either("<xf numFmtId='14'/>", "<xf/>") +
                  "<xf numFmtId='14'/><xf numFmtId='164'/>"
                  "<xf numFmtId='46'/><xf numFmtId='165'/><xf numFmtId='166'/></cellXfs></styleSheet>"},
             {"xl/strings.xml", "<sst>" + either("<si><t>no</t></si>", "<si><t>id</t></si>") +
                                    "<si><r><t>Fry</t></r><r><rPr><b/></rPr><t> pan</t></r>"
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
        add("<c t='str'><v>_xD83D__xDE00_</v></c>", "text 😀");
        add("<c t='str'><v>cut_xD83D_</v></c>", "text cut_xD83D_");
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
        add("<c t='d' s='1'><v>1850-03-04T00:00:00Z</v></c>", "date 1850-03-04");
        add("<c t='d' s='2'><v>2026-03-05</v></c>", "date 2026-03-05 00:00:00");
        add("<c t='d' s='2'><v>2026-12-31T23:59:59.99999999999680</v></c>", "date 2027-01-01 00:00:00");
        add("<c t='d'><v>2026-03-04T13:05:00.25+02:00</v></c>", "date 2026-03-04 13:05:00.25+02:00");
        add("<c t='d' s='3'><v>13:04:59.99999999999680</v></c>", "text 13:05:00");
        add("<c t='d' s='3'><v>T08:30</v></c>", "text 08:30:00");
        add("<c t='d' s='3'><v>1899-12-30T07:15:00</v></c>", "text 07:15:00");
        add("<c t='d' s='3'><v>PT37H30M0.500S</v></c>", "text 37:30:00.500");
        add("<c t='d' s='3'><v>-P2DT1M</v></c>", "text -48:01:00");
        add("<c t='d'><v>P1M</v></c>", "text P1M");
        add("<c t='d'><v>2026-02-30T00:00:00</v></c>", "text 2026-02-30T00:00:00");
        add("<c><v>1234567890123456</v></c>", "number 1234567890123456");
        add("<c><v>-9.007199254740991E+15</v></c>", "number -9007199254740991");
        add("<c><v>9007199254740992</v></c>", "number 9007199254740992");
        add("<c><v>1.2345678901234499E+17</v></c>", "number 123456789012345000");
        add("<c s='3'><v>1.5</v></c>", "text 36:00:00");
        add("<c s='4'><v>1067</v></c>", "number 01067");
        add("<c s='5'><v>2.5</v></c>", "number 2.5");
    }
    void readsEachKindOfCell() {
        QFETCH(QByteArray, cell);
        QFETCH(QString, expected);
        QCOMPARE(cellOf(cell), expected);
    }

    void knowsBothDateSystems() {
        QCOMPARE(cellOf("<c s='1'><v>44623</v></c>", "<x:workbookPr date1904='1'/>"), "date 2026-03-04");
    }

    void aFormatOfZerosPadsWhateverItsOtherSections() {
        const QByteArray rows = "<row><c s='4'><v>67</v></c><c s='4'><v>0</v></c><c s='4'><v>123</v></c></row>";
        for (const auto& [code, expected] :
             std::initializer_list<std::pair<const char*, const char*>>{{"0000;@", "0067|0000|0123"},
                                                                        {"0000;\\-0000;0000;@", "0067|0000|0123"},
                                                                        {"0000;-0000;0", "0067|0|0123"},
                                                                        {"0000;;", "0067|0|0123"},
                                                                        {"[Blue]0000_);[Red](0000)", "0067|0000|0123"},
                                                                        {"[$-409]0000", "0067|0000|0123"},
                                                                        {"[&lt;100]000;00000", "067|000|00123"},
                                                                        {"[&gt;100]00000;0", "67|0|00123"},
                                                                        {"0;0000", "67|0|123"},
                                                                        {"0000.00", "67|0|123"},
                                                                        {"0&quot;;&quot;000", "0;067|0;000|0;123"},
                                                                        {"\\(0\\)\\ 0-0", "(0) 6-7|(0) 0-0|(1) 2-3"},
                                                                        {"&quot;A-&quot;00", "A-67|A-00|A-123"},
                                                                        {"\\$000", "67|0|123"}})
            QCOMPARE(code + rowsOf(*Sample("in.xlsx", workbookOf(rows, {}, code), "{'header':false}").open().reader),
                     code + QString("1:") + expected);
    }

    void aSavedZeroIsNoResultIfTheWorkbookAsksToBeCalculated() {
        const QByteArray rows =
            "<row><c><f>1+1</f><v>0</v></c><c s='4'><f t='shared' si='0'/><v>0</v></c><c><f>1+1</f><v>2</v></c>"
            "<c><f t='array' ref='D1:D2'>X</f><v>0</v></c></row>"
            "<row><c><v>0</v></c><c t='str'><f>X</f><v>0</v></c><c><f>X</f></c><c><v>0</v></c></row>"
            "<row><c r='D3'><v>0</v></c></row>";
        const auto read = [&](const QByteArray& calculation, const QByteArray& settings) {
            const Sample sample("in.xlsx", workbookOf(rows, calculation), "{'header':false" + settings + '}');
            return rowsOf(*sample.open().reader).replace("#UNCALCULATED", "#");
        };
        const QString trusted = "1:0|00000|2|0 2:0|0|#|0 3:|||0";
        QCOMPARE(read("<calcPr fullCalcOnLoad='1'/>", ""), "1:#|#|2|# 2:0|#|#|# 3:|||0");
        QCOMPARE(read("<calcPr fullCalcOnLoad='true'/>", ",'trustFormulas':true"), trusted);
        QCOMPARE(read("<calcPr calcId='1'/>", ""), trusted);
    }

    void aProposalDoesNotReadUncalculatedFormulasAsEmpty() {
        const QByteArray rows = "<row><c t='s'><v>0</v></c></row><row><c><f>X</f><v>0</v></c></row>";
        const Sample sample("in.xlsx", workbookOf(rows, "<calcPr fullCalcOnLoad='1'/>"));
        const Proposal proposal = proposeDefinition({sample.request.path, "t"}, {});
        QCOMPARE(proposal.definition["files"][0]["columns"][0].toObject().keys(), QStringList{"name"});
        VERIFY_CONTAINS(proposal.notes.join(' '), "\"trustFormulas\"");
    }

    void aWholeNumberReachesEachTypeOfColumnWithAllItsDigits() {
        const TestWorkspace home;
        home.define(R"("columns": [{"name": "id"}, {"name": "name", "from": "id", "type": "decimal"},
                                   {"name": "qty", "from": "id", "type": "integer"}])");
        const QByteArray rows = "<row><c t='s'><v>0</v></c></row><row><c><v>9.007199254740991E+15</v></c></row>";
        RunRequest request{"t", {home.folder.write("in.xlsx", workbookOf(rows))}};
        QCOMPARE(summaryOf(runImport(home.workspace, request)), "applied added=1");
        QCOMPARE(home.stored(), "9007199254740991,9007199254740991,9007199254740991");
        request.full = true;
        QCOMPARE(summaryOf(runImport(home.workspace, request)), "applied unchanged=1");
    }

    void readsOneOfSeveralAlternatives() {
        const auto table = [](const QByteArray& rows) {
            return Sample("in.xlsx", workbookOf("<row><c t='s'><v>0</v></c></row>" + rows)).table();
        };
        const QByteArray one = "<c><v>1</v></c>";
        const QByteArray two = "<c><v>2</v></c>";
        QCOMPARE(table(either("<row>" + one + "</row>", "<row>" + either(one, two) + "</row>")), "id 2:2");
        QCOMPARE(table("<row><c>" + either("<v>1</v>", "<v>2</v>") + "<extLst><v>3</v></extLst></c></row>"), "id 2:2");
        const QByteArray known = "<mc:Choice xmlns:x14='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
        QCOMPARE(table("<row>" + either(one, two).replace("<mc:Choice", known) + "</row>"), "id 2:1");
        VERIFY_CONTAINS(table("<row>" + either(one, {}).replace("<mc:Fallback></mc:Fallback>", "") + "</row>"),
                        "only the program which wrote it");
        QCOMPARE(table("<row r='1048576'>" + one + "</row></sheetData><sheetData><xdr:row>3</xdr:row>"),
                 "id 1048576:1");
        const QByteArray system = either("<x:workbookPr date1904='1'/>", "<x:workbookPr/>");
        QCOMPARE(cellOf("<c s='1'><v>46085</v></c>", system), "date 2026-03-04");
    }

    void aBatchStaysSmallThoughFewBytesStandForLongRows() {
        const QByteArray rows = QByteArray("<row><c r='BXX'><v>1</v></c></row>").repeated(1000);
        const SourceFile file = Sample("in.xlsx", workbookOf(rows), "{'header':false}").open();
        size_t count = 0;
        for (Batch batch; file.reader->readBatch(batch); count += batch.size())
            QVERIFY(batch.size() < 200);
        QCOMPARE(count, 1000U);
    }

    void theRecordLimitCountsARowsMarkup() {
        const QByteArray cell = "<c r='A1' note='" + QByteArray(1 << 20, 'x') + "'/>";
        VERIFY_CONTAINS(Sample("in.xlsx", workbookOf("<row>" + cell.repeated(67) + "</row>")).error(),
                        "line 1: The record is longer than the limit of 64 MB");
    }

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
