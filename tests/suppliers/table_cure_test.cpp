#include "core/run/check.h"
#include "core/target/connection.h"
#include "core/target/stager.h"
#include "core/triage/table_cures.h"
#include "tests/support/database_test.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class TableCureTest : public DatabaseTest {
    Q_OBJECT

    static std::optional<TableCure> cureOf(const TestWorkspace& home) {
        return findTableCure(*Connection(home.workspace, "target").open({}), checkImport(home.workspace, "t").files[0]);
    }

    static Result<void> apply(const TestWorkspace& home, const TableCure& cure) {
        return attempt([&] { applyTableCure(home.workspace, checkImport(home.workspace, "t"), 0, cure, {}); });
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void addsTheIndexOnceNoKeyIsThereTwice() {
        const TestWorkspace home(server());
        home.sqlEach({"CREATE TABLE t (id varchar(9), name text, qty int)",
                      "INSERT INTO t VALUES ('a', 'Ann', 1), ('a', 'Al', 2)"});
        home.define();
        const TableCure cure = cureOf(home).value();
        QVERIFY(home.run("a,Ann,1").reason.endsWith(cure.statements.join(';')));
        QVERIFY(!apply(home, cure));
        home.sql("DELETE FROM t WHERE qty = 2");
        QVERIFY(apply(home, cure));
        QVERIFY(apply(home, cure).error().cause.contains("has changed"));
        QCOMPARE(summaryOf(home.run("a,Ann,1")), "applied unchanged=1");
    }

    void changesATypeAndNothingElse() {
        const TestWorkspace home(server());
        home.sqlEach({"CREATE TABLE t (id varchar(9) PRIMARY KEY, name int NOT NULL, qty int DEFAULT 4)",
                      "CREATE UNIQUE INDEX one_qty ON t (qty)", "INSERT INTO t VALUES ('a', 7, 1)"});
        home.define();
        valueOrFail(apply(home, cureOf(home).value()));
        QVERIFY(!cureOf(home));
        QCOMPARE(summaryOf(home.run("a,7,1 b,007,2 c,,3 d,Di,1")), "applied added=1 unchanged=1 bad=2");
        home.sql("INSERT INTO t (id, name) VALUES ('e', 'Ed')");
        QCOMPARE(home.stored(), "a,7,1 b,007,2 e,Ed,4");
    }

    void aConstantInTheKeyJoinsTheTableAndItsHistory() {
        const TestWorkspace home(server());
        home.sqlEach({"CREATE TABLE t (id varchar(9) PRIMARY KEY)", "INSERT INTO t VALUES ('a')",
                      "CREATE TABLE h (id varchar(9), valid_from date, PRIMARY KEY (id, valid_from))",
                      "INSERT INTO h VALUES ('a', '2026-01-01')"});
        home.define(
            R"("key": ["shop", "id"], "history": "h", "columns": [{"name": "id"}, {"name": "shop", "value": "x"}])");
        valueOrFail(apply(home, cureOf(home).value()));

        home.sqlEach({"INSERT INTO t (id, shop) VALUES ('a', 'y')", "INSERT INTO h VALUES ('a', '2026-01-01', 'y')"});
        QCOMPARE(home.stored("t", "id, shop") + ' ' + home.stored("h", "id, shop"), "a,x a,y a,x a,y");
    }

    void aCopiedTableKeepsItsTriggersAndItsSequence() {
        if (server() != nullptr)
            QSKIP("Only SQLite copies a table to alter it.");
        const TestWorkspace home;
        home.sqlEach({("CREATE TABLE t (n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE, name INT, qty INT, twice "
                       "AS (qty * 2))"),
                      "CREATE TABLE seen (what TEXT)",
                      "CREATE TRIGGER told AFTER INSERT ON t BEGIN INSERT INTO seen VALUES (new.id); END",
                      "INSERT INTO t (n, id, name, qty) VALUES (1, 'a', 7, 1), (9, 'z', 7, 1)",
                      "DELETE FROM t WHERE n = 9"});
        home.define();
        valueOrFail(apply(home, cureOf(home).value()));
        home.run("a,7,1 b,Bea,2");
        QCOMPARE(home.stored("t", "n, id, twice") + ' ' + home.stored("seen", "what"), "1,a,2 10,b,4 a b z");
    }
};

STUDIO_TEST(TableCureTest)

} // namespace studio::tests

#include "table_cure_test.moc"
