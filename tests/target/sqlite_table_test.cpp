#include "core/base/json.h"
#include "core/target/connection.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class SqliteTableTest : public QObject {
    Q_OBJECT

private slots:
    void theWidestTableLoadsAgain() {
        const TestWorkspace studio;
        QStringList names{"id"};
        while (names.size() < 2000)
            names << 'c' + QString::number(names.size());
        QJsonArray columns;
        for (const QString& name : names)
            columns << QJsonObject{{"name", name}};
        studio.define(R"("scope": "c1 <> 'theirs'", "columns": )" + compactJson(columns));
        const auto run = [&](const QString& key, const QString& value) {
            return summaryOf(studio.runFiles(
                {names.join(',') + "\na" + (',' + value).repeated(1999) + '\n' + key + QString(",z").repeated(1999)}));
        };
        QCOMPARE(run("b", "x"), "applied added=2");
        QCOMPARE(run("c", "y"), "applied added=1 changed=1 deleted=1");
        QCOMPARE(studio.stored("t", "id, c1999"), "a,y c,z");
    }

    void anyKeepsTextOnlyInAStrictTable() {
        const TestWorkspace studio;
        studio.define();
        studio.sql("CREATE TABLE t (id ANY PRIMARY KEY, name ANY, qty ANY)");
        VERIFY_CONTAINS(studio.run("007,1.50,1").reason, "cannot hold");
        studio.sqlEach({"DROP TABLE t", "CREATE TABLE t (id ANY PRIMARY KEY, name ANY, qty ANY) STRICT"});
        QCOMPARE(summaryOf(studio.run("007,1.50,1")), "applied added=1");
        QCOMPARE(studio.stored(), "007,1.50,1");
    }

    void anEmptyValueNeverBecomesARowId() {
        const TestWorkspace studio;
        studio.sql("CREATE TABLE t (qty INTEGER PRIMARY KEY, id TEXT UNIQUE, name TEXT)");
        studio.define();
        QString rows = "a,A,";
        for (int number = 1; number <= 1000; ++number)
            rows += QString(" k%1,n,%1").arg(number);
        const Load load = studio.run(rows);
        QCOMPARE(summaryOf(load), "applied added=1000 bad=1");
        VERIFY_CONTAINS(studio.problems(load).front(), "cannot be empty");
        studio.sqlEach({"DROP TABLE t", "CREATE TABLE t (qty INT PRIMARY KEY, id TEXT UNIQUE, name TEXT)"});
        QCOMPARE(summaryOf(studio.run("a,A,")), "applied added=1");
    }

    void onlyTheDatabasesOwnSqlHasDoubleQuotedStrings() {
        const TestWorkspace studio;
        studio.sqlEach({"CREATE TABLE t (id TEXT PRIMARY KEY, name TEXT, qty INTEGER)", "CREATE TABLE log (what TEXT)",
                        R"(CREATE TRIGGER note AFTER INSERT ON t BEGIN INSERT INTO log VALUES ("added"); END)",
                        R"(CREATE VIEW old AS SELECT "seen" AS word)"});
        studio.define();
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied added=1");
        studio.define("\"scope\": " + compactJson(quoteName("nmae") + " <> 'theirs'"));
        QCOMPARE(studio.run("a,A,1").errorSetting, "scope");

        const auto stager = Connection(studio.workspace, "target").open({});
        stager->execute(R"(INSERT INTO "t" ("id") SELECT "word" FROM old)");
        QCOMPARE(studio.stored("log", "what"), "added added");
        QCOMPARE(stager->query(R"(SELECT upper("word") FROM old)")->columns(), QStringList{R"(upper("word"))"});
        VERIFY_CONTAINS(errorOf([&] { stager->query(R"(SELECT "nmae" FROM t)"); }).cause, "no such column: nmae");
        VERIFY_CONTAINS(errorOf([&] { stager->execute(R"(UPDATE t SET name = "nmae")"); }).cause, "no such column");
    }

    void aDeferredKeyThatSqlBreaksIsTheDatasFault() {
        const TestWorkspace studio;
        studio.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, boss REFERENCES t DEFERRABLE INITIALLY DEFERRED)");
        const auto stager = Connection(studio.workspace, "target").open({});
        stager->begin({});
        stager->execute("INSERT INTO t VALUES (1, 2)");
        const Error error = errorOf([&] { stager->commit(); });
        VERIFY_CONTAINS(error.cause, "FOREIGN KEY");
        QCOMPARE(error.kind, ErrorKind::Input);
    }

    void aCascadeWithinTheTableEndsSkipping() {
        const TestWorkspace studio;
        studio.sql("CREATE TABLE t (id TEXT PRIMARY KEY, qty INTEGER "
                   "UNIQUE, boss INTEGER REFERENCES t (qty) ON UPDATE CASCADE)");
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "qty", "type": "integer"}, {"name": "boss", "type": "integer"}])");
        studio.runFiles({"id,qty,boss\na,1,\nb,2,1"});
        const QString next = "id,qty,boss\na,5,\nb,2,1";
        studio.runFiles({next});
        QCOMPARE(summaryOf(studio.runFiles({next}, {.dryRun = true})), "dry-run changed=1 unchanged=1");
    }
};

STUDIO_TEST(SqliteTableTest)

} // namespace studio::tests

#include "sqlite_table_test.moc"
