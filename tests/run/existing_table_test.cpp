#include "tests/support/database_test.h"

#include <random>

namespace studio::tests {

class ExistingTableTest : public DatabaseTest {
    Q_OBJECT

    static void createTable(const TestWorkspace& studio, const QString& more) {
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9), qty INTEGER, " + more + ')');
    }

    static void defineParentAndChild(const TestWorkspace& studio, const QString& reference) {
        studio.sql("CREATE TABLE parent (id VARCHAR(9) PRIMARY KEY)");
        studio.sql(
            "CREATE TABLE child (id VARCHAR(9) PRIMARY KEY, p VARCHAR(9), FOREIGN KEY (p) REFERENCES parent (id) " +
            reference + ')');
        studio.define({}, R"("files": [{"table": "parent", "key": ["id"], "columns": [{"name": "id"}]},)"
                          R"({"table": "child", "key": ["id"], "columns": [{"name": "id"}, {"name": "p"}]}])");
    }

    // Rows whose name is the id of the row before them, in a chain that has nothing to do with the order of the ids.
    static QString shuffledChain(int length) {
        std::vector<int> ids(size_t(length), 0);
        std::iota(ids.begin(), ids.end(), 0);
        std::ranges::shuffle(ids, std::mt19937(1));
        QStringList rows;
        for (size_t link = 0; link < ids.size(); ++link)
            rows << QString("k%1,%2,1").arg(ids[link]).arg(link == 0 ? "" : 'k' + QString::number(ids[link - 1]));
        return rows.join(' ');
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void saysWhatToChange_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("advice");
        QTest::newRow("no index") << "CREATE TABLE t (id VARCHAR(9), qty INTEGER)" << "CREATE UNIQUE INDEX";
        QTest::newRow("a wider index") << "CREATE TABLE t (id VARCHAR(9), qty INTEGER, UNIQUE (id, qty))"
                                       << "unique index";
        QTest::newRow("text in a number") << "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name INTEGER)" << "name";
        QTest::newRow("a number in text") << "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, qty TEXT)" << "qty";
        QTest::newRow("a view") << "CREATE VIEW t AS SELECT 'a' AS id" << "view";
        QTest::newRow("computed")
            << "CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, qty INTEGER GENERATED ALWAYS AS (1) STORED)" << "computes";
    }

    void saysWhatToChange() {
        QFETCH(QString, statement);
        QFETCH(QString, advice);
        const TestWorkspace studio(server());
        studio.sql(statement);
        studio.define();
        const Load load = studio.run("a,A,1");
        QCOMPARE(load.status, LoadStatus::Failed);
        VERIFY_CONTAINS(load.reason, advice);
    }

    void refusedRowsAreBadUntilMended() {
        const TestWorkspace studio(server());
        createTable(studio, "CONSTRAINT small CHECK (qty < 10)");
        studio.define(R"("warningTests": [{"expression": "qty < 9"}])");
        studio.run("old,O,1");
        const QString rows = "old,O,50 " + numberedRows(3000) + " new,N,60";
        const Load load = studio.run(rows);
        QCOMPARE(summaryOf(load), "applied added=3000 bad=2");
        VERIFY_CONTAINS(studio.problems(load).back(), "3003: The database refused");
        VERIFY_CONTAINS(studio.problems(load).front(), "small");
        QCOMPARE(studio.problems(load, "warn_rows"), QStringList());
        QCOMPARE(studio.sql("SELECT qty FROM t WHERE name <> 'n'"), "1");
        QCOMPARE(summaryOf(studio.run(rows)), "applied unchanged=3000 bad=2");
    }

