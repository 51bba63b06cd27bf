#include "core/base/json.h"
#include "tests/support/database_test.h"

#include <future>

namespace studio::tests {

class ServerTableTest : public DatabaseTest {
    Q_OBJECT

    static bool isPostgreSql() { return driver() == "postgresql"; }
    static Job doingAt(const QByteArray& wanted, const std::function<void()>& work) {
        return {.reach = [=](const char* step) {
            if (wanted == step)
                work();
        }};
    }

    static void createTrigger(const TestWorkspace& studio, const QString& postgreSql, const QString& mariaDb) {
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER, stamp INTEGER)");
        if (isPostgreSql())
            studio.sql("CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + postgreSql +
                       "; RETURN NEW; END $$");
        studio.sql("CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW " +
                   (isPostgreSql() ? "EXECUTE FUNCTION f()" : mariaDb));
    }

private slots:
    void initTestCase_data() { addServers(); }

    void takesQualifiedAndAwkwardNames() {
        const TestWorkspace studio(server());
        studio.sql("CREATE SCHEMA studio_sales");
        const QString columns =
            R"("key": ["order"], "columns": [{"name": "order", "from": "id"},)"
            R"({"name": "Weight [kg] %2 a.b", "from": "name"}, {"name": "q\u0022`\u0027?", "from": "qty"}], )";
        for (const char* table : {"studio_sales.Order items", "\"price.list\"", "it's `a\" %1"}) {
            studio.define(columns + "\"table\": " + compactJson(table));
            QCOMPARE(summaryOf(studio.run("a,A,1 b,B,2")), "applied added=2");
            QCOMPARE(summaryOf(studio.run("a,A,5 c,C,3")), "applied added=1 changed=1 deleted=1");
        }
        QCOMPARE(studio.stored(isPostgreSql() ? "studio_sales.\"Order items\"" : "studio_sales.`Order items`", "*"),
                 "a,A,5 c,C,3");
        studio.define(R"("table": "nowhere.t")");
        VERIFY_CONTAINS(studio.run("a,A,1").reason, "no schema");
        studio.define("\"table\": " + compactJson(QString(65, 'n')));
        QCOMPARE(studio.run("a,A,1").status, LoadStatus::Failed);
    }

    void findsColumnsWhateverTheirCase() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, qty INTEGER)");
        studio.define(R"("key": ["ID"], "columns": [{"name": "ID"}, {"name": "Qty", "type": "integer"}])");
        studio.run("a,A,1");
        QCOMPARE(summaryOf(studio.run("a,A,2")), "applied changed=1");
        QCOMPARE(studio.stored("t", "*"), "a,2");
    }

    void takesWhatOnlyThisServerHas_data() {
        QTest::addColumn<QString>("drivers");
        QTest::addColumn<QString>("statement");
        const auto add = [](const char* name, const char* drivers, const QString& end) {
            QTest::newRow(name) << drivers << "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, " + end;
        };
        add("an heir", "postgresql",
            "qty int); CREATE TABLE heir () INHERITS (t); INSERT INTO heir VALUES ('a', 7), ('b', 8), ('z', 9)");
        add("partitions", "postgresql", "qty int) PARTITION BY LIST (id); CREATE TABLE rest PARTITION OF t DEFAULT");
        add("invisible columns", "mariadb mysql", "qty int INVISIBLE, note int DEFAULT 5 INVISIBLE)");
        add("a computed default", "mariadb mysql postgresql", "qty int DEFAULT (1 + 1))");
        add("system versioning", "mariadb", "qty int) WITH SYSTEM VERSIONING");
        add("declared system versioning", "mariadb",
            "qty int, s timestamp(6) AS ROW START, e timestamp(6) AS ROW END, "
            "PERIOD FOR SYSTEM_TIME (s, e)) WITH SYSTEM VERSIONING");
    }

    void takesWhatOnlyThisServerHas() {
        QFETCH(QString, drivers);
        QFETCH(QString, statement);
        if (!drivers.contains(driver()))
            QSKIP("This server has no such thing.");
        const TestWorkspace studio(server());
        studio.sql(statement);
        const QString own = statement.contains("heir") ? "ONLY t" : "t";
        studio.define(R"("columns": [{"name": "id"}, {"name": "qty", "type": "integer"}])");
        QCOMPARE(summaryOf(studio.run("a,A,1 b,B,2")), "applied added=2");
        studio.define();
        const Load load = studio.run("a,A,5 c,C,3");
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 deleted=1");
        QCOMPARE(studio.stored(own), "a,A,5 c,C,3");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored(own), "a,,1 b,,2");
        studio.define(R"("mode": "replace", "key": [])");
        QCOMPARE(summaryOf(studio.run("d,D,4 e,E,5")), "applied added=2 deleted=2");
        if (own != "t")
            QCOMPARE(studio.stored("heir"), "a,,7 b,,8 z,,9");
    }

    void anIdentityIsGivenOnceAndNeverChanged() {
        if (!isPostgreSql())
            QSKIP("Only PostgreSQL has GENERATED ALWAYS AS IDENTITY.");
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id text PRIMARY KEY, name text, qty int GENERATED ALWAYS AS IDENTITY)");
        studio.define();
        studio.run("a,A,7 b,B,8");
        const Load load = studio.run("a,Z,7 b,Z,9");
        QCOMPARE(summaryOf(load), "applied changed=1 bad=1");
        VERIFY_CONTAINS(studio.problems(load).front(), "GENERATED ALWAYS");
        QCOMPARE(studio.stored(), "a,Z,7 b,B,8");
    }

    void readersAreNotBlockedAndSeeTheOldRows() {
        const TestWorkspace studio(server());
        studio.define(R"("columns": [{"name": "id"}, {"name": "name"}])");
        studio.run("a,A,1 b,B,2");
        studio.define(R"("scope": "qty IS NULL OR qty > 0")");
        QString seen;
        const Load load = studio.run("a,Z,1 c,C,3", {}, doingAt("commit", [&] { seen = studio.stored(); }));
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 deleted=1");
        QCOMPARE(seen, "a,A, b,B,");
    }

    void aSecondWorkspaceWaitsForTheFirst() {
        const TestWorkspace first(server());
        const TestWorkspace second(server());
        first.define();
        second.define();
        first.run("a,A,1");
        std::future<Load> later;
        std::atomic<bool> isWaiting = false;
        const Job waiting{
            .report = [&](const Progress& progress) { isWaiting = isWaiting || progress.phase.contains("Waiting"); }};
        const Load earlier = first.run("a,A,2 b,B,2", {}, doingAt("begin", [&] {
                                           later = std::async(std::launch::async,
                                                              [&] { return second.run("a,A,3 c,C,3", {}, waiting); });
                                           QTRY_VERIFY_WITH_TIMEOUT(isWaiting, 30'000);
                                       }));
        QCOMPARE(summaryOf(earlier), "applied added=1 changed=1");
        QCOMPARE(summaryOf(later.get()), "applied added=1 changed=1 deleted=1");
        QCOMPARE(summaryOf(first.run("a,A,2 b,B,2")), "applied added=1 changed=1 deleted=1");
    }

    void aTriggerCanRefuseARowAndStampTheRest() {
        const TestWorkspace studio(server());
        createTrigger(studio, "IF NEW.qty > 5 THEN RAISE 'too many'; END IF; NEW.stamp := 1",
                      "IF NEW.qty > 5 THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'too many'; ELSE SET NEW.stamp = "
                      "1; END IF");
        studio.define();
        VERIFY_CONTAINS(studio.problems(studio.run("a,A,1 b,B,9")).join(' '),
                        "3: The database refused the row: too many");
        QVERIFY(studio.run("a,A,1 b,B,9").incremental);
        QCOMPARE(studio.stored("t", "*"), "a,A,1,1");
    }

    void aTriggerThatAltersAMappedValueEndsSkipping() {
        const TestWorkspace studio(server());
        createTrigger(studio, "NEW.name := upper(NEW.name)", "SET NEW.name = upper(NEW.name)");
        studio.define();
        studio.run("a,ann,1");
        QCOMPARE(summaryOf(studio.run("a,ann,1")), "applied changed=1");
    }

    void needsOnlyThePrivilegesThatTheManualLists() {
        const TestWorkspace studio(server());
        studio.define();
        studio.run("a,A,1 b,B,2");
        const QString user = isPostgreSql() ? "clerk" : "clerk@'127.0.0.1'";
        server()->runAsAdministrator("CREATE USER " + user +
                                     (isPostgreSql() ? " PASSWORD 'clerk'" : " IDENTIFIED BY 'clerk'"));
        if (isPostgreSql())
            studio.sql("GRANT USAGE ON SCHEMA public TO clerk");
        for (const QString table : {"t", "import_studio_markers"}) {
            const QString grant = "GRANT SELECT, INSERT, UPDATE, DELETE ON %1" + table + " TO " + user;
            if (isPostgreSql())
                studio.sql(grant.arg(""));
            else
                server()->runAsAdministrator(grant.arg("studio."));
        }
        // Row security rules out COPY.
        if (isPostgreSql())
            studio.sql("ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (true)");
        QJsonObject entry = server()->connection();
        entry["user"] = "clerk";
        entry["passwordEnv"] = "STUDIO_TEST_CLERK";
        qputenv("STUDIO_TEST_CLERK", "clerk");
        studio.folder.write("connections.json", compactJson(QJsonObject{{"target", entry}}).toUtf8());
        const Load load = studio.run("a,A,5 c,C,3");
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 deleted=1");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored(), "a,A,1 b,B,2");
        studio.define({}, {}, "other");
        VERIFY_CONTAINS(studio.run("a,A,1", {.importName = "other"}).reason, "denied");
        if (isPostgreSql())
            return;
        server()->runAsAdministrator("GRANT CREATE TEMPORARY TABLES ON studio.* TO " + user);
        studio.define({}, R"("postProcessors": [{"type": "sql", "sql": "SELECT * FROM staged_t"}])");
        VERIFY_CONTAINS(summaryOf(studio.run("a,A,2 b,B,2")),
                        driver() == "mysql" ? "SESSION_VARIABLES_ADMIN" : "applied changed=1");
    }

    void refusesATableThatCannotRollBack() {
        const TestWorkspace studio(server());
        studio.sql(isPostgreSql() ? "CREATE MATERIALIZED VIEW t AS SELECT 'a' AS id"
                                  : "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY) ENGINE = MyISAM");
        studio.define();
        VERIFY_CONTAINS(studio.run("a,A,1").reason, isPostgreSql() ? "view" : "ENGINE = InnoDB");
    }
};

STUDIO_TEST(ServerTableTest)

} // namespace studio::tests

#include "server_table_test.moc"
