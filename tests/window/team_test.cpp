#include "core/run/imports/import_files.h"
#include "core/schedule/overview.h"
#include "core/target/connection_settings.h"
#include "tests/window/team_studio.h"
#include "ui/overview/overview_page.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStatusBar>

namespace studio::tests {

class TeamTest : public QObject {
    Q_OBJECT

    static void holdALoad(const Studio& made) {
        made.define("t", plainFile, R"("connection": "store")");
        made.load("t", numberedCsv(100));
        made.load("t", numberedCsv(60));
    }

    static void awaitDisabled(const QString& text, const QString& reason) {
        waitFor(text + " to be disabled", [&] {
            return std::ranges::any_of(frontWindow()->findChildren<QPushButton*>(), [&](const QPushButton* button) {
                return button->isVisible() && button->text() == text && !button->isEnabled() &&
                       button->toolTip().contains(reason);
            });
        });
    }

private slots:
    void sharesItsWorkspaceAndGoesOnAsASeat() {
        const TestServer& server = TestServer::shared("postgresql");
        emptyStore(server);
        TeamStudio studio([](const Studio& made) {
            made.define("t", plainFile, R"("schedule": {"type": "onArrival"})");
            made.load("t", numberedCsv(3));
        });
        chooseFromMenuBar("File", "Share with a team…");
        waitForText("First add a connection");
        click("Connections…");
        saveConnection(studio.workspace, "store", server.connection());
        click("Close");
        click("Share");
        waitForText("Imports: 1. Loads: 1.");
        QVERIFY(studio.window->geometry().contains(frontWindow()->geometry()));
        QVERIFY(find<QPlainTextEdit>("What other seats will lack").toPlainText().contains("t loads a SQLite file"));
        click("Done");
        studio.followToNewWindow();
        waitForRow("Seats that run schedules", 0, "Alive|This window|tester|Waiting for work");
        waitForRow("Imports at a glance", 0, "t|Applied");
    }

    void joinsFromAColleaguesFile() {
        const ScratchFolder colleague;
        const Workspace theirs = shareFolder(colleague.path());
        theirs.definitions().write(importDocument("t"),
                                   R"({"version": 1, "name": "t", "files": [@]})"_qba.replace('@', plainFile));
        TeamStudio studio;
        chooseFromMenuBar("File", "Join a team…");
        type("The team's file", theirs.path("store.json"));
        type("Folder of your seat", colleague.path());
        click("Join");
        waitForText("Enter your user.");
        type("User", "nobody");
        click("Join");
        waitForText("A seat needs an empty folder");
        type("Folder of your seat", studio.folder.path("seat"));
        click("Join");
        waitForText("FATAL");
        QVERIFY(!visibleText().contains("until it is back"));
        TestServer::shared("postgresql")
            .runAsAdministrator(QString("SET password_encryption = md5; CREATE USER some_stranger PASSWORD '%1'")
                                    .arg(QString(TestServer::password).replace('\'', "''")));
        type("User", "some_stranger");
        click("Join");
        waitForText("some_stranger has no role in this team yet");
        type("User", "tester");
        QTest::keyClick(&find<QLineEdit>("User"), Qt::Key_Return);
        studio.followToNewWindow();
        waitForRow("Imports at a glance", 0, "t|Not run yet");
    }

    void whatOtherSeatsDoAppearsByItself() {
        const TeamStudio studio(Role::Editor, holdALoad);
        clickItem("Imports", "t");
        waitForText("run by tester@");
        approveLoad(studio.founder, 2, true);
        waitForText("decided by tester@");
        clickTab("History");
        waitForRow("Loads", 0, "|tester@" + Seat::name() + "|tester@");
        duplicateImport(studio.founder, "t", "u");
        clickItem("Imports", "u");
    }

    void aViewerIsToldWhyItCannotDecide() {
        const TeamStudio studio(Role::Viewer, holdALoad);
        awaitDisabled("Refuse", "Your role is viewer");
        awaitDisabled("New import…", "Only an editor");
        click("Look");
        for (const char* button : {"Apply", "Refuse", "Rerun…", "Run…"})
            awaitDisabled(button, "Your role is viewer");
        press(Qt::Key_M, Qt::ControlModifier);
        find<QWidget>("mail.host");
        awaitDisabled("Send a trial", "Your role is viewer");
    }

    void schedulesAreNotSaidToStopWhileAnotherSeatRunsThem() {
        const TeamStudio studio(Role::Operator, [](const Studio& made) {
            made.define("t", plainFile, R"("connection": "store", "schedule": {"type": "onArrival"})");
        });
        waitForText("Schedules run only while");
        Overview overview = overviewOf(studio.workspace);
        overview.runners.push_back({.seatId = "other", .user = "colleague"});
        for (const bool isAlive : {false, true}) {
            overview.runners.back().isAlive = isAlive;
            find<OverviewPage>().showOverview(overview);
            QCOMPARE(visibleText().contains("Schedules run only while"), !isAlive);
        }
    }

