#include "core/query/found_rows.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/imports/restoring.h"
#include "core/target/connection.h"
#include "core/triage/key_history.h"
#include "core/triage/new_supplier.h"
#include "core/triage/table_cures.h"
#include "tests/support/database_test.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

namespace {

Result<void> addNamedSupplier(const Workspace& workspace, const QString& name, const Job& job = {}) {
    const SupplierRequest request{"t", "O'Acme", name, workspace.path("sample.csv")};
    return attempt([&] { addSupplier(workspace, request, planSupplier(workspace, request), job); });
}

const Victim supplierVictim("supplier", [](const QStringList& arguments, const Job& job) {
    addNamedSupplier(Workspace(arguments[0]), "Bolt", job);
});

} // namespace

class NewSupplierTest : public DatabaseTest {
    Q_OBJECT

    static QString add(const TestWorkspace& home, const QString& name = "Bolt") {
        home.folder.write("sample.csv", "ID;Name;Qty\na;Axe;7\n");
        const Result<void> added = addNamedSupplier(home.workspace, name);
        return added ? QString() : added.error().message();
    }

    static QString loadBolt(const TestWorkspace& home, const QString& rows) {
        return summaryOf(home.runFiles({"ID;Name;Qty\n" + rows}, {.importName = "t_bolt"}));
    }

    static QString offers(const TestWorkspace& home) { return home.stored("t", "supplier, id, qty"); }

private slots:
    void initTestCase_data() { addDrivers(); }

    void carriesTheFirstImportOver() {
        const TestWorkspace home(server());
        home.define(R"("litmusTests": [{"expression": "qty > 0"}, {"expression": "raw.name <> 'x'"}])");
        home.run("a,Ann,1 b,Bea,2");
        const Load before = home.run("a,Ann,3 b,Bea,2");
        QCOMPARE(add(home), "");
        QCOMPARE(offers(home), "O'Acme,a,3 O'Acme,b,2");
        const auto undone = attempt([&] { undoLoad(home.workspace, before.id); });
        QVERIFY(!undone && undone.error().cause.contains("got another column"));

        QCOMPARE(loadBolt(home, "a;x;7\nc;Cog;0"), "applied added=1 bad=1");
        QCOMPARE(summaryOf(home.run("a,Ann,3 b,Bea,2")), "applied unchanged=2");
        const Load later = home.run("a,Ann,4");
        QCOMPARE(offers(home), "Bolt,a,7 O'Acme,a,4");
        QCOMPARE(listLoads(home.workspace, "t").size(), 4);
        for (const char* key : {"a", "a, O'Acme"})
            QCOMPARE(FoundRows(keyHistory(home.workspace, "t", key, {}), {}, {}).count(), 3);
        undoLoad(home.workspace, later.id);
        QCOMPARE(offers(home), "Bolt,a,7 O'Acme,a,3 O'Acme,b,2");
    }

    void aThirdSupplierOnlyGetsAnImport() {
        const TestWorkspace home(server());
        home.define();
        home.run("a,Ann,1");
        QCOMPARE(add(home), "");
        QVERIFY(add(home, "bolt").contains("loads the supplier"));
        const SupplierPlan plan = planSupplier(home.workspace, {"t_bolt", {}, "Cog", home.folder.path("sample.csv")});
        QVERIFY(plan.statements.isEmpty() && plan.subPlan.isEmpty());
        QCOMPARE(add(home, "Cog"), "");
        home.run("a,Ann,5", {.importName = "t"});
        home.runFiles({"ID;Name;Qty\na;Axe;9"}, {.importName = "t_cog"});
        QCOMPARE(offers(home), "Cog,a,9 O'Acme,a,5");
        QCOMPARE(home.workspace.subPlanNames(), QStringList{"t"});
    }

    void carriesTheHistoryTableOver() {
        const TestWorkspace home(server());
        home.define(R"("history": "versions")");
        home.run("a,Ann,1");
        home.run("a,Ann,2");
        QCOMPARE(add(home), "");
        QCOMPARE(loadBolt(home, "a;Axe;7"), "applied added=1");
        QCOMPARE(summaryOf(home.run("a,Ann,3")), "applied changed=1");
        QCOMPARE(home.stored("versions", "supplier, qty"), "Bolt,7 O'Acme,1 O'Acme,2 O'Acme,3");
        QCOMPARE(home.sql("SELECT supplier, qty FROM versions WHERE valid_to IS NULL"), "Bolt,7 O'Acme,3");
    }

    void keepsTheRestOfATable_data() {
        QTest::addColumn<QStringList>("statements");
        const QString start = "CREATE TABLE t (n int PRIMARY KEY DEFAULT 1, name text, qty int CHECK (qty < 100), ";
        QTest::newRow("unique column") << QStringList{start + "id varchar(20) UNIQUE -- the key\n)"};
        QTest::newRow("constraint") << QStringList{start + "id varchar(20), CONSTRAINT one_id UNIQUE (id))"};
        QTest::newRow("index") << QStringList{start + "id varchar(20))", "CREATE UNIQUE INDEX one_id ON t (id)"};
    }

