#include "tests/support/database_test.h"

namespace studio::tests {

class ServerTypesTest : public DatabaseTest {
    Q_OBJECT

    // Single quotes stand for double ones, since moc cannot read every raw string.
    static Load runJson(const TestWorkspace& studio, const QByteArray& rows, bool full = false) {
        return runImport(studio.workspace,
                         {.importName = "t",
                          .files = {studio.folder.write("t.json", '[' + QByteArray(rows).replace('\'', '"') + ']')},
                          .full = full});
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void timesAndJsonComeBackAsTheyWent() {
        const TestWorkspace studio(server());
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "opens", "type": "time"}, {"name": "facts", "type": "json"}])");
        const QByteArray first = "{'id': 1, 'opens': '1:05 PM', 'facts': {'b': 1.50, 'a': ['é\\n', null, 1e3]}},"
                                 "{'id': 2, 'opens': '00:00:07.25', 'facts': '[]'}, {'id': 3, 'facts': '{no'}";
        const QByteArray respelled =
            "{'id': 1, 'opens': '13:05:00', 'facts': '{\\'a\\':[\\'\\\\u00e9\\\\n\\',null,1000],\\'b\\':1.5}'},"
            R"({"id": 2, "opens": "0:00:07.250", "facts": []})";
        QCOMPARE(summaryOf(runJson(studio, first)), "applied added=2 bad=1");
        QCOMPARE(summaryOf(runJson(studio, respelled)), "applied unchanged=2");
        const Load load = runJson(
            studio, "{'id': 1, 'opens': '13:05', 'facts': [0.12345678901234567890]}, {'id': 2, 'facts': ['\\u0000']}");
        QCOMPARE(summaryOf(load),
                 driver() == "postgresql" || driver() == "mysql" ? "applied changed=1 bad=1" : "applied changed=2");
    }

    void aLongNumberIsKeptOrBad() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, facts JSON)");
        studio.define(R"("columns": [{"name": "id"}, {"name": "facts", "type": "json"}])");
        runJson(studio, "{'id': 'a', 'facts': 1}, {'id': 'b', 'facts': '12345678901234567890123'}");
        QCOMPARE(studio.stored("t", "facts"),
                 driver() == "sqlite" || driver() == "mysql" ? "1" : "1 12345678901234567890123");
    }

    void theServersOwnSpellingIsNoChange() {
        if (driver() != "postgresql" && driver() != "mariadb")
            QSKIP("It has no such types.");
        const TestWorkspace studio(server());
        studio.sql(QString("CREATE TABLE t (id uuid, host %1, n INTEGER, PRIMARY KEY (id, host))")
                       .arg(speaksMySql() ? "inet6" : "inet"));
        studio.define(
            R"("key": ["id", "host"], "columns": [{"name": "id"}, {"name": "host"}, {"name": "n", "type": "integer"}])");
        const QByteArray row = "{'id': '{0B9F6C1E-52A4-4D0C-9D57-3F1B2A6C7E80}', 'host': '2001:DB8:0:0::1', 'n': 1}";
        const QByteArray bad =
            R"(, {"id": "nope", "host": "::1"}, {"id": "0b9f6c1e52a44d0c9d573f1b2a6c7e81", "host": "nowhere"})";
        QCOMPARE(summaryOf(runJson(studio, row + bad)), "applied added=1 bad=2");
        QCOMPARE(summaryOf(runJson(studio, row + bad, true)), "applied unchanged=1 bad=2");
        // A row that is bad for another reason still keeps its key.
        QCOMPARE(summaryOf(runJson(studio, QByteArray(row).replace("'n': 1", "'n': 'x'"))), "held bad=1");
    }

    void postgreSqlTakesListsAndAnyText() {
        if (driver() != "postgresql")
            QSKIP("These types are PostgreSQL's.");
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE DOMAIN span AS interval CHECK (VALUE > '0')",
                        "CREATE TABLE t (id text PRIMARY KEY, tags varchar(5)[], grid int[], lead span, opens time(0), "
                        "bits bit(3), cost money, raw bytea, own int[])"});
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "tags", "type": "json"}, {"name": "grid", "type": "json"}, {"name": "lead"},
            {"name": "opens"}, {"name": "bits"}, {"name": "cost"}, {"name": "raw"}])");
        const QByteArray good =
            "{'id': 'a', 'tags': ['x,\\'y', null, 'NULL', '\\\\'], 'grid': [['1', 2], [3, 4]], 'lead': '36 hours', "
            "'opens': '8:30 am', 'bits': '101', 'cost': '1234.5', 'raw': 'abc'}";
        const Load load = runJson(
            studio,
            good + R"(, {"id": "b", "tags": ["much too long"]}, {"id": "c", "grid": 1}, {"id": "d", "lead": "-1 day"},
            {"id": "e", "opens": "8:30:00.5"}, {"id": "f", "bits": "1010"}, {"id": "g", "cost": "1.005"})");
        QCOMPARE(summaryOf(load), "applied added=1 bad=6");
        QCOMPARE(studio.sql("SELECT tags[1], tags[2] IS NULL, tags[3], tags[4], grid[2][1] FROM t"),
                 "x,\"y,true,NULL,\\,3");
        QCOMPARE(summaryOf(runJson(studio, good, true)), "applied unchanged=1");
        studio.sql("UPDATE t SET own = '{1,2}'");
        const QString before = studio.sql("SELECT t::text FROM t");
        undoLoad(studio.workspace, runJson(studio, QByteArray(good).replace("'a'", "'z'")).id);
        QCOMPARE(studio.sql("SELECT t::text FROM t"), before);
    }
};

STUDIO_TEST(ServerTypesTest)

} // namespace studio::tests

#include "server_types_test.moc"