    void theHistoryFitsANarrowWindow() {
        const TeamStudio studio(Role::Viewer, holdALoad);
        studio.window->resize(1150, 700);
        clickItem("Imports", "t");
        clickTab("History");
        waitForRow("Loads", 0, "Held");
        QTRY_COMPARE(find<RowTable>("Loads").horizontalScrollBar()->maximum(), 0);
    }

    void anOperatorDecidesButDoesNotDefine() {
        const TeamStudio studio(Role::Operator, holdALoad);
        click("Look");
        click("Apply");
        waitForText("decided by some_operator@");
        click("Define…");
        awaitDisabled("Save", "Only an editor");
    }

    void whatIsNotAllowedIsNamedAndOffered() {
        const TeamStudio studio(Role::Editor);
        studio.define("t", plainFile, R"("connection": "store", "onProblem": ["true", "x"])");
        waitForText("has not allowed definitions to run the program true x");
        clickItem("Imports", "t");
        waitForText("cannot run here yet");
        drop({studio.folder.write("a.csv", numberedCsv(3))});
        click("Run");
        waitForText("• run the program true x");
        click("Cancel");
        press(Qt::Key_0, Qt::ControlModifier);
        click("Allow…");
        click("Allow");
        waitForText("Nothing needs you");
        QCOMPARE(studio.load("t", numberedCsv(3)).status, LoadStatus::Applied);
    }

    void whileTheStoreIsAwayItSaysSoAndKeepsWhatItKnew() {
        const TeamStudio studio(Role::Editor, holdALoad);
        find<QPushButton>("Refuse");
        TestServer::shared("postgresql").crash();
        waitForText("The team's store is away");
        awaitDisabled("Refuse", "until the team's store answers");
        waitForRow("Imports at a glance", 0, "t|Held");
        waitForText("Not known while the store is away");
        QVERIFY(!visibleText().contains("until it is back"));
        TestServer::shared("postgresql").start();
        click("Refuse");
        waitForRow("Imports at a glance", 0, "t|Refused");
        QVERIFY(!visibleText().contains("is away"));
    }

    void anImportThatWasOpenedWhileTheStoreWasAwayFillsWhenItIsBack() {
        const TeamStudio studio(Role::Viewer, holdALoad);
        find<QPushButton>("Look");
        TestServer::shared("postgresql").crash();
        waitForText("The team's store is away");
        clickItem("Imports", "t");
        waitForText("This is shown when the team's store is back");
        TestServer::shared("postgresql").start();
        waitForText("A guard held this load");
    }

    void whatNeedsAnotherSeatsFileIsNotOffered() {
        const TeamStudio studio(Role::Operator, [](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(100));
            made.load("t", numberedCsv(60));
        });
        click("Look");
        for (const char* button : {"Apply", "Apply without deletes", "Rerun…"})
            awaitDisabled(button, "has its database file");
        click("Refuse");
        waitForText("This load was refused");
        click("Older load");
        awaitDisabled("Undo…", "has its database file");
    }

    void aLateImportOfAnotherSeatCannotBeFetched() {
        const TeamStudio studio(Role::Operator, [](const Studio& made) {
            made.define("t", plainFile, R"("source": {"lateAfterHours": 0.0001})");
            made.load("t", numberedCsv(3));
        });
        waitForText("has its database file");
        QVERIFY(!visibleText().contains("Fetch now"));
    }

    void theNoticesPermissionComesBeforeOtherWarnings() {
        const TeamStudio studio(Role::Editor, holdALoad);
        studio.workspace.definitions().write(
            noticesDocument, R"({"version": 1, "rules": [{"on": ["failed"], "webhookEnv": "DESK_CHAT"}]})");
        waitForText("DESK_CHAT");
        QVERIFY(visibleText().indexOf("DESK_CHAT") < visibleText().indexOf("It would delete"));
    }

    void aNewTableInAFileIsSaidToStayAtThisSeat() {
        const TeamStudio studio(Role::Editor);
        studio.define("t", plainFile);
        openPage("Target");
        waitForText("only this seat can run the import");
    }

    void theStatusBarNamesAGuardByItsLabel() {
        const TeamStudio studio(Role::Viewer, [](const Studio& made) {
            made.define("t", plainFile, R"("connection": "store")");
            made.load("t", numberedCsv(100));
        });
        waitForText("Nothing needs you");
        runImport(studio.founder, {.importName = "t", .files = {studio.folder.write("short.csv", numberedCsv(60))}});
        waitFor("the news", [&] { return studio.window->statusBar()->currentMessage().endsWith("(Deleted rows, %)"); });
    }

    void backsUp() {
        const TeamStudio studio(Role::Viewer, holdALoad);
        makeFolder(studio.folder.path("backup"));
        chooseFromMenuBar("File", "Back up…");
        givePath(studio.folder.path("backup"));
        waitFor("the backup",
                [&] { return QFile::exists(studio.folder.path("backup/studio.db")) && Background::busyCount() == 1; });
        QCOMPARE(listLoads(Workspace(studio.folder.path("backup"))).size(), 2);
    }
};

STUDIO_TEST(TeamTest)

} // namespace studio::tests

#include "team_test.moc"
