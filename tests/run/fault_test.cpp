#include "tests/support/database_test.h"
#include "tests/support/strikes.h"

namespace studio::tests {
namespace {

// Load 1 is applied. Load 2 is the one to run, to approve or to undo.
const Victim faultVictim("fault", [](const QStringList& arguments, const Job& job) {
    const Workspace workspace(arguments[0]);
    if (arguments[1] == "run")
        runImport(workspace, {.importName = "t", .files = {workspace.path("t0.csv"), workspace.path("t1.csv")}}, job);
    else if (arguments[1] == "approve")
        approveLoad(workspace, 2, true, job);
    else
        undoLoad(workspace, 2, job);
});

} // namespace

class FaultTest : public DatabaseTest {
    Q_OBJECT

    const QStringList m_firstFiles{"id,qty\na,1\nb,2\nc,3", "id,qty\nx,1\ny,2"};
    // A change, a delete, an add, a bad row and a row that the database refuses.
    const QStringList m_secondFiles{"id,qty\na,1\nb,5\nd,4\ne,many\nf,500", "id,qty\nx,7\nz,3"};
    const QString m_first = "a,1 b,2 c,3 / x,1 y,2";
    const QString m_second = "a,1 b,5 d,4 / x,7 z,3";

    static QString tablesOf(const TestWorkspace& studio) {
        return studio.stored("t", "id, qty") + " / " + studio.stored("u", "id, qty");
    }

    void prepare(const TestWorkspace& studio, const QString& action) const {
        const QString file =
            R"({"table": "%1", "key": ["id"], "columns": [{"name": "id"}, {"name": "qty", "type": "integer"}]})";
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, qty INTEGER CHECK (qty < 100))");
        studio.define(
            {},
            R"("files": [)" + file.arg("t") + ',' + file.arg("u") + "], " +
                R"("postProcessors": [{"type": "export", "sql": "SELECT max(qty) AS m FROM u", "path": "m.csv", "writeMode": "append"}])");
        studio.runFiles(m_firstFiles);
        if (action == "run")
            studio.requestFor(m_secondFiles);
        else
            studio.runFiles(m_secondFiles, {.stageOnly = action == "approve"});
    }

    void checkHistory(const TestWorkspace& studio, const QString& action, const QString& fault) const {
        QVERIFY(retryTasks(studio.workspace, "t").empty());
        const Load load = findLoad(studio.workspace, 2);
        QVERIFY(!load.pending);
        if (tablesOf(studio) == m_second) {
            QCOMPARE(summaryOf(load), "applied added=2 changed=2 unchanged=1 deleted=2 bad=2");
            QCOMPARE(studio.problems(load).size(), 2);
            QCOMPARE(studio.folder.read("m.csv").simplified(), "m 2 7");
            return;
        }
        QCOMPARE(tablesOf(studio), m_first);
        const QString stopped = fault == "kill" ? "interrupted" : "failed";
        QCOMPARE(nameOf(load.status), action == "undo" ? "undone" : action == "approve" ? "staged" : stopped);
        QCOMPARE(studio.problems(load).size(), load.hasRows() ? load.counts().bad : 0);
    }

    void checkWhatFollows(const TestWorkspace& studio) const {
        if (findLoad(studio.workspace, 2).isWaiting())
            QCOMPARE(summaryOf(approveLoad(studio.workspace, 2, true)),
                     "applied added=2 changed=2 unchanged=1 deleted=2 bad=2");
        const bool wasApplied = tablesOf(studio) == m_second;
        const Load next = studio.runFiles(m_secondFiles);
        QCOMPARE(summaryOf(next),
                 wasApplied ? "applied unchanged=5 bad=2" : "applied added=2 changed=2 unchanged=1 deleted=2 bad=2");
        QCOMPARE(tablesOf(studio), m_second);
        undoLoad(studio.workspace, next.id);
        if (wasApplied)
            undoLoad(studio.workspace, 2);
        QCOMPARE(tablesOf(studio), m_first);
    }

private slots:
    void initTestCase_data() { addDriversAndTeam("postgresql"); }

    void survivesAFaultAtEveryStep_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("fault");
        for (const char* action : {"run", "approve", "undo"}) {
            for (const char* fault : {"fail", "kill"})
                QTest::addRow("%s, %s", action, fault) << QString(action) << QString(fault);
        }
    }

    void survivesAFaultAtEveryStep() {
        QFETCH(QString, action);
        QFETCH(QString, fault);
        QSet<QString> outcomes;
        for (int step = 0;; ++step) {
            const TestWorkspace studio(server(), store());
            prepare(studio, action);
            const QStringList order{studio.folder.path(), action};
            if (!(fault == "kill" ? faultVictim.kill(order, step) : faultVictim.fail(order, step)))
                break;
            outcomes << tablesOf(studio);
            checkHistory(studio, action, fault);
            checkWhatFollows(studio);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("at step " + QString::number(step)));
        }
        QCOMPARE(outcomes, (QSet{m_first, m_second}));
    }
};

STUDIO_TEST(FaultTest)

} // namespace studio::tests

#include "fault_test.moc"
