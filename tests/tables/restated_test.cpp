#include "tests/support/database_test.h"

namespace studio::tests {

class RestatedTest : public DatabaseTest {
    Q_OBJECT

    static QString days(int first, int last, int rowsADay = 1) {
        QStringList rows;
        for (int day = first; day <= last; ++day)
            rows += QStringList(rowsADay, QString("d%1,n,%1").arg(day));
        return rows.join(' ');
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void aMistypedEndOfTheRangeIsHeld() {
        for (const QString mode : {R"("mode": "sync")", R"("mode": "replace", "key": [])"}) {
            const TestWorkspace studio(server());
            studio.define(mode + R"(, "scopeFromFile": {"range": "qty"})");
            studio.run(days(1, 200));
            const Load held = studio.run("d170,n,170 " + days(198, 200));
            VERIFY_CONTAINS(held.reason, "restates would lose 27 of 31 rows");
            // The next file would not bring its rows again.
            VERIFY_CONTAINS(studio.run(days(199, 201)).reason, "Approve or refuse it first");
            studio.sql("INSERT INTO t VALUES ('late', 'n', 169)");
            approveLoad(studio.workspace, held.id, true);
            QCOMPARE(studio.sql("SELECT count(*) FROM t"), "174");
        }
    }

    void withoutAKeyANewBadRowHoldsTheLoad() {
        const TestWorkspace studio(server());
        studio.define(R"("mode": "replace", "key": [], "scopeFromFile": {"values": ["name"]})");
        studio.run("a,x,1 b,x,2 c,y,3");
        const Load held = studio.run("a,x,1 b,x,two");
        VERIFY_CONTAINS(held.reason, "Without a key");
        studio.sql("INSERT INTO t VALUES ('late', 'x', 0)");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, held.id, true)), "applied added=1 deleted=3 bad=1");
        QCOMPARE(studio.stored(), "a,x,1 c,y,3");
    }

    void decimalsRangeByTheirValue() {
        const TestWorkspace studio(server());
        studio.define(
            R"("scopeFromFile": {"range": "qty"}, "columns": [{"name": "id"}, {"name": "qty", "type": "decimal"}])");
        studio.run("a,,-2.5 b,,-1 c,,9.5 d,,10 e,,100 f,,-1.05 g,,10.01");
        QCOMPARE(summaryOf(studio.run("b,,-1 d,,10")), "applied unchanged=2 deleted=1");
        QCOMPARE(studio.stored("t", "id"), "a b d e f g");
    }

    void undoTakesOnlyTheLoadsOwnCopies() {
        for (const bool hasId : {false, true}) {
            const TestWorkspace studio(server());
            studio.sql("CREATE TABLE t (" + (hasId ? "n " + serialKey() + ", " : "") +
                       "id TEXT, name TEXT, qty INTEGER)");
            studio.define(R"("mode": "append", "key": [])");
            studio.run(days(1, 2, 2));
            const Load load = studio.run(days(2, 3, 3));
            studio.sql("UPDATE t SET name = 'ours' WHERE qty = 3");
            VERIFY_CONTAINS(errorOf([&] { undoLoad(studio.workspace, load.id); }).cause, "changed or deleted since");
            studio.sql("UPDATE t SET name = 'n'");
            undoLoad(studio.workspace, load.id);
            QCOMPARE(studio.stored(), days(1, 2, 2));
            if (hasId)
                QCOMPARE(studio.stored("t", "n"), "1 2 3 4");
            QCOMPARE(summaryOf(studio.run(days(2, 3, 3))), "applied added=6");
        }
    }

    void undoNeverTakesSomebodyElsesRow() {
        for (const bool hasId : {false, true}) {
            const TestWorkspace studio(server());
            studio.sqlEach({"CREATE TABLE t (" + (hasId ? "n " + serialKey() + ", " : "") +
                                "id TEXT, name TEXT, qty INTEGER, note TEXT)",
                            "INSERT INTO t (id, name, qty) VALUES ('a', 'Ann', 1)"});
            studio.define(R"("mode": "append", "key": [])");
            const Load load = studio.run("a,Ann,1");
            studio.sqlEach({hasId ? "UPDATE t SET note = 'old' WHERE n = 1" : "DELETE FROM t WHERE 1 = 0",
                            "INSERT INTO t (id, name, qty, note) VALUES ('a', 'Ann', 1, 'staff')"});
            const Error error = errorOf([&] { undoLoad(studio.workspace, load.id); });
            if (hasId)
                QCOMPARE(studio.stored("t", "n, note"), "1,old 3,staff");
            else
                VERIFY_CONTAINS(error.cause, "cannot be told from others");
        }
    }

    void aRowThatTheDatabaseRefusesDeletesNothingUnseen() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER CHECK (qty > 0))");
        studio.define(R"("scopeFromFile": {"values": ["name"]})");
        studio.run("a,x,1 b,x,1 y,y,1");
        VERIFY_CONTAINS(studio.run("c,x,-1 y,y,2").reason, "that the database refused");
        QCOMPARE(studio.stored(), "a,x,1 b,x,1 y,y,1");
    }

    void aRangeOfTimesHasThoseThatOthersWrote() {
        const TestWorkspace studio(server());
        studio.sqlEach(
            {QString("CREATE TABLE t (id %1)").arg(speaksMySql() ? "DATETIME" : "TIMESTAMP"),
             "INSERT INTO t VALUES ('2027-01-02T10:00:00'), ('2027-01-02 11:00:00.000'), ('2027-01-02T11:00:01')"});
        studio.define(
            R"("mode": "replace", "key": [], "scopeFromFile": {"range": "id"}, "columns": [{"name": "id", "type": "datetime"}])");
        QCOMPARE(summaryOf(studio.run("2027-01-02T10:00,, 2027-01-02T11:00,,")), "applied added=2 deleted=2");
    }

    void undoOfAnAppendAsksBeforeItCascades() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE t (n " + serialKey() + ", id TEXT, name TEXT, qty INTEGER)",
                        "CREATE TABLE notes (n INTEGER, FOREIGN KEY (n) REFERENCES t (n) ON DELETE CASCADE)"});
        studio.define(R"("mode": "append", "key": [])");
        const Load load = studio.run("a,Ann,1");
        studio.sql("INSERT INTO notes SELECT n FROM t");
        QCOMPARE(errorOf([&] { undoLoad(studio.workspace, load.id); }).setting, "force");
        undoLoad(studio.workspace, load.id, {}, true);
        QCOMPARE(studio.stored(), "");
    }
};

STUDIO_TEST(RestatedTest)

} // namespace studio::tests

#include "restated_test.moc"