    void manyRefusalsHoldTheLoad() {
        const TestWorkspace studio(server());
        createTable(studio, "CHECK (qty < 10)");
        studio.define();
        const Load held = studio.run("a,A,1 " + numberedRows(11, "n,50"));
        QCOMPARE(summaryOf(held), "held added=1 bad=11");
        QCOMPARE(studio.stored(), "");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, held.id, true)), "applied added=1 bad=11");
        QCOMPARE(studio.stored(), "a,A,1");
    }

    void wholesaleRefusalsStopTheWrites_data() {
        QTest::addColumn<QString>("constraint");
        QTest::newRow("check") << "CHECK (qty < 10)";
        QTest::newRow("unique") << "UNIQUE (qty)";
        QTest::newRow("foreign key") << "FOREIGN KEY (qty) REFERENCES sizes (qty)";
    }

    void wholesaleRefusalsStopTheWrites() {
        QFETCH(QString, constraint);
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE sizes (qty INTEGER PRIMARY KEY)");
        studio.sql("INSERT INTO sizes VALUES (1)");
        createTable(studio, constraint);
        studio.define(R"("mode": "upsert")");
        if (constraint.startsWith("UNIQUE"))
            studio.run("old,O,50");
        const QString rows = numberedRows(700, "n,50") + " z,Z,1";
        const Load held = studio.run(rows);
        QCOMPARE(summaryOf(held), "held added=201 bad=500");
        VERIFY_CONTAINS(held.reason, "500 of 701");
        VERIFY_CONTAINS(held.reason, "(201) were not tried");
        const Load approved = approveLoad(studio.workspace, held.id, true);
        QCOMPARE(summaryOf(approved), "applied added=1 bad=700");
        QCOMPARE(studio.problems(approved).size(), 700);
        QCOMPARE(summaryOf(studio.run(rows + " y,Y,50")), "applied unchanged=1 bad=701");
    }

    void refusalsThatTheDeletesCureHoldNothing() {
        const TestWorkspace studio(server());
        createTable(studio, "UNIQUE (qty)");
        studio.define({}, R"("guards": {"maxDeletedPercent": null})");
        QStringList rows;
        for (int number = 0; number < 30; ++number)
            rows << QString("old%1,n,%1").arg(number);
        studio.run(rows.join(' '));
        QCOMPARE(summaryOf(studio.run(rows.join(' ').replace("old", "new"))), "applied added=30 deleted=30");
    }

    void aShuffledChainIsAddedDeletedAndRestored() {
        const TestWorkspace studio(server());
        createTable(studio, "FOREIGN KEY (name) REFERENCES t (id)");
        studio.define({}, R"("guards": {"maxDeletedPercent": null})");
        const Load first = studio.run(shuffledChain(300));
        QCOMPARE(summaryOf(first), "applied added=300");
        const QString whole = studio.stored();
        const Load second = studio.run("a,,1");
        QCOMPARE(summaryOf(second), "applied added=1 deleted=300");
        undoLoad(studio.workspace, second.id);
        QCOMPARE(studio.stored(), whole);
        undoLoad(studio.workspace, first.id);
        QCOMPARE(studio.stored(), "");

        studio.define(R"("mode": "replace", "key": [])");
        studio.run(shuffledChain(300));
        QCOMPARE(summaryOf(studio.run(shuffledChain(290))), "applied added=290 deleted=300");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), "290");
    }

    void undoSaysWhatItWouldCascadeInto() {
        const TestWorkspace studio(server());
        defineParentAndChild(studio, "ON DELETE CASCADE");
        const Load load = studio.runFiles({"id\na\nb", "id,p\n1,a\n2,b"});
        studio.sql("INSERT INTO child VALUES ('3', 'a'), ('4', 'b'), ('5', 'b')");
        const Error error = errorOf([&] { undoLoad(studio.workspace, load.id); });
        VERIFY_CONTAINS(error.cause, "3 in ");
        VERIFY_CONTAINS(error.cause, "child");
        QCOMPARE(error.setting, "force");
        QCOMPARE(error.kind, ErrorKind::Input);
        QCOMPARE(studio.stored("child", "id"), "1 2 3 4 5");
        studio.sql("DELETE FROM child WHERE id > '2'");
        QCOMPARE(undoLoad(studio.workspace, load.id).status, LoadStatus::Undone);
    }

    void uniqueValuesMoveAlongAChain() {
        const TestWorkspace studio(server());
        createTable(studio, "UNIQUE (qty)");
        studio.define();
        studio.run("a,A,1 b,B,2 c,C,3 d,D,4");
        const Load load = studio.run("a,A,2 b,B,3 c,C,4 e,E,1");
        QCOMPARE(summaryOf(load), "applied added=1 changed=3 deleted=1");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored(), "a,A,1 b,B,2 c,C,3 d,D,4");
    }

    void foreignKeysAreEnforced_data() {
        QTest::addColumn<bool>("isDeferred");
        QTest::newRow("at once") << false;
        QTest::newRow("deferred, where the database can") << true;
    }

    void foreignKeysAreEnforced() {
        QFETCH(bool, isDeferred);
        const TestWorkspace studio(server());
        defineParentAndChild(studio, isDeferred && !speaksMySql() ? "DEFERRABLE INITIALLY DEFERRED" : "");
        QCOMPARE(summaryOf(studio.runFiles({"id\na\nb", "id,p\n1,a\n2,b\n3,nobody"})), "applied added=4 bad=1");
        const Load refused = studio.runFiles({"id\na\nc", "id,p\n1,a\n2,b"});
        VERIFY_CONTAINS(summaryOf(refused), "failed parent: The database refuses to delete");
        QCOMPARE(studio.stored("parent", "id"), "a b");
        const Load load = studio.runFiles({"id\na\nc", "id,p\n1,c"});
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 unchanged=1 deleted=2");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored("child", "id, p"), "1,a 2,b");
    }

    void aCascadeIsNoticedByTheNextRun() {
        const TestWorkspace studio(server());
        defineParentAndChild(studio, "ON DELETE SET NULL");
        studio.runFiles({"id\na\nb", "id,p\n1,a\n2,b"});
        studio.runFiles({"id\na", "id,p\n1,a\n2,b"});
        QCOMPARE(studio.stored("child", "id, p"), "1,a 2,");
        QCOMPARE(summaryOf(studio.runFiles({"id\na\nb", "id,p\n1,a\n2,b"})), "applied added=1 changed=1 unchanged=2");
    }

    void scopeBoundsDeletesAndReplace() {
        const TestWorkspace studio(server());
        createTable(studio, "note VARCHAR(9)");
        studio.sql("INSERT INTO t VALUES ('x', 'theirs', 1, NULL), ('y', NULL, 1, NULL), ('z', 'ours', 1, NULL)");
        studio.define(R"("scope": "name = 'ours' -- a comment")");
        QCOMPARE(summaryOf(studio.run("a,ours,1")), "applied added=1 deleted=1");
        QCOMPARE(summaryOf(studio.run("a,ours,1 x,ours,2")), "applied changed=1 unchanged=1 warned=1");
        studio.define(R"("scope": "name = 'ours'", "mode": "replace", "key": [])");
        QCOMPARE(summaryOf(studio.run("b,ours,1")), "applied added=1 deleted=2");
        QCOMPARE(studio.stored(), "b,ours,1 y,,1");
        studio.define(R"("scope": "nothing = 1")");
        QCOMPARE(studio.run("b,ours,1").errorSetting, "scope");
    }

    void undoRestoresOtherColumnsAndSparesLaterEdits() {
        const TestWorkspace studio(server());
        createTable(studio, "note VARCHAR(9) DEFAULT 'none'");
        studio.define();
        studio.run("a,A,1 b,B,2");
        studio.sql("UPDATE t SET note = 'ours'");
        const Load load = studio.run("a,A,5 c,C,3");
        studio.sql("UPDATE t SET qty = 6 WHERE id = 'a'");
        VERIFY_CONTAINS(errorOf([&] { undoLoad(studio.workspace, load.id); }).cause, "has changed since");
        QCOMPARE(studio.stored("t", "*"), "a,A,6,ours c,C,3,none");
        studio.sql("UPDATE t SET qty = 5, note = 'later' WHERE id = 'a'");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored("t", "*"), "a,A,1,later b,B,2,ours");
    }

    void aDroppedTableOrColumnIsRefilled() {
        const TestWorkspace studio(server());
        studio.define();
        studio.run("a,A,1");
        studio.sql("ALTER TABLE t DROP COLUMN qty");
        const Job failing{.reach = [](const char* step) {
            if (step == QByteArray("commit"))
                fail(ErrorKind::Environment, {}, "A fault.");
        }};
        QCOMPARE(studio.run("a,A,1", {}, failing).status, LoadStatus::Failed);
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied changed=1");
        studio.sql("DROP TABLE t");
        studio.define(R"("mode": "append", "key": [])");
        studio.run("a,A,1");
        studio.sql("DROP TABLE t");
        QCOMPARE(studio.run("a,A,1", {}, failing).status, LoadStatus::Failed);
        QCOMPARE(summaryOf(studio.run("a,A,1")), "applied added=1");
    }
};

STUDIO_TEST(ExistingTableTest)

} // namespace studio::tests

#include "existing_table_test.moc"
