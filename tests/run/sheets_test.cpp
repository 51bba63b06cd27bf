#include "core/infer/proposal.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {
namespace {

// Its rows are as TestWorkspace::run() takes them. One that starts with ~ is hidden.
QString worksheetOf(const QString& name, const QString& rows) {
    QString sheet = "<Worksheet Name='" + name + "'><Table>";
    for (QString row : rows.split(' ')) {
        sheet += row.startsWith('~') ? "<Row Hidden='1'>" : "<Row>";
        for (const QString& cell : row.remove('~').split(','))
            sheet += "<Cell><Data Type='String'>" + cell + "</Data></Cell>";
        sheet += "</Row>";
    }
    return sheet + "</Table></Worksheet>";
}

QString bookOfSheets(const QString& sheets) {
    return "<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'><Style ID='z'>"
           "<NumberFormat Format='00000-0000'/></Style>" +
           sheets + "</Workbook>";
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void anotherSheetThanTheLastLoadsIsHeld() {
        const TestWorkspace studio;
        studio.define();
        const QString data = worksheetOf("Data", "id,name,qty a,Ann,1");
        QCOMPARE(summaryOf(studio.runFiles({bookOfSheets(worksheetOf("Notes", "id,remark a,b") + data)})),
                 "applied added=1");
        const QString book = bookOfSheets(worksheetOf("Last month", "id,name,qty a,Ann,9") + data);
        const Load held = studio.runFiles({book});
        QCOMPARE(held.status, LoadStatus::Held);
        VERIFY_CONTAINS(held.reason, "the last one read \"Data\"");
        studio.define("\"format\": {\"sheet\": \"Last month\"}");
        QCOMPARE(summaryOf(studio.runFiles({book})), "applied changed=1");
    }

    void severalSheetsReadAsOneFile() {
        const TestWorkspace studio;
        studio.define("\"format\": {\"sheet\": [\"shop*\", \"Depot\", \"Shop 1\"]}");
        const QString shops =
            worksheetOf("Shop 1", "id,name,qty a,Ann,1") + worksheetOf("Shop 2", "Title qty,id,name 2,b,Bo");
        studio.runFiles({bookOfSheets(shops + worksheetOf("Depot", "id,name,qty c,Cy,3") + worksheetOf("All", "x"))});
        QCOMPARE(studio.stored(), "a,Ann,1 b,Bo,2 c,Cy,3");
        VERIFY_CONTAINS(studio.runFiles({bookOfSheets(shops)}).reason, "no sheet \"Depot\"");
    }

    void hiddenRowsWarnUntilTheDefinitionDecides() {
        const TestWorkspace studio;
        studio.define();
        studio.runFiles({bookOfSheets(worksheetOf("s", "id,name,qty a,Ann,1 b,Bo,2"))});
        const QString book = bookOfSheets(worksheetOf("s", "id,name,qty a,Ann,1 ~b,Bo,2"));
        VERIFY_CONTAINS(studio.problems(studio.runFiles({book}), "warn_rows").join(' '), "3: The row is hidden");
        studio.define("\"format\": {\"hiddenRows\": \"read\"}");
        QCOMPARE(summaryOf(studio.runFiles({book})), "applied unchanged=2");
        studio.define("\"format\": {\"hiddenRows\": \"skip\"}");
        QCOMPARE(summaryOf(studio.runFiles({book})), "applied unchanged=1 deleted=1");
    }

    void aCodeIsANumberInAColumnOfNumbers() {
        const TestWorkspace studio;
        studio.define();
        const QString sheet = worksheetOf("s", "id,name,qty a,21341234,21341234")
                                  .replace("><Data Type='String'>2", " StyleID='z'><Data Type='Number'>2");
        studio.runFiles({bookOfSheets(sheet)});
        QCOMPARE(studio.stored(), "a,02134-1234,21341234");
    }

    void aProposalRecordsTheSheetAndItsMerges() {
        const QJsonObject definition =
            proposeDefinition({.path = STUDIO_TESTS "/read/workbooks/stock.xls", .name = "t"}, {}).definition;
        QCOMPARE(definition["files"][0]["format"].toObject(), QJsonObject({{"sheet", "Stock"}, {"fillMerged", true}}));
    }
};

STUDIO_TEST(SheetsTest)

} // namespace studio::tests

#include "sheets_test.moc"
