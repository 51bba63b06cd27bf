#include "tests/support/database_test.h"

namespace studio::tests {

class ScopeTest : public DatabaseTest {
    Q_OBJECT

    static constexpr auto replacing = R"("mode": "replace", "key": [], )";

    // Only the table knows `twice`, so a scope on it cannot be foreseen.
    static void createComputingTable(const TestWorkspace& studio, const QString& key) {
        studio.sql("CREATE TABLE t (id VARCHAR(9) " + key +
                   ", name VARCHAR(9), qty INTEGER, twice INTEGER GENERATED ALWAYS AS (qty * 2) STORED)");
    }

    static QString novaRows(int count) { return numberedRows(count, "nova,1").replace('k', 'n'); }

private slots:
    void initTestCase_data() { addDrivers(); }

    void aRowOutsideIsBadInReplace() {
        const TestWorkspace studio(server());
        studio.define(replacing + QString(R"("scope": "t.qty >= 5 AND name <> 'x'")"));
        const QString rows = "a,A,1 b,B,7 c,C, d,x,9";
        QCOMPARE(summaryOf(studio.run(rows, {.dryRun = true})), "dry-run added=1 bad=3");
        QCOMPARE(summaryOf(studio.run(rows)), "applied added=1 bad=3");
        const Load staged = studio.run(rows, {.stageOnly = true});
        QCOMPARE(summaryOf(staged), "staged added=1 deleted=1 bad=3");
        VERIFY_CONTAINS(studio.problems(staged).front(), "2: The row does not meet the \"scope\"");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, staged.id, true)), "applied added=1 deleted=1 bad=3");
        QCOMPARE(studio.stored(), "b,B,7");
    }

    void manyDifferentValuesAreAllJudged() {
        const TestWorkspace studio(server());
        studio.define(replacing + QString(R"("scope": "id <> 'k1' AND id <> 'k999'")"));
        QCOMPARE(summaryOf(studio.run(numberedRows(9000))), "applied added=8998 bad=2");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), "8998");
    }

    void aRowThatProvesToBeOutsideIsTakenBack() {
        const TestWorkspace studio(server());
        createComputingTable(studio, {});
        studio.define(replacing + QString(R"("scope": "twice >= 10")"));
        const QString rows = "a,A,1 a,A,1 b,B,7 b,B,7";
        QCOMPARE(summaryOf(studio.run(rows, {.dryRun = true})), "dry-run added=4");
        QCOMPARE(summaryOf(studio.run(rows)), "applied added=2 bad=2");
        QCOMPARE(summaryOf(studio.run(rows)), "applied added=2 deleted=2 bad=2");
        QCOMPARE(studio.stored(), "b,B,7 b,B,7");
        QCOMPARE(summaryOf(studio.run("c,C,1")), "held deleted=2 bad=1");
    }

    void aRowOutsideIsWarnedOfInEveryLoad_data() {
        QTest::addColumn<QString>("scope");
        QTest::newRow("foreseen") << "qty >= 5";
        QTest::newRow("found once written") << "twice >= 10";
    }

    void aRowOutsideIsWarnedOfInEveryLoad() {
        QFETCH(QString, scope);
        const TestWorkspace studio(server());
        createComputingTable(studio, "PRIMARY KEY");
        studio.define(QString(R"("warningTests": [{"expression": "qty > 1"}], "scope": "%1")").arg(scope));
        const QString rows = "a,A,1 b,B,2 c,C,7";
        const Load first = studio.run(rows);
        QCOMPARE(summaryOf(first), "applied added=3 warned=2");
        QCOMPARE(studio.problems(first, "warn_rows").size(), 3);
        const Load again = studio.run(rows);
        QCOMPARE(summaryOf(again), "applied unchanged=3 warned=2");
        QVERIFY(again.incremental);
        QCOMPARE(studio.problems(again, "warn_rows"), studio.problems(first, "warn_rows"));

        // One row enters the scope as another leaves it.
        const Load swapped = studio.run("b,B,8 c,C,2");
        QCOMPARE(summaryOf(swapped), "applied changed=2 warned=2");
        QCOMPARE(summaryOf(studio.run("b,B,8 c,C,2")), "applied unchanged=2 warned=1");
        QCOMPARE(studio.stored(), "a,A,1 b,B,8 c,C,2");

        const Load emptying = studio.run("b,B,3");
        QCOMPARE(summaryOf(emptying), "held changed=1 warned=1");
        VERIFY_CONTAINS(emptying.reason, "leave its scope empty. (maxDeletedPercent)");
        const Load approved = approveLoad(studio.workspace, emptying.id, true);
        QCOMPARE(summaryOf(approved), "applied changed=1 warned=1");
        QCOMPARE(studio.problems(approved, "warn_rows").size(), 1);
    }

    void anAppendedRowOutsideIsWarnedOf_data() { aRowOutsideIsWarnedOfInEveryLoad_data(); }

    void anAppendedRowOutsideIsWarnedOf() {
        QFETCH(QString, scope);
        const TestWorkspace studio(server());
        createComputingTable(studio, {});
        studio.define(QString(R"("mode": "append", "key": [], "scope": "%1")").arg(scope));
        studio.run("b,B,7");
        QCOMPARE(summaryOf(studio.run("a,A,1 b,B,7")), "applied added=2 warned=1");
        QCOMPARE(studio.stored(), "a,A,1 b,B,7 b,B,7");
    }

    void theForecastComparesAsTheTableDoes() {
        const TestWorkspace studio(server());
        studio.define(
            replacing + QString(R"("scope": "name = 'acme' AND day >= '2026-02-01' AND ok AND price > 1.5", )") +
            R"("columns": [{"name": "name"}, {"name": "day", "type": "date"}, {"name": "ok", "type": "boolean"},)"
            R"( {"name": "price", "type": "decimal"}])");
        const QStringList file{"name,day,ok,price\nacme,2026-03-01,y,10\nACME,2026-03-01,y,2\nacme,2026-01-31,y,2\n"
                               "acme,2026-03-01,n,2\nacme,2026-03-01,y,1.25"};
        const int good = speaksMySql() ? 2 : 1;
        for (int load = 0; load < 2; ++load) {
            QCOMPARE(studio.runFiles(file, {.dryRun = true}).counts().added, good);
            QCOMPARE(studio.runFiles(file).counts().added, good);
        }
        if (driver() != "sqlite")
            return;
        studio.sql("DROP TABLE t");
        studio.sql("CREATE TABLE t (name TEXT COLLATE NOCASE, day TEXT, ok INTEGER, price NUMERIC)");
        QCOMPARE(studio.runFiles(file, {.dryRun = true}).counts().added, 2);
    }

    void oneImportDoesNotWipeAnother_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<int>("theirRows");
        QTest::addColumn<bool>("isHeld");
        QTest::newRow("at the limit") << "" << 10 << false;
        QTest::newRow("sync") << "" << 11 << true;
        QTest::newRow("marking") << R"("markDeleted": "gone")" << 11 << true;
        QTest::newRow("replace") << R"("mode": "replace", "key": [])" << 11 << true;
        QTest::newRow("kept apart") << R"("scope": "name <> 'nova'")" << 11 << false;
    }

    void oneImportDoesNotWipeAnother() {
        QFETCH(QString, members);
        QFETCH(int, theirRows);
        QFETCH(bool, isHeld);
        const TestWorkspace studio(server());
        studio.define(R"("table": "t", "scope": "name = 'nova' -- theirs")", {}, "nova");
        studio.define(R"("table": "t", "scope": "name LIKE 'nov%'")", {}, "overlapping");
        studio.define(R"("table": "t", "scope": "no_such_column = 1")", {}, "unfit");
        studio.define(R"("table": "t", "mode": "upsert")", {}, "adding");
        studio.define({}, {}, "elsewhere");
        studio.define(members);
        studio.run(novaRows(theirRows) + ' ' + numberedRows(100), {.importName = "adding"});
        const Load load = studio.run(numberedRows(99));
        QCOMPARE(nameOf(load.status), isHeld ? "held" : "applied");
        if (!isHeld)
            return;
        QCOMPARE(load.errorSetting, "maxOthersDeleted");
        VERIFY_CONTAINS(load.reason, ": 11 of the import \"nova\", 11 of the import \"overlapping\". ");
        QCOMPARE(approveLoad(studio.workspace, load.id, true).status, LoadStatus::Applied);
    }

    void anImportThatIsDefinedWhileALoadWaitsIsSpared() {
        const TestWorkspace studio(server());
        studio.define();
        studio.run(novaRows(11) + ' ' + numberedRows(100));
        const Load staged = studio.run(numberedRows(100), {.stageOnly = true});
        studio.define(R"("table": "t", "scope": "name = 'nova'")", {}, "nova");
        QCOMPARE(approveLoad(studio.workspace, staged.id, true).errorSetting, "maxOthersDeleted");

        studio.run(novaRows(11), {.importName = "nova"});
        studio.folder.write("imports/nova.json", R"({"version": 1,)");
        QCOMPARE(studio.run(numberedRows(100)).errorSetting, "maxOthersDeleted");
        studio.define({}, R"("guards": {"maxOthersDeleted": null})");
        QCOMPARE(summaryOf(studio.run(numberedRows(100))), "applied unchanged=100 deleted=11");
    }
};

STUDIO_TEST(ScopeTest)

} // namespace studio::tests

#include "scope_test.moc"
