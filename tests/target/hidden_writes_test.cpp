#include "core/base/json.h"
#include "core/target/connection.h"
#include "tests/support/database_test.h"

namespace studio::tests {

// Known rows are skipped only while nothing but their import can have written the table.
class HiddenWritesTest : public DatabaseTest {
    Q_OBJECT

    static inline const QString table = "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER)";

    static QString processor(const QString& sql) {
        return R"("postProcessors": [{"type": "sql", "sql": )" + compactJson(sql) + "}]";
    }

    static QString triggerFunction(const QString& body) {
        return "CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + body + "; END $$";
    }

    // The user may write the tables, and has no other privilege but those given.
    static void connectAsClerk(const TestWorkspace& studio, const QString& name, const QStringList& grants) {
        const QString user = name + "@'127.0.0.1'";
        server()->runAsAdministrator("CREATE USER " + user + " IDENTIFIED BY 'clerk'");
        for (const QString& grant : grants + QStringList{"SELECT, INSERT, UPDATE, DELETE, CREATE ON studio.*"})
            server()->runAsAdministrator("GRANT " + grant + " TO " + user);
        QJsonObject entry = server()->connection();
        entry["user"] = name;
        entry["passwordEnv"] = "STUDIO_TEST_CLERK";
        qputenv("STUDIO_TEST_CLERK", "clerk");
        saveConnection(studio.workspace, "target", entry);
    }

    static QString dryRun(const TestWorkspace& studio, const QString& rows, const QString& name = "t") {
        return summaryOf(studio.run(rows, {.importName = name, .dryRun = true}));
    }

    static void checkOnPostgreSql(const QStringList& statements, const QString& sql) {
        const TestWorkspace studio(server());
        studio.sqlEach(statements);
        studio.define({}, sql.isEmpty() ? QString() : processor(sql));
        QCOMPARE(summaryOf(studio.run("a,ann,1")), "applied added=1");
        QVERIFY2(dryRun(studio, "a,ann,1") == "dry-run changed=1", qPrintable(statements.join(';') + sql));
    }

    static void checkRoutinesOfPostgreSql() {
        const QString shout = "UPDATE t SET name = upper(name)";
        const QString function = "CREATE FUNCTION shout() RETURNS int LANGUAGE sql AS '" + shout + " RETURNING 1'";
        checkOnPostgreSql({table, "CREATE PROCEDURE p() BEGIN ATOMIC " + shout + "; END"}, "CALL p()");
        checkOnPostgreSql({table, function, "CREATE FUNCTION calm() RETURNS int STABLE RETURN shout()"},
                          "SELECT calm()");
        checkOnPostgreSql({table, function, "CREATE VIEW v AS SELECT shout()"}, "SELECT * FROM v");
        checkOnPostgreSql({table, function, "CREATE TABLE log (a int, b int DEFAULT shout())"},
                          "INSERT INTO log VALUES (1)");
        checkOnPostgreSql({table}, "DO $$ BEGIN EXECUTE format('UPDATE %I SET qty = 2', chr(116)); END $$");
        checkOnPostgreSql({table, "CREATE TABLE above (qty int); ALTER TABLE t INHERIT above"},
                          "UPDATE above SET qty = 2");
        const QString trigger = "CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f()";
        for (const char* body : {"NEW := ROW(NEW.id, 'x', 1)::t; RETURN NEW", "RETURN ROW(NEW.id, 'x', 1)::t",
                                 "SELECT 1, 'x' INTO STRICT NEW.qty, NEW.name; RETURN NEW"})
            checkOnPostgreSql({table, triggerFunction(body), trigger}, {});
    }

    static void checkPartitions() {
        const QStringList partitioned{table + " PARTITION BY LIST (id)", "CREATE TABLE part PARTITION OF t DEFAULT"};
        checkOnPostgreSql(partitioned +
                              QStringList{triggerFunction("NEW.qty := 2; RETURN NEW"),
                                          "CREATE TRIGGER g BEFORE INSERT ON part FOR EACH ROW EXECUTE FUNCTION f()"},
                          {});
        checkOnPostgreSql(partitioned, "UPDATE part SET qty = 2");

        const TestWorkspace studio(server());
        studio.sqlEach(partitioned);
        studio.define();
        studio.define({}, {}, "part");
        studio.run("a,ann,1 b,bob,1");
        const Load second = studio.run("a,ann,2 c,cy,1");
        QCOMPARE(summaryOf(second), "applied added=1 changed=1 deleted=1");
        QVERIFY(second.incremental);
        studio.run("a,ann,3 c,cy,1", {.importName = "part"});
        QCOMPARE(summaryOf(studio.run("a,ann,2 c,cy,1")), "applied changed=1 unchanged=1");
        QCOMPARE(dryRun(studio, "a,ann,3 c,cy,1", "part"), "dry-run changed=1 unchanged=1");
    }

