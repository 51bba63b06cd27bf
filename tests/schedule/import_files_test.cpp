#include "core/run/check.h"
#include "core/run/imports/import_files.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class ImportFilesTest : public QObject {
    Q_OBJECT

private slots:
    void pausingKeepsWaitingLoadsAndTheBaseline() {
        const InboxWorkspace home;
        home.define("t");
        const Load staged = home.runOn("a,Ann,1", {.stageOnly = true});
        pauseImport(home.workspace, "t", true);
        QVERIFY(checkImport(home.workspace, "t").operation.isPaused);
        QCOMPARE(approveLoad(home.workspace, staged.id, true).status, LoadStatus::Applied);
        pauseImport(home.workspace, "t", false);
        QVERIFY(home.runOn("a,Ann,1").incremental);
    }

    void everythingFollowsARename() {
        const InboxWorkspace home;
        home.define("t");
        home.define("next", "'schedule': {'type': 'after', 'import': 't'}");
        home.arrive("t/first.csv", "a,Ann,1 b,Bolt,x");
        const Load first = home.run("t");
        const Load staged = home.runOn("a,Ann,2", {.stageOnly = true});
        const Load dependent = home.runOn("a,Ann,2", {.importName = "next", .stageOnly = true});

        renameImport(home.workspace, "t", "stock");
        QCOMPARE(home.workspace.importNames(), (QStringList{"next", "stock"}));
        QCOMPARE(home.statuses("stock"), "applied staged");
        QCOMPARE(home.filesUnder("archive/stock"), "first.csv");
        QCOMPARE(SqliteDatabase(home.path("studio.db")).text("SELECT import_name FROM bad_rows"), "stock");
        QCOMPARE(checkImport(home.workspace, "next").operation.schedule.after, "stock");
        QCOMPARE(checkImport(home.workspace, "stock").operation.folder, "inbox/t");
        QVERIFY(rerunLoad(home.workspace, first.id, {.dryRun = true}).incremental);
        QCOMPARE(approveLoad(home.workspace, staged.id, true).counts().changed, 1);
        QCOMPARE(approveLoad(home.workspace, dependent.id, true).counts().added, 1);
        VERIFY_CONTAINS(errorOf([&] { renameImport(home.workspace, "stock", "next"); }).cause, "already");
    }

    void anAppendedFileIsKnownAfterARename() {
        const InboxWorkspace home;
        home.define("t", {}, "'mode': 'append', 'key': null");
        home.runOn("a,Ann,1");
        renameImport(home.workspace, "t", "events");
        QCOMPARE(home.runOn("a,Ann,1", {.importName = "events"}).counts().unchanged, 1);
        home.define("t", {}, "'mode': 'append', 'key': null");
        QCOMPARE(home.runOn("a,Ann,1").counts().added, 1);
    }

    void aCopyTakesNoFilesFromItsOriginal() {
        const InboxWorkspace home;
        home.define("t", "'source': {'folder': 'drop'}, 'schedule': {'type': 'onArrival'}");
        duplicateImport(home.workspace, "t", "copy");
        const Operation copy = checkImport(home.workspace, "copy").operation;
        QCOMPARE(copy.folder, "inbox/copy");
        QVERIFY(copy.isPaused);
    }

    void aCopyLeavesFilesOnTheServer() {
        const InboxWorkspace home;
        home.define("t",
                    "'source': {'remote': {'url': 'sftp://localhost/out/', 'afterLoad': 'move', 'moveTo': 'done'}}");
        duplicateImport(home.workspace, "t", "copy");
        QCOMPARE(checkImport(home.workspace, "copy").operation.remote->afterLoad(), AfterLoad::Keep);
        QCOMPARE(checkImport(home.workspace, "t").operation.remote->afterLoad(), AfterLoad::Move);
    }

    void deletingLeavesTheTable() {
        const InboxWorkspace home;
        home.define("t");
        home.define("next", "'schedule': {'type': 'after', 'import': 't'}");
        home.arrive("t/a.csv", "a,Ann,1");
        home.run("t");
        VERIFY_CONTAINS(errorOf([&] { deleteImport(home.workspace, "t"); }).cause, "next");
        deleteImport(home.workspace, "next");
        deleteImport(home.workspace, "t");
        QCOMPARE(home.statuses() + home.filesUnder("imports") + home.filesUnder("archive") + home.filesUnder("loads"),
                 "");
        QCOMPARE(home.rows(), "a,Ann,1");
    }
};

STUDIO_TEST(ImportFilesTest)

} // namespace studio::tests

#include "import_files_test.moc"
