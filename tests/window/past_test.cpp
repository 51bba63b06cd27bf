#include "core/run/check.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/main/version_difference.h"

#include <QComboBox>
#include <QJsonDocument>

namespace studio::tests {

class PastTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheTableAsItWasAndNetChanges() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            for (const char* rows : {"a,Ann,1\n", "a,Ann,2\nb,Bea,1\n", "a,Ann,3\nb,Bea,1\n"})
                made.load("t", QByteArray("id,name,qty\n") + rows);
            made.sql("UPDATE t SET name = 'Bee' WHERE id = 'b'");
        });
        clickItem("Imports", "t");
        waitForText("Load 3 · Applied");
        clickTab("History");
        click("Older load");
        waitForText("Load 2 · Applied");
        click("Table as it was…");
        waitForRow("Rows after the load", 0, "a|Ann|2");
        waitForRow("Rows after the load", 1, "b|Bea|1");
        waitForText("edited, added or deleted: 1");
        pick("Load", find<QComboBox>("Load").itemText(2));
        waitForRow("Rows after the load", 0, "a|Ann|1");
        click("Close");

        click("Net changes…");
        waitForRow("Changed rows", 0, "2 → 3");
        pick("Earlier load", find<QComboBox>("Earlier load").itemText(2));
        waitForRow("Changed rows", 0, "1 → 3");
        click("Added (1)");
        waitForRow("Changed rows", 0, "b|Bea|1");
        click("Close");
    }

    void restoresTheVersionThatALoadRanUnder() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(2));
            made.define("t", QByteArray(plainFile).replace("integer", "real"));
        });
        clickItem("Imports", "t");
        click("Version 1");
        waitForText("No earlier version is kept.");
        clickItem("Versions", "Version 2 (current)");
        waitForRow("Difference", 0, "Columns › qty › Type|");
        clickItem("Versions", "Version 1");
        click("Restore…");
        click("Restore");
        waitForRow("Versions", 0, "Version 3 (current)");
        QCOMPARE(checkImport(studio.workspace, "t").files[0].columns[2].type, ColumnType::Integer);
        click("Close");
    }

    void aDifferenceNamesEntriesAndIgnoresDefaults() {
        const auto version = [](const QByteArray& file) {
            return QJsonObject{{"import", QJsonObject{{"files", QJsonArray{QJsonDocument::fromJson(file).object()}}}}};
        };
        QStringList lines;
        for (const SettingChange& change : differenceOfVersions(
                 version(R"({"columns": [{"name": "a"}, {"name": "b"}, {"name": "c"}]})"),
                 version(R"({"mode": "sync", "columns": [{"name": "b", "required": true}, {"name": "a"}]})")))
            lines << QStringList{change.setting, change.before, change.after}.join('|');
        QCOMPARE(lines,
                 (QStringList{"Columns › b › Required|No|Yes", "Columns › c|Name: c|", "Columns › Order|a, b|b, a"}));
    }

    void theOverviewHasAnActionForEachNeed() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(50) + "a,Ann,many\n");
            made.load("t", numberedCsv(1));
        });
        waitForText("Held: ");
        waitForRow("Imports at a glance", 0, "t|Held||50|");
        click("Refuse");
        waitForRow("Imports at a glance", 0, "t|Bad rows");
        waitForText("1 row is newly bad.");
        click("Look");
        waitForRow("Bad rows", 0, "many");
    }

    void fetchesTheFileOfALateImport() {
        const Studio studio({}, true);
        waitForText("Late: ");
        const qint64 latest = History(studio.workspace).latestLoad("orders");
        click("Fetch now");
        waitFor("a load", [&] { return History(studio.workspace).latestLoad("orders") > latest; });
    }

    void asksBeforeClosingStopsSchedules() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile, R"("schedule": {"type": "onArrival"}, "source": {"settleSeconds": 0})");
        });
        waitForText("Schedules run only while");
        chooseFromMenuBar("File", "Quit");
        waitForText("will not run while it is closed");
        click("Keep running in the background");
        waitFor("the window to make way", [&] { return studio.window->isMinimized() || studio.window->isHidden(); });
        studio.folder.write("workspace/inbox/t/.a", numberedCsv(4));
        QFile::rename(studio.workspace.path("inbox/t/.a"), studio.workspace.path("inbox/t/a.csv"));
        waitFor("the load", [&] { return History(studio.workspace).lastApplied("t").load == 1; });

        studio.window->showNormal();
        studio.window->close();
        click("Close and stop them");
        waitFor("the window to close", [&] { return studio.window->isHidden(); });
    }

    void whatMovesIntoASubPlanIsNoDifference() {
        const auto json = [](const QByteArray& text) { return QJsonDocument::fromJson(text).object(); };
        const std::vector<SettingChange> changes = differenceOfVersions(
            json(R"({"import": {"connection": "c", "files": [)" + plainFile + "]}}"),
            json(
                R"({"import": {"subPlan": "s", "files": [{}]}, "subPlan": {"version": 1, "connection": "c", "file": )" +
                plainFile + "}}"));
        QCOMPARE(changes.size(), 1U);
        QCOMPARE(changes.front().after, "s");
    }
};

STUDIO_TEST(PastTest)

} // namespace studio::tests

#include "past_test.moc"