    // The import "other" sets off a write to t that its user cannot read.
    static void checkAsClerk(const QString& name, const QStringList& statements, const QStringList& grants,
                             const QString& sql) {
        const TestWorkspace studio(server());
        studio.sqlEach(QStringList{table, QString(table).replace(" t ", " other ")} + statements);
        connectAsClerk(studio, name, grants);
        studio.define();
        studio.define({}, sql.isEmpty() ? QString() : processor(sql), "other");
        studio.run("a,ann,1");
        QCOMPARE(summaryOf(studio.run("b,bob,1", {.importName = "other"})), "applied added=1");
        QVERIFY2(dryRun(studio, "a,ann,1") == "dry-run changed=1", qPrintable(name));
    }

    static void checkRoutinesOfMySql() {
        const QString procedure = "CREATE PROCEDURE p() UPDATE t SET qty = 2";
        const QString function =
            "CREATE FUNCTION f() RETURNS int DETERMINISTIC BEGIN UPDATE t SET qty = 2; RETURN 1; END";
        const QString trigger = "CREATE TRIGGER g AFTER INSERT ON other FOR EACH ROW ";
        const QString seesTriggers = "TRIGGER ON studio.*";
        checkAsClerk("runs", {procedure}, {"EXECUTE ON studio.*", seesTriggers}, "CALL p");
        checkAsClerk("blind", {trigger + "UPDATE t SET qty = 2"}, {}, {});
        checkAsClerk("calls", {procedure, trigger + "CALL p"}, {seesTriggers}, {});
        checkAsClerk("selects", {function, trigger + "SET @x = f()"}, {seesTriggers}, {});
        checkAsClerk("viewer", {"CREATE VIEW v AS SELECT * FROM t"}, {seesTriggers}, "UPDATE v SET qty = 2");
        checkAsClerk("builds", {}, {seesTriggers},
                     "SET @s = concat('UPD', 'ATE t SET qty = 2'); PREPARE s FROM @s; EXECUTE s");
        checkAsClerk("hints", {}, {seesTriggers}, "/*!50000 UPDATE (SELECT 2 AS n) v, t SET qty = n */");
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void anUpdateThatCascadesEndsSkipping() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9), qty INTEGER UNIQUE)",
                        "CREATE TABLE by_qty (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9), qty INTEGER, "
                        "FOREIGN KEY (qty) REFERENCES t (qty) ON UPDATE CASCADE)",
                        "CREATE TABLE by_id (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9), qty INTEGER, "
                        "FOREIGN KEY (id) REFERENCES t (id) ON UPDATE CASCADE)"});
        for (const QString name : {"t", "by_qty", "by_id"}) {
            studio.define({}, {}, name);
            QCOMPARE(summaryOf(studio.run("a,A,1", {.importName = name})), "applied added=1");
        }
        studio.run("a,A,2");
        QCOMPARE(dryRun(studio, "a,A,1", "by_qty"), "dry-run changed=1");
        QVERIFY(studio.run("a,A,1", {.importName = "by_id"}).incremental);
        QVERIFY(studio.run("a,A,2").incremental);
    }

    void aWriteByAnyWayEndsSkipping() {
        if (driver() == "postgresql") {
            checkRoutinesOfPostgreSql();
            checkPartitions();
        } else if (speaksMySql()) {
            checkRoutinesOfMySql();
        } else {
            const TestWorkspace studio;
            studio.sqlEach({table, "CREATE VIEW v AS SELECT 1 AS n",
                            "CREATE TRIGGER g INSTEAD OF INSERT ON v BEGIN UPDATE t SET qty = 2; END"});
            studio.define({}, processor("INSERT INTO v VALUES (1)"));
            studio.run("a,ann,1");
            QCOMPARE(dryRun(studio, "a,ann,1"), "dry-run changed=1");
        }
    }

    void doubtSparesTablesThatAreProvenUntouched() {
        const TestWorkspace studio(server());
        studio.sqlEach({table, QString(table).replace(" t ", " other ")});
        if (speaksMySql()) {
            studio.sql("CREATE TRIGGER g BEFORE INSERT ON other FOR EACH ROW SET NEW.qty = 2");
            connectAsClerk(studio, "spared", {"TRIGGER ON studio.t"});
        }
        studio.define();
        studio.define({},
                      processor(driver() == "postgresql"
                                    ? "DO $$ BEGIN EXECUTE 'UPDATE ' || 'other SET qty = 2'; END $$"
                                : speaksMySql() ? "DO 0"
                                                : "UPDATE other SET qty = 2"),
                      "other");
        studio.run("a,ann,1");
        studio.run("b,bob,1", {.importName = "other"});
        QCOMPARE(dryRun(studio, "b,bob,1", "other"), "dry-run changed=1");
        QVERIFY(studio.run("a,ann,1").incremental);
    }
};

STUDIO_TEST(HiddenWritesTest)

} // namespace studio::tests

#include "hidden_writes_test.moc"
