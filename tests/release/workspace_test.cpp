#include "core/history/source_files.h"
#include "core/past/past_table.h"
#include "core/query/change_rows.h"
#include "core/query/found_rows.h"
#include "core/query/problem_rows.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class WorkspaceTest : public QObject {
    Q_OBJECT

    static QString textOf(RowCursor& cursor) {
        QStringList rows;
        for (std::vector<Value> row; cursor.next(row);) {
            QStringList cells;
            for (const Value& cell : row)
                cells << cell.toQString();
            rows << cells.join(',');
        }
        return rows.join(' ');
    }

    const Workspace& workspace() const { return m_home->workspace; }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<InboxWorkspace>();
        m_home->copyRelease("0.1");
    }

    void definitionsAndHistoryOpen() {
        QCOMPARE(workspace().importNames(), (QStringList{"prices", "sales", "stock"}));
        QCOMPARE(checkImport(workspace(), "stock").files[0].format["delimiter"], ",");
        QCOMPARE(m_home->statuses("stock"), "applied applied undone held");
        QCOMPARE(m_home->statuses("prices"), "applied applied");
        QCOMPARE(m_home->statuses("sales"), "applied staged");
        const Load load = findLoad(workspace(), 2);
        QCOMPARE(load.counts(), (LoadCounts{.read = 31, .changed = 2, .unchanged = 28, .bad = 1, .warned = 1}));
        VERIFY_CONTAINS(m_home->logOf(load), "Applied.");
        QCOMPARE(textOf(*FoundRows(changeRows(workspace(), load, ChangeKind::Changed)).exported()),
                 "k01,Bolt,0,k01,Bolt,1,2 k02,Bolt,7,k02,Bolt,1,3");
        QCOMPARE(textOf(*FoundRows(problemRows(workspace(), load, ProblemKind::Bad)).exported()),
                 "new,b,many,32,\"many\" is not a number");
        QCOMPARE(textOf(*FoundRows(problemRows(workspace(), load, ProblemKind::Warn)).exported()),
                 "k01,b,0,2,Sold out");
    }

    void theHeldLoadIsApprovedAndUndone() {
        const QString before = m_home->rows("stock");
        QCOMPARE(approveLoad(workspace(), 4, true).status, LoadStatus::Applied);
        QCOMPARE(m_home->rows("stock"), "k01,Bolt,5");
        undoLoad(workspace(), 4);
        QCOMPARE(m_home->rows("stock"), before);
    }

    void anAppliedLoadIsUndone() {
        undoLoad(workspace(), 6);
        QCOMPARE(m_home->rows("prices"), "a,Ann,1 b,Bea,2");
    }

    void itsLoadsHaveVersionsAndAPast() {
        History history(workspace());
        QCOMPARE(versionOfLoad(history, keptVersions(workspace(), history, "prices"), history.load(6)), 1);
        QCOMPARE(tableAfterLoad(workspace(), 5, 0).count, 2);
        QCOMPARE(netChanges(workspace(), 5, 6, 0).counts[size_t(ChangeKind::Changed)],
                 history.load(6).counts().changed);
    }

    void anArchivedFileIsRunAgain() {
        const Load load = rerunLoad(workspace(), 2);
        QCOMPARE(load.counts().unchanged, 30);
        QCOMPARE(problemGroups(*std::make_unique<History>(workspace()), {.load = load.id}).at(0).newCount, 0);
    }

    void theNextFileIsComparedWithTheKeptOne() {
        QCOMPARE(m_home->runOn("a,Ann,3 d,Dee,4", {.importName = "prices"}).diff(), (DiffStatistics{2, 2, 1, 0, 1}));
        QCOMPARE(m_home->rows("prices"), "a,Ann,3 d,Dee,4");
    }

    void pathsBecomeRelative() {
        QCOMPARE(findLoad(workspace(), 2).sources[0].path, m_home->path("archive/stock/2/stock.csv"));
        QCOMPARE(
            SqliteDatabase(m_home->path("studio.db")).integer("SELECT count(*) FROM loads WHERE details GLOB '*:\"/*'"),
            0);
        const ScratchFolder elsewhere;
        renameOver(m_home->path(), elsewhere.path("moved"));
        QCOMPARE(rerunLoad(Workspace(elsewhere.path("moved")), 2).counts().unchanged, 30);
    }

    // The state in which that release left a load when it died just before archiving.
    void aFileThatWasYetToBeArchivedIsNotLoadedAgain() {
        makeFolder(m_home->path("inbox/stock"));
        renameOver(m_home->path("archive/stock/2/stock.csv"), m_home->path("inbox/stock/stock.csv"));
        SqliteDatabase(m_home->path("studio.db"))
            .execute("UPDATE loads SET details = json_set(replace(details, 'archive/stock/2', 'inbox/stock'), "
                     "'$.hasFilesToMove', json('true'), "
                     "'$.sources[0].isInInbox', json('true'), '$.sources[0].stamp', ?) WHERE load = 2",
                     {stampOf(QFileInfo(m_home->path("inbox/stock/stock.csv")))});
        QCOMPARE(m_home->owedTasks(), "archive follow");
        QVERIFY(retryTasks(workspace(), "stock").empty());
        QCOMPARE(m_home->filesUnder("inbox") + m_home->filesUnder("archive/stock/2"), "stock.csv");
        QCOMPARE(findLoad(workspace(), 2).sources[0].path, m_home->path("archive/stock/2/stock.csv"));
    }

    void aNewerHistoryIsRefusedByNumber() {
        SqliteDatabase(m_home->path("studio.db")).execute("PRAGMA user_version = 99");
        VERIFY_CONTAINS(errorOf([&] { listLoads(workspace()); }).cause, "Version 99");
    }

    // That file is the example as the release's manual gave it, and is compiled into this program.
    void theManualStillHasItsExtension() {
        QVERIFY(readWholeFile(STUDIO_TESTS "/../docs/architecture.md")
                    .contains(readWholeFile(STUDIO_TESTS "/release/extension_example.cpp")));
    }

    void anAppendedFileIsKnownAndAStagedOneApplies() {
        approveLoad(workspace(), 8, true);
        QCOMPARE(m_home->runOn("s1,Ann,1", {.importName = "sales"}).counts().added, 0);
        QCOMPARE(m_home->rows("sales"), "s1,Ann,1 s2,Bea,2");
    }
};

STUDIO_TEST(WorkspaceTest)

} // namespace studio::tests

#include "workspace_test.moc"
