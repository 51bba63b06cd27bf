#include "core/history/load_folder.h"
#include "core/run/check.h"
#include "core/run/guards/guards.h"
#include "tests/support/database_test.h"

namespace studio::tests {

class GuardsTest : public QObject {
    Q_OBJECT

    static std::vector<TrippedGuard> guardsTrippedBy(const TestWorkspace& studio, const Load& load) {
        History history(studio.workspace);
        const Definition definition = checkImport(studio.workspace, load.importName);
        const Connection connection(studio.workspace, definition.connection);
        const Job job;
        return trippedGuards({studio.workspace, history, definition, connection, job}, load,
                             connection.open(job).get());
    }

private slots:
    void holdsPastTheLimit_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("reason");
        const auto withFirst = [](int count, const QString& nameAndQty) {
            return numberedRows(count, nameAndQty) + ' ' + numberedRows(200).section(' ', count);
        };
        QTest::newRow("deletes at the limit") << numberedRows(160) << "" << "";
        QTest::newRow("deletes") << numberedRows(159) << "maxDeletedPercent" << "41 of 200 rows (20.5%)";
        QTest::newRow("no rows") << "" << "maxDeletedPercent" << "empty";
        QTest::newRow("bad at the limit") << withFirst(20, "n,x") << "" << "";
        QTest::newRow("bad") << withFirst(21, "n,x") << "maxBadPercent" << "21 of 200";
        QTest::newRow("blanked at the limit") << withFirst(20, ",1") << "" << "";
        QTest::newRow("blanked") << withFirst(21, ",1") << "maxBlankedPercent" << "name";
        QTest::newRow("a lost key alone") << numberedRows(200) + " ,n,1" << "" << "";
        QTest::newRow("a lost key and a delete") << numberedRows(199) + " ,n,1" << "maxLostKeys" << "readable key (1)";
    }

    void holdsPastTheLimit() {
        QFETCH(QString, rows);
        QFETCH(QString, setting);
        QFETCH(QString, reason);
        const TestWorkspace studio;
        studio.define();
        studio.run(numberedRows(200));
        const QString before = studio.stored();
        const Load load = studio.run(rows);
        QCOMPARE(nameOf(load.status), setting.isEmpty() ? "applied" : "held");
        if (setting.isEmpty())
            return;
        QCOMPARE(load.errorSetting, setting);
        VERIFY_CONTAINS(load.reason, reason);
        QCOMPARE(studio.stored(), before);
        studio.define({}, QString(R"("guards": {"%1": null})").arg(setting));
        QCOMPARE(studio.run(rows).status, LoadStatus::Applied);
        QCOMPARE(studio.statusOf(load), LoadStatus::Superseded);
    }

    void approvalComparesWithTheTableAsItIsThen() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1 b,B,2 c,C,3");
        const Load staged = studio.run("a,A,5 b,B,2 d,D,4", {.stageOnly = true});
        studio.sql("UPDATE t SET name = 'edited' WHERE id IN ('a', 'c')");
        studio.sql("INSERT INTO t VALUES ('d', 'D', 4)");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, staged.id, true)), "applied changed=1 unchanged=2 deleted=1");
        QCOMPARE(studio.stored(), "a,A,5 b,B,2 d,D,4");
        undoLoad(studio.workspace, staged.id);
        QCOMPARE(studio.stored(), "a,edited,1 b,B,2 c,edited,3 d,D,4");
    }

    void editsFromOutsideCanTripAGuardAtApproval() {
        const TestWorkspace studio;
        studio.define();
        studio.run(numberedRows(20, ",1"));
        const Load staged = studio.run(numberedRows(20, ",2"), {.stageOnly = true});
        studio.sql("UPDATE t SET name = 'typed in'");
        QCOMPARE(approveLoad(studio.workspace, staged.id, true).errorSetting, "maxBlankedPercent");
        QCOMPARE(studio.sql("SELECT count(name) FROM t"), "20");
    }

    void aFirstLoadsChangesAreNotRead() {
        const TestWorkspace studio;
        studio.define();
        const Load staged = studio.run(numberedRows(200), {.stageOnly = true});
        QVERIFY(QFile::remove(stagedFileOf(studio.workspace, staged, 0)));
        QVERIFY(guardsTrippedBy(studio, staged).empty());
    }

    void aDoubtHoldsOnlyALoadThatChangesRows() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1");
        Load same = studio.run("a,A,1", {.stageOnly = true});
        Load other = studio.run("a,A,2", {.stageOnly = true});
        same.sources[0].doubt = other.sources[0].doubt = "It is old.";
        QVERIFY(guardsTrippedBy(studio, same).empty());
        const auto tripped = guardsTrippedBy(studio, other);
        QCOMPARE(tripped.size(), 1);
        hold(other, tripped);
        QCOMPARE(other.reason, "It is old.");
        QVERIFY(!tripsAnotherGuard(Load::fromStored(other.toStored()), tripped));
    }

    void aLoadOfTheFirstReleaseNamesItsGuardsInItsReason() {
        const TestWorkspace studio;
        studio.define();
        studio.run(numberedRows(100));
        Load held = studio.run(numberedRows(50, ",1"));
        const auto tripped = guardsTrippedBy(studio, held);
        QCOMPARE(tripped.size(), 2);
        held.files[0].heldBy.reset();
        QVERIFY(!tripsAnotherGuard(held, tripped));
        held.reason = held.reason.section('\n', 0, 0);
        QVERIFY(tripsAnotherGuard(held, tripped));
    }

    void replaceMayBreakADeferredForeignKeyOnTheWay() {
        const TestWorkspace studio;
        studio.sql("CREATE TABLE t (id TEXT PRIMARY KEY, name TEXT, qty INTEGER)");
        studio.sql("CREATE TABLE child (p TEXT REFERENCES t DEFERRABLE INITIALLY DEFERRED)");
        studio.define(R"("mode": "replace", "key": [])");
        studio.run("a,A,1 b,B,2");
        studio.sql("INSERT INTO child VALUES ('b')");
        QCOMPARE(summaryOf(studio.run("a,A,3 b,B,4")), "applied added=2 deleted=2");
        VERIFY_CONTAINS(summaryOf(studio.run("a,A,5 c,C,6")), "failed data.db: FOREIGN KEY");
        QCOMPARE(studio.stored(), "a,A,3 b,B,4");
    }

    void aDroppedTableSupersedesAWaitingLoad() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1 b,B,2");
        const Load staged = studio.run("a,A,1 b,B,3", {.stageOnly = true});
        studio.sql("DROP TABLE t");
        VERIFY_CONTAINS(errorOf([&] { approveLoad(studio.workspace, staged.id, true); }).cause, "superseded");
        QCOMPARE(summaryOf(studio.run("a,A,1 b,B,3")), "applied added=2");
    }
};

STUDIO_TEST(GuardsTest)

} // namespace studio::tests

#include "guards_test.moc"
