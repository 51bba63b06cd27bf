#include "tests/window/user.h"

#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace studio::tests {

// What one edit in the Define dialog does to the rest of the draft.
class DraftTest : public QObject {
    Q_OBJECT

    static void loadOneFile(const Studio& made) {
        made.define("t", plainFile);
        made.load("t", "id,name,qty\na,Ann,1\nb,Bolt,2\n");
    }

    static QJsonObject savedFile(const Studio& studio) {
        click("Save");
        waitForText("Load 1");
        return studio.workspace.readImport("t").value("files")[0].toObject();
    }

private slots:
    void typingPastTheKeysNameLeavesTheKey() {
        const Studio studio(loadOneFile);
        openPage("Columns");
        clickItem("Columns and key", "name");
        type("files[0].columns[1].name", "idea");
        const QJsonObject file = savedFile(studio);
        QCOMPARE(file["key"], QJsonArray{"id"});
        QCOMPARE(file["columns"][1].toObject(), QJsonObject({{"name", "idea"}, {"from", "name"}}));
    }

    void cancellingAStepTakesBackItsMode() {
        const Studio studio(loadOneFile);
        const QJsonObject before = studio.workspace.readImport("t").value("files")[0].toObject();
        openPage("Source");
        choose("Add to Pre-processing classes", "EnterworksDiff");
        waitForText("Done by");
        click("Cancel");
        QCOMPARE(savedFile(studio), before);
    }

    void undoGivesARemovedFileItsSampleBack() {
        const Studio studio(loadOneFile);
        openPage("Source");
        click("Add file…");
        givePath(studio.folder.write("colours.csv", "code,colour\nr,red\n"));
        waitForRow("Preview", 0, "r|red");
        click("Remove this file");
        waitForRow("Preview", 0, "a|Ann");
        click("Undo");
        pick("files", "colours.csv → colours");
        waitForRow("Preview", 0, "r|red");
    }

    void opensADefinitionWithoutFiles() {
        const Studio studio([](const Studio& made) { made.define("t", {}); });
        openPage("Columns");
        clickItem("Pages", "Lookups");
        waitForText("“Table” is required");
    }

    void showsAFileAsItsCommandLeavesIt() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile.chopped(1) +
                                 R"(, "preProcessors": [{"type": "command", "command": ["base64", "-d"]}]})");
            made.load("t", QByteArray("id,name,qty\na,Ann,1\nb,Bolt,two\n").toBase64());
        });
        clickItem("Imports", "t");
        click("1 bad");
        click("Show in file");
        waitFor("the text", [] { return find<QPlainTextEdit>().toPlainText().contains("b,Bolt,two"); });
        click("Close");
        click("Define…");
        waitForRow("Preview", 0, "a|Ann|1");
        click("Try on past files…");
        waitForRow("Past files", 0, "1|day1.csv|1|0|0|No difference");
        click("Dry run against the table");
        waitForText("against today's table");
    }

    void aNewImportKeepsOffAnothersTable() {
        const Studio studio(
            [](const Studio& made) { made.define("first", QByteArray(plainFile).replace("\"t\"", "\"prices\"")); });
        waitForText("Overview");
        clickItem("Imports", "first");
        press(Qt::Key_N, Qt::ControlModifier);
        givePath(studio.folder.write("prices.csv", numberedCsv(3)));
        waitForText("prices_2");
        clickItem("Pages", "Target");
        type("files[0].table", "Prices");
        waitForText("The import \"first\" loads the table \"Prices\" too");
    }

    void readsWindows1252InOneClick_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("in the header") << QByteArray("id;Gr\xF6\xDF"
                                                     "e");
        QTest::newRow("in a row") << QByteArray("id;size");
    }

    void readsWindows1252InOneClick() {
        QFETCH(QByteArray, header);
        const Studio studio;
        drop({studio.folder.write("a.csv", header + "\na;gro\xDF\nb;klein\n")});
        click("Read it as windows-1252");
        waitForRow("Preview", 0, "a|groß");
        click("Save and run…");
        click("Run");
        waitForText("2 added");
    }

    void anInventedTimeZoneIsCuredInOneClick() {
        const Studio studio([](const Studio& made) {
            loadOneFile(made);
            made.define("t", plainFile, R"("schedule": {"type": "daily", "at": "12:00", "timeZone": "Berlin"})");
        });
        clickItem("Imports", "t");
        waitForText("Did you mean Europe/Berlin?");
        waitForRow("Changed rows", 0, "a|Ann");
        clickTab("Table");
        waitForRow("Rows of the table", 1, "b|Bolt");
        openPage("Schedule");
        waitForRow("Preview", 0, "a|Ann");
        QVERIFY(!visibleText().contains("shown without the rules"));
        click("Use Europe/Berlin");
        waitForText("Every day at 12:00 (Europe/Berlin).");
        savedFile(studio);
        QCOMPARE(studio.workspace.readImport("t").value("schedule")["timeZone"], "Europe/Berlin");
    }

    void aTypeThatTheTableCannotHoldLeadsToANewTable() {
        const Studio studio([](const Studio& made) {
            made.define("t", QByteArray(plainFile).replace("integer", "text"));
            made.load("t", numberedCsv(2));
            made.define("t", plainFile);
            made.load("t", numberedCsv(2));
        });
        clickItem("Imports", "t");
        click("Open in Define…");
        click("Use a new table");
        click("Save and run…");
        click("Run");
        waitForText("Load 3 · Applied");
        QCOMPARE(studio.sql("SELECT sum(qty) FROM t_2"), QStringList{"2"});
    }

    void runsANewCommandOnlyWhenAsked() {
        const Studio studio(loadOneFile);
        openPage("Source");
        choose("Add to Pre-processing classes", "Command");
        for (int row = 0; const char* argument : {"sed", "s/Ann/Bea/"})
            typeInCell("files[0].preProcessors[0].command", row++, 0, argument);
        click("OK");
        waitForText("To see the rows, choose Pre-process the sample");
        click("Pre-process the sample");
        waitForRow("Preview", 0, "a|Bea|1");
    }
};

STUDIO_TEST(DraftTest)

} // namespace studio::tests

#include "draft_test.moc"