    void keepsTheRestOfATable() {
        QFETCH(QStringList, statements);
        const TestWorkspace home(server());
        home.sqlEach(statements +
                     QStringList{"CREATE VIEW seen AS SELECT id FROM t",
                                 "CREATE TABLE notes (n int, FOREIGN KEY (n) REFERENCES t (n) ON DELETE CASCADE)"});
        home.define();
        home.run("a,Ann,1");
        home.sqlEach({"UPDATE t SET n = 5", "INSERT INTO notes VALUES (5)"});
        QCOMPARE(add(home), "");
        QVERIFY(!attempt([&] { home.sql("UPDATE t SET qty = 100"); }));
        QCOMPARE(loadBolt(home, "a;Axe;7"), "applied added=1");
        QCOMPARE(home.stored("t", "n, supplier") + ' ' + home.stored("notes", "n") + ' ' + home.stored("seen", "id"),
                 "1,Bolt 5,O'Acme 5 a a");
    }

    void refusesWhatItWouldBreak() {
        const TestWorkspace home(server());
        home.sql("CREATE TABLE t (id varchar(20) PRIMARY KEY, name text, qty int)");
        home.define();
        const QJsonObject written = home.workspace.readImport("t");
        const Load staged = home.run("a,Ann,1", {.stageOnly = true});
        QVERIFY(add(home).contains("waits for a decision"));
        approveLoad(home.workspace, staged.id, true);
        QVERIFY(add(home, "o'acme").contains("different names"));
        home.sql("CREATE TABLE notes (id varchar(20), FOREIGN KEY (id) REFERENCES t (id))");
        QVERIFY(add(home).contains("A foreign key"));
        home.sqlEach({"DROP TABLE notes", "ALTER TABLE t ADD COLUMN supplier text"});
        QVERIFY(add(home).contains("There is a column"));
        home.define(R"("table": "t")", {}, "other");
        QVERIFY(add(home).contains("\"other\" loads the table"));
        QCOMPARE(home.workspace.readImport("t"), written);
        QCOMPARE(home.workspace.subPlanNames(), QStringList());
    }

    void losesNothingAtAnyStep_data() {
        QTest::addColumn<bool>("kills");
        QTest::newRow("fail") << false;
        QTest::newRow("kill") << true;
    }

    void losesNothingAtAnyStep() {
        QFETCH(bool, kills);
        for (int step = 0;; ++step) {
            const TestWorkspace home(server());
            home.define();
            home.run("a,Ann,1 b,Bea,2");
            home.folder.write("sample.csv", "ID;Name;Qty\na;Axe;7\n");
            const QStringList folder{home.folder.path()};
            if (!(kills ? supplierVictim.kill(folder, step) : supplierVictim.fail(folder, step))) {
                QVERIFY(step > 3);
                return;
            }
            const QString between = summaryOf(home.run("a,Ann,1 b,Bea,2"));
            QVERIFY2(between == "applied unchanged=2" || (kills && between.contains("no unique index")),
                     qPrintable(between));
            QCOMPARE(add(home), "");
            QCOMPARE(loadBolt(home, "a;Axe;7"), "applied added=1");
            QCOMPARE(summaryOf(home.run("a,Ann,1 b,Bea,2")), "applied unchanged=2");
            QCOMPARE(offers(home), "Bolt,a,7 O'Acme,a,1 O'Acme,b,2");
            QCOMPARE(home.workspace.subPlanNames(), QStringList{"t"});
        }
    }

    void noWayBackDeletesTheOtherSuppliersRows() {
        const TestWorkspace home(server());
        home.define();
        home.run("a,Ann,1");
        const QJsonObject alone = home.workspace.readImport("t");
        QCOMPARE(add(home), "");
        loadBolt(home, "b;Axe;7");
        const QJsonObject shared = home.workspace.readImport("t");
        History history(home.workspace);
        const QString first = keptVersions(home.workspace, history, "t").front().hash;
        VERIFY_CONTAINS(errorOf([&] { restoreVersion(home.workspace, "t", first); }).cause, "t_bolt");
        QCOMPARE(home.workspace.readImport("t"), shared);

        const Definition narrow = checkDefinition(home.workspace, alone);
        const auto cure = findTableCure(*Connection(home.workspace, narrow.connection).open({}), narrow.files.front());
        VERIFY_CONTAINS(errorOf([&] { applyTableCure(home.workspace, narrow, 0, cure.value(), {}); }).cause, "t_bolt");
    }
};

STUDIO_TEST(NewSupplierTest)

} // namespace studio::tests

#include "new_supplier_test.moc"
