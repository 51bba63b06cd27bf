#include "tests/window/user.h"
#include "ui/common/banner.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace studio::tests {

class FirstImportTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickMakesAColumnANumber() {
        const Studio studio;
        drop({studio.folder.write("stock.csv", "SKU,Price\nA,1.50\nB,2\nC,3\nD,4\nE,on request\n")});
        waitForText("stays text");
        click("Make price a number");
        waitFor("the note to go", [] {
            return std::ranges::none_of(frontWindow()->findChildren<Banner*>(),
                                        [](const Banner* banner) { return banner->isVisible(); });
        });
        click("Save and run…");
        click("Run");
        waitForText("1 bad");
        QCOMPARE(studio.sql("SELECT sum(price) FROM stock"), QStringList{"10.5"});
    }

    void goesFromADroppedFileToABadRow() {
        const Studio studio;
        waitForText("Drop a supplier's file here");
        drop({studio.folder.write("stock_01.csv",
                                  "SKU;Name;Price\nA-1;Kettle;12,50\nA-2;Whisk;3,20\nA-3;Ladle;4,00\n")});
        waitForRow("Preview", 0, "A-1|Kettle|12.5");
        click("Save and run…");
        click("Run");
        waitForText("3 added");
        QCOMPARE(studio.sql("SELECT sku, price FROM stock"), QStringList({"A-1|12.5", "A-2|3.2", "A-3|4"}));

        drop({studio.folder.write("stock_02.csv", "SKU;Name;Price\nA-1;Kettle;13,00\nA-2;Whisk;3,2O\nA-4;Grater;6\n")});
        click("Run");
        waitForText("Load 2 · Applied");
        waitForRow("Changed rows", 0, "2|A-1|12.50 → 13.00");
        click("1 deleted");
        waitForRow("Changed rows", 0, "A-3|Ladle|4");
        click("1 bad");
        waitForRow("Bad rows", 0, "3|new|");
        const Cell& failing = find<RowTable>("Bad rows").rows().rowAt(0)->cells.back();
        QCOMPARE(failing.text, "3,2O");
        QCOMPARE(failing.tone, Tone::Bad);
        QCOMPARE(studio.sql("SELECT sku, price FROM stock"), QStringList({"A-1|13", "A-2|3.2", "A-4|6"}));

        click("Show in file");
        waitFor("the source line",
                [] { return find<QPlainTextEdit>().textCursor().block().text().endsWith("A-2;Whisk;3,2O"); });
        click("Close");
        clickTab("Log");
        waitForRow("Log", 0, "stock_02.csv");
        clickTab("History");
        clickItem("Loads", "stock_01.csv");
        waitForText("Load 1 · Applied");
    }

    void jumpsToABadRowFarAhead() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(60'000).replace("k39998,item 39998,1", "k39998,item 39998,many"));
        });
        clickItem("Imports", "t");
        click("Define…");
        waitForText("1 problem in the next 60,000 rows");
        click("Next problem (F8)");
        waitForText("Line 40,000 · \"many\"");
        auto& preview = find<RowTable>("Preview");
        QCOMPARE(rowText("Preview", preview.currentIndex().row()), "40,000|bad|k39998|item 39998|many");
        QVERIFY(preview.viewport()->rect().contains(preview.visualRect(preview.currentIndex())));

        // An edit keeps the place, and cures the row.
        clickItem("Pages", "Columns");
        clickItem("Columns and key", "Integer");
        pick("files[0].columns[2].type", "Text");
        waitForText("No problems in the next 20,001 rows");
        waitForRow("Preview", preview.currentIndex().row(), "40,000||k39998");
    }

    void waitsForTheWholeFileBeforeItSavesTypes() {
        const Studio studio;
        drop({studio.folder.write("codes.csv", numberedCsv(30'000) + "last,one,007\n")});
        click("Save and run…");
        click("Run");
        waitForText("30,001 added");
        QCOMPARE(studio.sql("SELECT qty FROM codes WHERE id = 'last'"), QStringList{"007"});
    }

    void loadsDroppedPartsAndShowsABadRowInItsOwn() {
        const Studio studio([](const Studio& made) { made.define("t", plainFile.chopped(1) + ", \"parts\": true}"); });
        clickItem("Imports", "t");
        click("Dry run…");
        find<QLineEdit>("File for t");
        drop({studio.folder.write("p1.csv", numberedCsv(3)),
              studio.folder.write("p2.csv", "qty,name,id\nmany,Bolt,b\n")});
        QCOMPARE(find<QLineEdit>("File for t").text(), "2 parts: p1.csv, p2.csv");
        click("Dry run");
        click("1 bad");
        waitForRow("Bad rows", 0, "2 (p2.csv)|new|");
        click("Show in file");
        waitFor("the source line",
                [] { return find<QPlainTextEdit>().textCursor().block().text().endsWith("many,Bolt,b"); });
        click("Close");
    }

    void aDryRunChangesNothing() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(2));
        });
        clickItem("Imports", "t");
        click("Dry run…");
        click("Choose…");
        givePath(studio.folder.write("next.csv", numberedCsv(5)));
        click("Dry run");
        waitForText("This was a dry run");
        waitForRow("Changed rows", 2, "k4|item 4");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"2"});
    }

    void explainsAFailedLoad() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", "id,name,qty\na,\"open,1\nb,Bolt,2\n");
        });
        waitForRow("Imports at a glance", 0, "t|Failed");
        clickItem("Imports at a glance", "t");
        waitForText("This load failed");
        VERIFY_CONTAINS(visibleText(), "day1.csv, line 2");
    }
};

STUDIO_TEST(FirstImportTest)

} // namespace studio::tests

#include "first_import_test.moc"
#include <QLineEdit>
