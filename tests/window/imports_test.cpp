#include "core/base/files.h"
#include "tests/window/user.h"

#include <QLineEdit>

namespace studio::tests {

class ImportsTest : public QObject {
    Q_OBJECT

    static void answer(const QString& question, const QString& text) {
        waitForText(question);
        QTest::keyClicks(&find<QLineEdit>(), text);
        click("OK");
    }

private slots:
    void tellsOfAFileThatNoPatternTakes() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile.chopped(1) + R"(, "pattern": "t.csv"})", R"("schedule": {"type": "onArrival"})");
            made.folder.write("workspace/inbox/t/t_2027.csv", numberedCsv(1));
        });
        waitForText("t_2027.csv stays in the import's folder");
    }

    void anImportsPagePointsToALoadThatIsOwed() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile.chopped(1) + R"(, "mode": "upsert"})");
            made.load("t", "id,name\na,Ann\n");
            made.load("t", numberedCsv(2));
        });
        clickItem("Imports", "t");
        waitForText("Load 2 · Applied");
        waitForText("The rows of load 1 are not in the table.");
        click("Look");
        waitForText("Load 1 · Failed");
        QVERIFY(!visibleText().contains("The rows of load 1"));
    }

    void anImportsPagePointsToATaskThatIsStuck() {
        const Studio studio([](const Studio& made) {
            made.folder.write("workspace/out", "a file, where the export needs a folder");
            made.define("t", plainFile,
                        R"("postProcessors": [{"type": "export", "sql": "SELECT * FROM t", "path": "out/t.csv"}])");
            made.load("t", numberedCsv(2));
        });
        clickItem("Imports", "t");
        waitForText("Still to do: ");
        click("Look");
        find<QAbstractButton>("Try again");
    }

    void theDemoShowsEveryKindOfState() {
        const Studio studio({}, true);
        waitForText("5 imports need you");
        waitForRow("Imports at a glance", 0, "costs|Held");
        waitForText("unit_cost");
        waitForRow("Imports at a glance", 1, "orders|Late");
        waitForRow("Imports at a glance", 2, "prices|Held");
        waitForRow("Imports at a glance", 4, "stock|Failed");
        waitForRow("Imports at a glance", 3, "products|Bad rows");
        waitForText("Schedules run only while Import Studio does");
        clickItem("Imports", "orders");
        click("1 bad");
        waitForRow("Bad rows", 0, "There is no such order");
    }

    void runsSchedulesWhileItIsOpen() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile, R"("schedule": {"type": "onArrival"}, "source": {"settleSeconds": 0})");
        });
        clickItem("Imports", "t");
        waitForText("This import has not run yet");
        saveWholeFile(studio.folder.path("arriving.csv"), numberedCsv(4));
        makeFolder(studio.workspace.path("inbox/t"));
        renameOver(studio.folder.path("arriving.csv"), studio.workspace.path("inbox/t/a.csv"));
        waitForText("4 added");
        chooseFromMenuBar("Import", "Pause the schedule");
        waitForText("Paused.");
    }

    void duplicatesRenamesAndDeletes() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(3));
        });
        clickItem("Imports", "t");
        chooseFromMenuBar("Import", "Rename…");
        answer("New name", "stock");
        waitForText("stock");
        waitForText("Load 1 · Applied");
        chooseFromMenuBar("Import", "Duplicate…");
        answer("Name of the copy", "spare");
        waitForText("This import has not run yet");
        QCOMPARE(studio.workspace.importNames(), QStringList({"spare", "stock"}));
        chooseFromMenuBar("Import", "Delete…");
        click("Delete");
        waitForText("Nothing needs you");
        QCOMPARE(studio.workspace.importNames(), QStringList{"stock"});
    }

    void showsAnInvalidDefinitionAndOffersToMendIt() {
        const Studio studio([](const Studio& made) { made.define("t", plainFile, R"("colour": "<b>red</b>")"); });
        waitForRow("Imports at a glance", 0, "t|Invalid");
        clickItem("Imports", "t");
        click("Define…");
        click("Remove it");
        click("Save");
        waitForText("This import has not run yet");
        QVERIFY(!studio.workspace.readImport("t").contains("colour"));
    }
};

STUDIO_TEST(ImportsTest)

} // namespace studio::tests

#include "imports_test.moc"
