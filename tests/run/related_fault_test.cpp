#include "tests/support/database_test.h"
#include "tests/support/strikes.h"

// Faults at every step of a load that uses the settings for shared and related tables.

namespace studio::tests {
namespace {

// Load 1 is applied. Load 2 is the one to run, to approve or to undo.
const Victim relatedVictim("related", [](const QStringList& arguments, const Job& job) {
    const Workspace workspace(arguments[0]);
    if (arguments[1] == "run")
        runImport(workspace, {.importName = "t", .files = {workspace.path("t0.csv")}}, job);
    else if (arguments[1] == "approve")
        approveLoad(workspace, 2, true, job);
    else
        undoLoad(workspace, 2, job);
});

} // namespace

class RelatedFaultTest : public DatabaseTest {
    Q_OBJECT

    const QString m_firstFile = "no,brand,day,qty\nA,Acme,1,1\nB,Acme,2,2";
    const QString m_secondFile = "no,brand,day,qty\nB,Nova,2,5\nC,Nova,3,";
    const QString m_first = "A,Acme,1 B,Acme,2 / Acme / A,0 B,0 / A,1 B,2 / A,1 B,2 C,0";
    const QString m_second = "A,Acme,1 B,Nova,5 C,Nova,7 / Acme Nova / A,0 B,0 B,1 C,0 / A,1 B,2 C,3 / A,1 B,5 C,0";

    static QString tablesOf(const TestWorkspace& studio) {
        return QStringList{studio.sql("SELECT code, title, qty FROM t JOIN brands ON brands.id = brand"),
                           studio.stored("brands", "title"),
                           studio.stored("t_history", "code, CASE WHEN valid_to IS NULL THEN 0 ELSE 1 END"),
                           studio.sql("SELECT code, day FROM days JOIN t ON t.id = item"),
                           studio.stored("stock", "code, qty")}
            .join(" / ");
    }

    void prepare(const TestWorkspace& studio, const QString& action) const {
        studio.sqlEach({"CREATE TABLE brands (id " + serialKey() + ", title VARCHAR(9) UNIQUE)",
                        "CREATE TABLE t (id " + serialKey() +
                            ", code VARCHAR(9), who VARCHAR(9), brand INTEGER REFERENCES brands (id), "
                            "qty INTEGER DEFAULT 7, UNIQUE (who, code))",
                        "CREATE TABLE stock (code VARCHAR(9) PRIMARY KEY, qty INTEGER)",
                        "INSERT INTO stock VALUES ('A', 0), ('B', 0), ('C', 0)"});
        studio.define({}, R"("files": [
            {"table": "t", "mode": "upsert", "key": ["who", "code"], "history": "t_history", "stamps": {"load": "load_no"}, "columns": [
              {"name": "who", "value": "us"}, {"name": "code", "from": "no"}, {"name": "qty", "type": "integer", "onEmpty": "tableDefault"},
              {"name": "brand", "type": "integer", "reference": {"table": "brands", "match": "title", "take": "id", "create": true}}]},
            {"sameFile": true, "table": "days", "mode": "replace", "scopeFromFile": {"range": "day"}, "columns": [{"name": "day", "type": "integer"},
              {"name": "item", "from": "no", "type": "integer", "reference": {"table": "t", "match": "code", "take": "id"}}]},
            {"sameFile": true, "table": "stock", "mode": "update", "key": ["code"], "columns": [
              {"name": "code", "from": "no"}, {"name": "qty", "type": "integer", "onUpdate": "keepIfEmpty"}]}])");
        QCOMPARE(summaryOf(studio.runFiles({m_firstFile})), "applied added=4 changed=2");
        if (action == "run")
            studio.requestFor({m_secondFile});
        else
            studio.runFiles({m_secondFile}, {.stageOnly = action == "approve"});
    }

    void checkWhatFollows(const TestWorkspace& studio) const {
        QVERIFY(retryTasks(studio.workspace, "t").empty());
        Load load = findLoad(studio.workspace, 2);
        QCOMPARE(tablesOf(studio), load.status == LoadStatus::Applied ? m_second : m_first);
        if (load.isWaiting())
            load = approveLoad(studio.workspace, 2, true);
        else if (load.status != LoadStatus::Applied)
            load = studio.runFiles({m_secondFile});
        QCOMPARE(summaryOf(load), "applied added=3 changed=2 unchanged=1 deleted=1");
        QCOMPARE(tablesOf(studio), m_second);
        undoLoad(studio.workspace, load.id);
        QCOMPARE(tablesOf(studio), m_first);
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void survivesAFaultAtEveryStep_data() {
        QTest::addColumn<QString>("action");
        for (const char* action : {"run", "approve", "undo"})
            QTest::newRow(action) << QString(action);
    }

    // A failure and a kill take turns, since each step costs two loads of three tables.
    void survivesAFaultAtEveryStep() {
        QFETCH(QString, action);
        QSet<QString> outcomes;
        for (int step = 0;; ++step) {
            const TestWorkspace studio(server());
            prepare(studio, action);
            const QStringList order{studio.folder.path(), action};
            if (!(step % 2 == 0 ? relatedVictim.kill(order, step) : relatedVictim.fail(order, step)))
                break;
            outcomes << tablesOf(studio);
            checkWhatFollows(studio);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("at step " + QString::number(step)));
        }
        QCOMPARE(outcomes, (QSet{m_first, m_second}));
    }
};

STUDIO_TEST(RelatedFaultTest)

} // namespace studio::tests

#include "related_fault_test.moc"
