#include "tests/support/database_test.h"

namespace studio::tests {

class OwnershipTest : public DatabaseTest {
    Q_OBJECT

    static QString columns(const QString& name, const QString& qty = {}) {
        return QString(R"("columns": [{"name": "id"}, {"name": "name" %1}, {"name": "qty", "type": "integer" %2}])")
            .arg(name, qty);
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void updateNeedsItsTableAndNeverAdds() {
        const TestWorkspace studio(server());
        studio.define(R"("mode": "update", "scope": "qty < 50")");
        VERIFY_CONTAINS(studio.run("a,Ann,1").reason, "only changes rows");
        studio.sqlEach({"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER)",
                        "INSERT INTO t VALUES ('a', 'Ann', 1), ('b', 'Bolt', 2), ('o', 'Out', 99)"});
        const Load load = studio.run("a,Ann,5 o,Out,3 z,Zip,9");
        QCOMPARE(summaryOf(load), "applied changed=1 bad=2");
        VERIFY_CONTAINS(studio.problems(load).last(), "no row with this key");

        // One row comes and another goes, so the count does not give it away.
        studio.sql("UPDATE t SET id = 'z' WHERE id = 'b'");
        QCOMPARE(summaryOf(studio.run("a,Ann,5 b,Bolt,3 z,Zip,9")), "applied changed=1 unchanged=1 bad=1");
        const Load staged = studio.run("a,Ann,6 z,Zip,10", {.stageOnly = true});
        studio.sql("DELETE FROM t WHERE id = 'a'");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, staged.id, true)), "applied changed=1 bad=1");
        QCOMPARE(studio.stored(), "o,Out,99 z,Zip,10");
    }

    void editsOfKeptColumnsOutliveApprovalAndUndo() {
        const TestWorkspace studio(server());
        studio.define(columns(R"(, "onUpdate": "keepIfEmpty")"));
        studio.run("a,Ann,1 b,Bolt,2");
        const Load staged = studio.run("a,,5 b,New,6", {.stageOnly = true});
        studio.sql("UPDATE t SET name = 'Ours' WHERE id = 'a'");
        approveLoad(studio.workspace, staged.id, true);
        QCOMPARE(studio.stored(), "a,Ours,5 b,New,6");
        studio.sql("UPDATE t SET name = 'Later'");
        VERIFY_CONTAINS(errorOf([&] { undoLoad(studio.workspace, staged.id); }).cause, "\"b\" has changed");
        studio.sql("UPDATE t SET name = 'New' WHERE id = 'b'");
        undoLoad(studio.workspace, staged.id);
        QCOMPARE(studio.stored(), "a,Later,1 b,Bolt,2");

        studio.define(columns(R"(, "onUpdate": "keep")"));
        const Load load = studio.run("a,Theirs,7 b,Bolt,2 c,Cog,3");
        studio.sql("UPDATE t SET name = 'Staff'");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored(), "a,Staff,1 b,Staff,2");
    }

    void aKeptValueIsNotRespelled() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, qty INTEGER)",
                        "INSERT INTO t VALUES ('a', '[1.50,2]', 1)"});
        studio.define(columns(R"(, "type": "json", "onUpdate": "keep")"));
        const Load load = studio.run("a,[],2");
        QCOMPARE(studio.stored(), "a,[1.50,2],2");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored(), "a,[1.50,2],1");
    }

    void aConstantIsNotFoldedByACollation() {
        const TestWorkspace studio(server());
        studio.sql(QString("CREATE TABLE t (who VARCHAR(9) %1, id VARCHAR(9), PRIMARY KEY (who, id))")
                       .arg(driver() == "sqlite" ? "COLLATE NOCASE" : ""));
        for (const QString who : {"Muller", "MULLER", "Müller"}) {
            studio.define(
                QString(
                    R"("table": "t", "key": ["who", "id"], "columns": [{"name": "who", "value": "%1"}, {"name": "id"}])")
                    .arg(who));
            QCOMPARE(summaryOf(studio.run(who.toUtf8().toHex().left(8) + ",n,1")), "applied added=1");
        }
    }

    void rowsWithTheirOwnIdGoFirst() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (qty " + serialKey() + ", id VARCHAR(9) UNIQUE, name VARCHAR(9) DEFAULT 'new')");
        const QString defaulted = R"(, "onEmpty": "tableDefault")";
        studio.define(columns(defaulted, defaulted) + R"(, "scope": "name = 'new'")");
        QCOMPARE(summaryOf(studio.run("a,, b,,1")), "applied added=2");
        QCOMPARE(studio.stored(), "a,new,2 b,new,1");
    }

    void anEmptyValueGetsTheTablesDefault() {
        for (const QString mode : {"sync", "append"}) {
            const TestWorkspace studio(server());
            studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9) NOT NULL DEFAULT 'none', qty "
                       "INTEGER DEFAULT 7)");
            studio.define(columns(R"(, "onEmpty": "tableDefault")", R"(, "onEmpty": "tableDefault")") +
                          (mode == "sync" ? "" : R"(, "mode": "append", "key": [])"));
            const Load load = studio.run("a,,1 b,Bolt, c,, d,Dot,4");
            QCOMPARE(studio.stored(), "a,none,1 b,Bolt,7 c,none,7 d,Dot,4");
            const Load again = studio.run("a,,1 b,Bolt, c,, d,Dot,4", {.full = true});
            QCOMPARE(summaryOf(again), "applied unchanged=4");
            undoLoad(studio.workspace, again.id);
            undoLoad(studio.workspace, load.id);
            QCOMPARE(studio.stored(), "");
        }
    }

    void stampsHaveTheLoadsTime() {
        const TestWorkspace studio(server());
        studio.define(R"("stamps": {"addedAt": "made", "changedAt": "touched"})");
        const auto on = [](int day) {
            return Job{.now = [day] { return QDateTime({2027, 1, day}, {8, 0}, Qt::UTC); }};
        };
        studio.run("a,Ann,1 b,Bolt,2", {}, on(1));
        QCOMPARE(summaryOf(studio.run("a,Ann,1 b,Bolt,3", {.full = true}, on(2))), "applied changed=1 unchanged=1");
        QCOMPARE(studio.sql("SELECT id FROM t WHERE made = '2027-01-01 08:00:00'"), "a b");
        QCOMPARE(studio.sql("SELECT id FROM t WHERE touched = '2027-01-02 08:00:00'"), "b");
    }

    void saysWhatItWouldCreateAndMayBeForbiddenTo() {
        const TestWorkspace studio(server());
        studio.define(R"("history": "old")");
        VERIFY_CONTAINS(studio.run("a,Ann,1", {.dryRun = true}).files[0].creates.join(' '), "valid_from");
        studio.define({}, R"("alterTables": false)");
        VERIFY_CONTAINS(studio.run("a,Ann,1").reason, "There is no table \"t\"");
        studio.sql("CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name TEXT, stock INTEGER)");
        VERIFY_CONTAINS(studio.run("a,Ann,1").reason, "lacks \"qty\"");
        QCOMPARE(studio.columnsOf("t").size(), 3);
    }

    void suppliersOfOneTableDisturbOnlyThoseThatCanShareARow() {
        const TestWorkspace studio(server());
        const QString file =
            R"("table": "t", "key": ["who", "id"], "columns": [{"name": "who" %1}, {"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}])";
        for (const QString name : {"acme", "nova"})
            studio.define(file.arg(R"(, "value": "%1")").arg(name), {}, name);
        studio.define(file.arg(R"(, "from": "name")") + R"(, "mode": "upsert")", {}, "all");
        studio.run(numberedRows(30), {.importName = "acme"});
        QCOMPARE(summaryOf(studio.run(numberedRows(30) + " ,Nobody,1", {.importName = "nova"})),
                 "applied added=30 bad=1");
        const Load waiting = studio.run(numberedRows(2), {.importName = "acme"});
        QCOMPARE(waiting.errorSetting, "maxDeletedPercent");
        QVERIFY(!waiting.reason.contains("nova"));
        const Load whole = studio.run("x,acme,1", {.importName = "all", .stageOnly = true});
        QVERIFY(studio.run(numberedRows(31), {.importName = "nova"}).incremental);
        QCOMPARE(studio.statusOf(waiting), LoadStatus::Held);
        QCOMPARE(studio.statusOf(whole), LoadStatus::Superseded);
        refuseLoad(studio.workspace, whole.id);
        studio.run("k1,nova,9", {.importName = "all"});
        QCOMPARE(studio.statusOf(waiting), LoadStatus::Superseded);
        QCOMPARE(summaryOf(studio.run(numberedRows(31), {.importName = "nova"})), "applied changed=1 unchanged=30");
    }

    void aPartialIndexServesWhereTheScopeImpliesIt() {
        if (speaksMySql())
            QSKIP("It has no partial index.");
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE t (id TEXT, name TEXT, qty INTEGER, gone TIMESTAMP)",
                        "CREATE UNIQUE INDEX live ON t (id) WHERE gone IS NULL AND name = 'x'",
                        "INSERT INTO t VALUES ('a', 'x', 0, '2020-01-01 00:00:00'), ('a', 'y', 0, NULL)"});
        studio.define(R"("markDeleted": "gone")");
        VERIFY_CONTAINS(studio.run("a,x,1").reason, "no unique index");
        studio.define(R"("markDeleted": "gone", "scope": "name = 'x'")");
        const Job sameSecond{.now = [] { return QDateTime({2027, 1, 1}, {8, 0}, Qt::UTC); }};
        const auto rows = [&] { return studio.stored("t", "id, name, qty, CASE WHEN gone IS NULL THEN 0 ELSE 1 END"); };
        QCOMPARE(summaryOf(studio.run("a,x,1 b,x,2 c,x,3 d,z,4", {}, sameSecond)), "applied added=3 bad=1");
        QStringList states;
        QList<qint64> loads;
        for (const char* file : {"a,x,5 c,x,3", "a,x,5 b,x,6", "a,x,5"}) {
            states << rows();
            loads << studio.run(file, {}, sameSecond).id;
        }
        QCOMPARE(rows(), "a,x,0,1 a,x,5,0 a,y,0,0 b,x,2,1 b,x,6,1 c,x,3,1");
        while (!loads.isEmpty()) {
            undoLoad(studio.workspace, loads.takeLast());
            QCOMPARE(rows(), states.takeLast());
        }
    }

    void theApplicationsNextIdIsFree() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE t (id " +
                   (driver() == "postgresql" ? "INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY" : serialKey()) +
                   ", name TEXT)");
        studio.define(R"("mode": "upsert", "columns": [{"name": "id", "type": "integer"}, {"name": "name"}])");
        studio.run("1,Ann, 7,Bolt,");
        studio.sql("INSERT INTO t (name) VALUES ('Ours')");
        studio.run("2,Cog,");
        studio.sql("INSERT INTO t (name) VALUES ('More')");
        QCOMPARE(studio.stored("t", "id, name"), "1,Ann 2,Cog 7,Bolt 8,Ours 9,More");
    }
};

STUDIO_TEST(OwnershipTest)

} // namespace studio::tests

#include "ownership_test.moc"
