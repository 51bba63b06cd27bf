#include "core/source/inbox.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class PickupTest : public QObject {
    Q_OBJECT

    static Job daysLater(int days) {
        return {.now = [days] { return QDateTime::currentDateTimeUtc().addDays(days); }};
    }
    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<InboxWorkspace>();
        m_home->define("t");
    }

    void passesOverPartialUploads() {
        for (const char* name : {"t/.a.csv.x81", "t/a.csv.part", "t/a.csv.filepart", "t/~$a.xlsx"})
            m_home->arrive(name, "a,Ann,1");
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches");
    }

    void waitsForAFileThatGrowsUnderAnOldTime() {
        Inbox inbox;
        for (const char* rows : {"a,Ann,1", "a,Ann,1 b,Bolt,2"}) {
            m_home->arrive("t/a.csv", rows);
            m_home->setTime("inbox/t/a.csv", QDateTime::currentDateTime().addDays(-1));
            QCOMPARE(inbox.look({m_home->path("inbox/t"), {"*"}, 600}).state, Arrivals::State::Settling);
        }
    }

    void takesAFileFromTheFutureOnceItRests() {
        m_home->define("t", "'source': {'settleSeconds': 0.1}");
        m_home->arrive("t/a.csv", "a,Ann,1");
        m_home->setTime("inbox/t/a.csv", QDateTime::currentDateTime().addDays(1));
        QCOMPARE(m_home->run("t").status, LoadStatus::Applied);
    }

    void takesNothingUntilEveryPatternHasAFile() {
        m_home->define("t", "'files': [{'pattern': 'a*', 'table': 'a', 'mode': 'append', 'columns': [{'name': 'id'}]},"
                            "{'pattern': 'b*', 'table': 'b', 'mode': 'append', 'columns': [{'name': 'id'}]}]");
        m_home->arrive("t/a.csv", "a,Ann,1");
        VERIFY_CONTAINS(m_home->run("t").reason, "b*");
        m_home->arrive("t/B.CSV", "b,Bolt,2");
        QCOMPARE(m_home->run("t").counts().added, 2);
        QCOMPARE(m_home->filesUnder("archive"), "B.CSV a.csv");
    }

    void leavesTheFileOfADryRunAndOfAFaultElsewhere() {
        m_home->arrive("t/a.csv", "a,Ann,1");
        runImport(m_home->workspace, {.importName = "t", .dryRun = true});
        const Load failed = m_home->run("t", doingAt("begin", [] { fail(ErrorKind::Environment, {}, "Down."); }));
        QCOMPARE(m_home->statuses(), "dry-run failed");
        QCOMPARE(m_home->filesUnder("inbox"), "a.csv");
        QCOMPARE(rerunLoad(m_home->workspace, failed.id).counts().added, 1);
        QCOMPARE(m_home->filesUnder("inbox"), "");
    }

    void leavesAFileThatArrivedUnderTheSameNameMeanwhile() {
        m_home->arrive("t/a.csv", "a,Ann,1");
        m_home->run("t", doingAt("commit", [this] { m_home->arrive("t/a.csv", "a,Ann,22"); }));
        m_home->run("t");
        QCOMPARE(m_home->rows(), "a,Ann,22");
    }

    void neverLoadsAgainWhatItCannotArchive() {
        m_home->write("archive", "in the way");
        m_home->arrive("t/a.csv", "a,Ann,1");
        VERIFY_CONTAINS(m_home->run("t").reason, "could not be moved");
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches");
        QCOMPARE(m_home->owedTasks(), "archive");
        QFile::remove(m_home->path("archive"));
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches");
        QCOMPARE(m_home->statuses(), "applied failed failed");
        QCOMPARE(m_home->filesUnder("archive"), "a.csv");
    }

    void rerunRefusesAFileThatChangedOrIsGone() {
        const Load load = m_home->runOn("a,Ann,1");
        m_home->write("given/in.csv", InboxWorkspace::feed("a,Ann,2"));
        VERIFY_CONTAINS(errorOf([&] { rerunLoad(m_home->workspace, load.id); }).cause, "changed");
        QFile::remove(m_home->path("given/in.csv"));
        VERIFY_CONTAINS(errorOf([&] { rerunLoad(m_home->workspace, load.id); }).cause, "gone");
        QCOMPARE(m_home->statuses(), "applied");
    }

    void triesAnUnsavedDefinitionOnlyAsADryRun() {
        const Load load = m_home->runOn("a,Ann,1 b,Bolt,2");
        const QJsonObject saved = m_home->workspace.readImport("t");
        m_home->define("draft", {}, "'table': 't', 'litmusTests': [{'expression': 'qty > 1'}]");
        RunRequest request{.definition = m_home->workspace.readImport("draft")};
        QCOMPARE(errorOf([&] { rerunLoad(m_home->workspace, load.id, request); }).kind, ErrorKind::Usage);
        request.dryRun = true;
        QCOMPARE(rerunLoad(m_home->workspace, load.id, request).counts().bad, 1);
        QCOMPARE(m_home->statuses(), "applied dry-run");
        QCOMPARE(m_home->workspace.readImport("t"), saved);
    }

    void removesOldLoadsButNotThoseThatCount() {
        m_home->arrive("t/first.csv", "a,Ann,x b,Bolt,1");
        m_home->run("t");
        m_home->arrive("t/second.csv", "b,Bolt,2");
        rerunLoad(m_home->workspace, m_home->run("t").id);
        m_home->runOn("b,Bolt,3", {.stageOnly = true});
        m_home->run("t", daysLater(89));
        QCOMPARE(m_home->statuses(), "applied applied applied staged failed");
        m_home->run("t", daysLater(91));
        QCOMPARE(m_home->statuses(), "applied staged failed failed");
        QCOMPARE(m_home->filesUnder("archive"), "second.csv");
        QVERIFY(QFile::exists(m_home->path("given/in.csv")));
        QVERIFY(!QFile::exists(m_home->path("loads/1")));
        QCOMPARE(SqliteDatabase(m_home->path("studio.db")).integer("SELECT count(*) FROM bad_rows"), 0);
    }

    void announcesHeldAndFailedLoadsOnly() {
        m_home->define("t", "'onProblem': ['tee', '-a', 'told']");
        m_home->runOn("a,Ann,1");
        m_home->runOn("", {.dryRun = true});
        const Load held = m_home->runOn("");
        QCOMPARE(storedJsonObject(m_home->read("told")), held.toJson());
        m_home->define("t", "'onProblem': ['./absent']");
        VERIFY_CONTAINS(m_home->logOf(m_home->run("t")), "cannot be started");
    }
};

STUDIO_TEST(PickupTest)

} // namespace studio::tests

#include "pickup_test.moc"
