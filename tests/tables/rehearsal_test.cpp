#include "core/run/check.h"
#include "core/run/rehearsal.h"
#include "tests/support/database_test.h"

namespace studio::tests {

class RehearsalTest : public DatabaseTest {
    Q_OBJECT

    static Error faultOf(const TestWorkspace& studio) {
        return errorOf([&] { rehearseImport(studio.workspace, checkImport(studio.workspace, "t"), {}); });
    }

    static QString post(const QString& sql) {
        return QString(R"("postProcessors": [{"type": "sql", "sql": "%1"}])").arg(sql);
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void triesSqlWithoutRunningIt() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE audit (n INTEGER, id TEXT)");
        studio.define({}, post("INSERT INTO audit SELECT :load, id FROM staged_t; INSERT INTO audit VALUES (1, 'x'); "
                               "DELETE FROM t WHERE qty = 0"));
        QCOMPARE(faultOf(studio).message(), "");
        QCOMPARE(studio.stored("audit", "n"), "");
        QVERIFY(studio.columnsOf("t").isEmpty() && studio.columnsOf("import_studio_markers").isEmpty());
        studio.define({}, post("DELETE FROM audit; UPDATE t SET qtty = 1"));
        VERIFY_CONTAINS(faultOf(studio).message(), "qtty");
        QCOMPARE(faultOf(studio).place, "postProcessors[0]");
        studio.define(
            R"x("postRowProcessors": [{"type": "sql", "sql": "INSERT INTO audit VALUES (:load, :id)"}, {"type": "sql", "sql": "DELETE FROM nowhere"}])x");
        QCOMPARE(faultOf(studio).place, "files[0].postRowProcessors[1]");
    }

    void triesLookupsAndReferences() {
        const TestWorkspace studio(server());
        studio.define(R"("columns": [{"name": "id", "lookup": "ids"}])",
                      R"("lookups": [{"name": "ids", "sql": "SELECT a, b FROM nowhere"}])");
        VERIFY_CONTAINS(faultOf(studio).message(), "nowhere");
        studio.sql("CREATE TABLE brands (id INTEGER, title TEXT)");
        studio.define(
            R"("columns": [{"name": "id", "reference": {"table": "brands", "match": "name", "take": "id"}}])");
        QCOMPARE(faultOf(studio).place, "files[0].columns[0].reference.match");
    }

    void namesAColumnThatNeedsAValue() {
        const TestWorkspace studio(server());
        studio.sql(
            "CREATE TABLE t (n " + serialKey() +
            ", id VARCHAR(9) UNIQUE, name TEXT, qty INTEGER, shelf INTEGER NOT NULL, bin INTEGER NOT NULL DEFAULT 1)");
        studio.define();
        VERIFY_CONTAINS(rehearseImport(studio.workspace, checkImport(studio.workspace, "t"), {}).cautions.join(' '),
                        "a value in \"shelf\", which");
    }

    void triesPrivileges() {
        if (driver() != "postgresql")
            QSKIP("Only here can a table's owner give up a privilege.");
        const TestWorkspace studio(server());
        studio.sqlEach(
            {"CREATE TABLE t (id text PRIMARY KEY, name text, qty int)", "REVOKE DELETE ON t FROM CURRENT_USER"});
        studio.define();
        VERIFY_CONTAINS(faultOf(studio).cause, "permission denied");
        studio.define(R"("mode": "upsert")");
        QCOMPARE(faultOf(studio).message(), "");
    }
};

STUDIO_TEST(RehearsalTest)

} // namespace studio::tests

#include "rehearsal_test.moc"
