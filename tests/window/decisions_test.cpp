#include "core/history/history.h"
#include "tests/window/user.h"

namespace studio::tests {

class DecisionsTest : public QObject {
    Q_OBJECT

    static void holdACutOffFile(const Studio& made) {
        made.define("t", plainFile);
        made.load("t", numberedCsv(100));
        made.load("t", numberedCsv(60) + "new,One,1\n");
    }

    static void startAnEndlessRun(const Studio& studio) {
        studio.define("t", plainFile,
                      R"("postProcessors": [{"type": "sql", "sql":
                         "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"}])");
        clickItem("Imports", "t");
        drop({studio.folder.write("a.csv", numberedCsv(3))});
        click("Run");
        waitForText("Running post-processors");
    }

private slots:
    void approvesAndUndoesAHeldLoad() {
        const Studio studio(holdACutOffFile);
        waitForText("1 import needs you");
        clickItem("Imports", "t");
        waitForText("It would delete 40 of 100 rows");
        waitForRow("Changed rows", 0, "k60|item 60");
        click("Apply");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"61"});

        click("Undo…");
        waitForText("Deleted rows to restore: 40");
        click("Undo load");
        waitForText("Load 2 · Undone");
        QCOMPARE(studio.sql("SELECT count(*), sum(id = 'new') FROM t"), QStringList{"100|0"});
    }

    void appliesWithoutDeletes() {
        const Studio studio(holdACutOffFile);
        clickItem("Imports", "t");
        click("Apply without deletes");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"101"});
    }

    void refuses() {
        const Studio studio(holdACutOffFile);
        clickItem("Imports", "t");
        click("Refuse");
        waitForText("Load 2 · Refused");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"100"});
    }

    void saysWhyUndoIsRefused() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(3));
            made.sql("UPDATE t SET qty = 9 WHERE id = 'k1'");
        });
        clickItem("Imports", "t");
        click("Undo…");
        click("Undo load");
        waitForText("\"k1\" has changed since this load");
    }

    void setsGuardsAndScope() {
        const Studio studio(holdACutOffFile);
        clickItem("Imports", "t");
        click("Define…");
        clickItem("Pages", "Guards");
        type("guards.maxDeletedPercent", "50");
        click("Lost keys: on");
        clickItem("Pages", "Target");
        type("files[0].scope", "qty = 1");
        click("Save");
        waitForText("Load 2 · Superseded");
        const QJsonObject saved = studio.workspace.readImport("t");
        QCOMPARE(saved["guards"], QJsonObject({{"maxDeletedPercent", 50}, {"maxLostKeys", QJsonValue()}}));
        QCOMPARE(saved["files"][0]["scope"], "qty = 1");
        click("Rerun…");
        click("Rerun");
        waitForText("Load 3 · Applied");
    }

    void cancelsARun() {
        const Studio studio;
        startAnEndlessRun(studio);
        click("Cancel");
        waitForText("Load 1 · Cancelled");
        QCOMPARE(studio.sql("SELECT count(*) FROM sqlite_schema WHERE name = 't'"), QStringList{"0"});
    }

    void asksBeforeClosingDuringARun() {
        const Studio studio;
        startAnEndlessRun(studio);
        press(Qt::Key_Q, Qt::ControlModifier);
        waitForText("Still running: t");
        QVERIFY(studio.window->isVisible());
        click("Cancel and close");
        waitFor("the window to close", [&] { return !studio.window->isVisible(); });
        waitFor("the load to end", [&] { return History(studio.workspace).load(1).status == LoadStatus::Cancelled; });
    }
};

STUDIO_TEST(DecisionsTest)

} // namespace studio::tests

#include "decisions_test.moc"
