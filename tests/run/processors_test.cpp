#include "tests/support/database_test.h"

#include <QDeadlineTimer>

namespace studio::tests {

class ProcessorsTest : public DatabaseTest {
    Q_OBJECT

    static QString sqlStep(const QString& list, const QString& sql) {
        return QString(R"("%1": [{"type": "sql", "sql": "%2"}])").arg(list, sql);
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void postRowSqlGetsEachWrittenRowAsValues() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE audit (n INTEGER, name TEXT, qty INTEGER, live BOOLEAN)");
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"},)"
            R"({"name": "live", "type": "boolean", "expression": "qty > 0"}], )" +
            sqlStep("postRowProcessors", "INSERT INTO audit VALUES (:load, :name, 1-:qty, :live) -- :load's"));
        studio.run("a,A,1 b,B,2");
        const Load load = studio.run("a,A,1 b,\\');--:qty,-2 c,,3 d,D,x");
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 unchanged=1 bad=1");
        QVERIFY(load.incremental);
        QCOMPARE(studio.sql("SELECT n, name, qty FROM audit WHERE live"), "1,A,0 1,B,-1 2,,-2");
        QCOMPARE(studio.sql("SELECT n, name, qty FROM audit WHERE NOT live"), "2,\\');--:qty,3");
    }

    void theSubPlanRunsFirstAndAllSeeTheChanges() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE audit (id TEXT, what TEXT)");
        studio.folder.write(
            "subplans/audited.json",
            '{' +
                sqlStep("postProcessors", "DELETE FROM audit; INSERT INTO audit SELECT id, s.change FROM staged_T s")
                    .toUtf8() +
                '}');
        studio.define(
            {}, R"("subPlan": "audited", "postProcessors": [)"
                R"j({"type": "export", "sql": "SELECT qty, :load AS n FROM staged_t ORDER BY id", "path": "out.csv"},)j"
                R"j({"type": "sql", "sql": "UPDATE audit SET what = upper(what)"}])j");
        studio.run("a,A,1 b,B,2 c,C,3");
        QCOMPARE(summaryOf(studio.run("a,A,1 b,B,5 d,D,4")), "applied added=1 changed=1 unchanged=1 deleted=1");
        QCOMPARE(studio.stored("audit", "*"), "b,CHANGED c,DELETED d,ADDED");
        QCOMPARE(studio.folder.read("out.csv").simplified(), "qty,n 5,2 3,2 4,2");
    }

    void aFailingProcessorLoadsNothing_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {"DELETE FROM nowhere", "COMMIT", "SELECT 1; /* then */ commit; SELECT 2", "ROLLBACK",
                                "CREATE TABLE made (n INTEGER); DELETE FROM nowhere"})
            QTest::newRow(sql) << sql;
    }

    void aFailingProcessorLoadsNothing() {
        QFETCH(QString, sql);
        const TestWorkspace studio(server());
        studio.define();
        studio.run("a,A,1");
        studio.define({}, sqlStep("postProcessors", sql));
        VERIFY_CONTAINS(summaryOf(studio.run("a,A,2 b,B,2")), "failed postProcessors[0]");
        QCOMPARE(studio.stored(), "a,A,1");
    }

    void aFailingExportLeavesTheLoadApplied() {
        const TestWorkspace studio(server());
        studio.define(
            {}, R"("postProcessors": [{"type": "export", "sql": "DELETE FROM t RETURNING id", "path": "out.csv"}])");
        VERIFY_CONTAINS(summaryOf(studio.run("a,A,1")), "applied added=1 The load was applied, but an export failed");
        QCOMPARE(studio.stored(), "a,A,1");
    }

    void sqlThatWritesAnotherImportsTableIsNoticed() {
        const TestWorkspace studio(server());
        studio.define();
        studio.define({}, {}, "bystander");
        studio.define({}, sqlStep("postProcessors", "UPDATE t SET qty = (SELECT count(*) + 8 FROM bystander)"),
                      "writer");
        for (const char* name : {"t", "bystander", "writer"})
            studio.run("a,A,1", {.importName = name});
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied changed=1");
        QVERIFY(studio.run("a,A,1", {.importName = "bystander"}).incremental);
    }

    void aChangedSqlLookupReachesUnchangedRows() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE names (code TEXT, name TEXT)");
        studio.sql("INSERT INTO names VALUES ('a', 'Ann')");
        studio.define(R"("columns": [{"name": "id"}, {"name": "name", "lookup": "names"}, {"name": "qty"}])",
                      R"("lookups": [{"name": "names", "sql": "SELECT code, name FROM names;"}])");
        QCOMPARE(summaryOf(studio.run("1,A,1 2,B,2")), "applied added=1 bad=1");
        studio.sql("UPDATE names SET name = 'Anna'");
        studio.sql("INSERT INTO names VALUES ('b', 'Bo')");
        QCOMPARE(summaryOf(studio.run("1,A,1 2,B,2")), "applied added=1 changed=1");
        QCOMPARE(studio.stored(), "1,Anna,1 2,Bo,2");
        studio.sql("INSERT INTO names VALUES ('B', 'Bob')");
        VERIFY_CONTAINS(studio.run("1,A,1").reason, "two values");
    }

    // The statement would outlast the test's time limit.
    void cancelInterruptsAStatement() {
        const QMap<QString, QString> endless{
            {"sqlite", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"},
            {"postgresql", "SELECT pg_sleep(9999)"},
            {"mariadb", "SELECT benchmark(999999999999, md5(rand()))"}};
        const TestWorkspace studio(server());
        studio.define({}, sqlStep("postProcessors", endless[speaksMySql() ? "mariadb" : driver()]));
        std::atomic<qint64> cancelAt = INT64_MAX;
        const Job job{.isCancelled = [&] { return QDeadlineTimer::current().deadline() > cancelAt; },
                      .report =
                          [&](const Progress& progress) {
                              if (progress.phase.contains("post-processors"))
                                  cancelAt = QDeadlineTimer(100).deadline();
                          }};
        QCOMPARE(studio.run("a,A,1", {}, job).status, LoadStatus::Cancelled);
        QCOMPARE(studio.stored(), "");
        studio.define();
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied added=1");
    }
};

STUDIO_TEST(ProcessorsTest)

} // namespace studio::tests

#include "processors_test.moc"
