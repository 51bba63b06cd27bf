#include "tests/window/user.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QHeaderView>
#include <QLineEdit>

namespace studio::tests {

class TriageTest : public QObject {
    Q_OBJECT

    static void loadTwoDays(const Studio& made) {
        made.define("t",
                    R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "land", "lookup": "lands"},
                             {"name": "qty", "type": "integer"}, {"name": "day", "type": "date"}]})",
                    R"("lookups": [{"name": "lands", "values": {"DE": "Germany"}}])");
        made.load("t", "id,land,qty,day\na,DE,1,\nb,DE,2,\nc,DE,NA,\nf,DE,6,\nz,DE,0,\n");
        made.load(
            "t",
            "id,land,qty,day\na,DE,5,\nb,PL,2,\nc,DE,NA,\nd,DE,4,04/03/2026\ne,DE,1O,\nf,DE,6,2026-01-02\nz,DE,0,\n");
    }

    static void openBadRows() {
        clickItem("Imports", "t");
        click("4 bad");
        waitForRow("Bad rows", 3, "1O");
    }

    static int badRowCount() { return find<RowTable>("Bad rows").rows().rowCount(); }

private slots:
    void groupsSearchesAndSorts() {
        const Studio studio(loadTwoDays);
        openBadRows();
        waitForRow("Causes", 0, "Any cause|4|3");
        clickItem("Causes", "qty: not a number");
        waitForRow("Bad rows", 0, "4|load 1|");
        pick("New or known", "Only new");
        waitForRow("Bad rows", 0, "6|new|");
        QCOMPARE(badRowCount(), 1);
        pick("New or known", "New and known");
        clickItem("Causes", "Any cause");
        type("Search", "pl");
        waitFor("the search", [] { return badRowCount() == 1 && rowText("Bad rows", 0).contains("|b|PL|"); });
        type("Search", {});
        type("SQL filter", "data ->> 'qty' = '4'");
        waitForRow("Bad rows", 0, "|d|DE|4|");
        type("SQL filter", "nonsense");
        waitForText("The filter does not work");
        type("SQL filter", {});
        waitFor("all rows", [] { return badRowCount() == 4; });
        QHeaderView& header = *find<RowTable>("Bad rows").horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {10, 8});
        waitForRow("Bad rows", 0, "6|new|");
    }

    void copiesAndExports() {
        const Studio studio(loadTwoDays);
        openBadRows();
        clickItem("Bad rows", "PL");
        press(Qt::Key_C, Qt::ControlModifier);
        waitFor("the clipboard", [] { return QApplication::clipboard()->text().endsWith("\tb\tPL\t2\t"); });
        click("Export…");
        givePath(studio.folder.path("bad.csv"));
        waitFor("the export", [&] { return QFile::exists(studio.folder.path("bad.csv")); });
        QVERIFY(studio.folder.read("bad.csv").startsWith("\xEF\xBB\xBFid,land,qty,day,_line,_reason"));
    }

    void curesInPlace() {
        const Studio studio(loadTwoDays);
        openBadRows();
        click("Add \"PL\" to lands…");
        waitForText("stand for");
        QTest::keyClicks(&find<QLineEdit>(), "Poland");
        click("OK");
        waitForText("Load 3 · Applied");
        click("Read \"NA\" as empty");
        waitForText("Load 4 · Applied");
        click("Read dates as d/M/yyyy (2026-03-04)");
        waitForText("Load 5 · Applied");
        click("Edit…");
        waitForText("The supplier's next file wins");
        typeInCell("Rows to edit", 0, 2, "10");
        click("Load these rows");
        waitForText("Load 6 · Applied");
        waitForText("only corrected rows");
        QCOMPARE(studio.sql("SELECT * FROM t WHERE id BETWEEN 'b' AND 'e' ORDER BY id"),
                 QStringList({"b|Poland|2|", "c|Germany||", "d|Germany|4|2026-03-04", "e|Germany|10|"}));
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"7"});
    }

    void mapsARenamedHeaderInOneClick() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", "id,name,qty\na,Ann,1\nb,Bolt,2\n");
            made.load("t", "id,note,company,qty\na,x,Ann,1\nb,y,Bolt,3\n");
        });
        clickItem("Imports", "t");
        find<QAbstractButton>("Map \"company\" to name");
        QVERIFY(!visibleText().contains("Map \"note\""));
        click("Map \"company\" to name");
        waitForText("Load 3 · Applied");
        QCOMPARE(studio.sql("SELECT * FROM t"), QStringList({"a|Ann|1", "b|Bolt|3"}));
    }

    void filtersChangesByColumn() {
        const Studio studio(loadTwoDays);
        clickItem("Imports", "t");
        waitForRow("Changed rows", 0, "2|a|1 → 5|");
        clickItem("Changes per column", "day");
        waitForRow("Changed rows", 0, "7|f|(empty) → 2026-01-02|6");
        QCOMPARE(find<RowTable>("Changed rows").rows().rowCount(), 1);
        click("Export…");
        givePath(studio.folder.path("changed.csv"));
        waitFor("the export", [&] { return QFile::exists(studio.folder.path("changed.csv")); });
        const QByteArrayList lines = studio.folder.read("changed.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[1], "7,f,,2026-01-02,6,6");
    }

    void tellsAKeysHistory() {
        const Studio studio(loadTwoDays);
        clickItem("Imports", "t");
        clickTab("Key history");
        type("Key", "b");
        click("Find");
        waitForRow("Key history", 0, "day2.csv|3|Bad|");
        waitForRow("Key history", 1, "day1.csv|3|Added|id: b · land: Germany");
    }

    void browsesTheTable() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(5000));
        });
        clickItem("Imports", "t");
        clickTab("Table");
        waitForText("5,000 rows");
        waitForRow("Rows of the table", 4999, "k999|item 999|1");
    }

    void comparesTwoFiles() {
        const Studio studio;
        chooseFromMenuBar("Tools", "Compare two files…");
        waitForText("Choose two files");
        drop({studio.folder.write("old.csv", "id,qty\na,1\nb,2\n"),
              studio.folder.write("new.csv", "id;qty\nb;3\nc;4\n")});
        click("Compare");
        waitForText("2 old rows and 2 new: 1 added, 1 updated, 1 deleted");
        waitForRow("Changed rows", 0, "2|b|2 → 3");
        click("Save delta…");
        givePath(studio.folder.path("delta.csv"));
        waitForText("The delta is saved");
        VERIFY_CONTAINS(studio.folder.read("delta.csv"), "a,1,removed");
    }
};

STUDIO_TEST(TriageTest)

} // namespace studio::tests

#include "triage_test.moc"
