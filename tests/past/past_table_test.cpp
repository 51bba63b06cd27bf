#include "core/past/past_table.h"
#include "core/query/found_rows.h"
#include "core/run/imports/import_files.h"
#include "tests/support/database_test.h"

#include <random>

namespace studio::tests {

class PastTableTest : public DatabaseTest {
    Q_OBJECT

    static QString textOfRow(Values values) {
        QStringList cells;
        for (const Value& value : values)
            cells << value.toQString();
        return cells.join(',');
    }

    static QString rowsOf(const PastTable& past) {
        QStringList rows;
        FoundRows(past.rows).read([&](const FoundRow& row) { rows << textOfRow(row.values); });
        rows.sort();
        return rows.join(' ');
    }

    static PastTable after(const TestWorkspace& home, const Load& load) {
        return tableAfterLoad(home.workspace, load.id, 0);
    }

    // What the changes make of the rows. It names a change that does not fit them, or changes nothing.
    static QString applied(const NetChanges& net, const QString& before) {
        QStringList rows = before.split(' ', Qt::SkipEmptyParts);
        for (const ChangeKind kind : allChangeKinds) {
            net.changes.open()->visit(kind, [&](const ChangedRow& row) {
                if ((!row.before.empty() && !rows.removeOne(textOfRow(row.before))) ||
                    std::ranges::equal(row.before, row.after))
                    rows << "unfit:" + textOfRow(row.before);
                if (!row.after.empty())
                    rows << textOfRow(row.after);
            });
        }
        rows.sort();
        return rows.join(' ');
    }

    static inline const QString unguarded = R"("guards": {"maxDeletedPercent": null, "onFinding": "ignore"})";

private slots:
    void initTestCase_data() { addDrivers(); }

    void everyPastStateIsWhatTheTableHeld_data() {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("other");
        const QString upsert = R"("mode": "upsert")";
        const QString append = R"("mode": "append", "key": [])";
        QTest::newRow("sync") << R"("mode": "sync")" << upsert;
        QTest::newRow("upsert")
            << upsert
            << R"("mode": "update", "key": ["id"], "columns": [{"name": "id"}, {"name": "qty", "type": "integer"}])";
        QTest::newRow("append") << append << append;
        QTest::newRow("replace") << R"("mode": "replace", "key": [])" << append;
    }

    void everyPastStateIsWhatTheTableHeld() {
        QFETCH(QString, own);
        QFETCH(QString, other);
        const TestWorkspace home(server());
        home.define(own, unguarded);
        home.define(R"("table": "t", )" + other, unguarded, "other");
        std::mt19937 random(18); // NOLINT(cert-msc32-c, cert-msc51-cpp)
        std::map<qint64, QString> held;
        for (int step = 0; step < 10; ++step) {
            QStringList rows{QString("z,step,%1").arg(step)};
            for (int key = 0; key < 8; ++key) {
                if (random() % 4 > 0)
                    rows << QString("k%1,n%2,%3").arg(key).arg(random() % 2).arg(random() % 2);
            }
            const bool isOwn = step % 3 != 2;
            Load load = home.run(rows.join(' '), {.importName = isOwn ? "t" : "other"});
            if (load.isWaiting())
                load = approveLoad(home.workspace, load.id, true);
            QVERIFY2(load.status == LoadStatus::Applied, qPrintable(load.reason));
            if (step == 4)
                undoLoad(home.workspace, load.id);
            else if (isOwn)
                held[load.id] = home.stored();
        }
        for (const auto& [load, rows] : held) {
            const PastTable past = tableAfterLoad(home.workspace, load, 0);
            QCOMPARE(rowsOf(past), rows);
            QVERIFY2(!past.notes.join(' ').contains("something"), qPrintable(past.notes.join(' ')));
            for (auto later = held.upper_bound(load); later != held.end(); ++later)
                QCOMPARE(applied(netChanges(home.workspace, load, later->first, 0), rows), later->second);
        }
        const QString notes = tableAfterLoad(home.workspace, 1, 0).notes.join(' ');
        VERIFY_CONTAINS(notes, "never applied: 5");
        VERIFY_CONTAINS(notes, "other");
        VERIFY_CONTAINS(errorOf([&] { tableAfterLoad(home.workspace, 5, 0); }).cause, "was undone");
    }

    void editsFromOutsideAreLeftOutAndCounted() {
        const TestWorkspace home(server());
        home.define(R"("mode": "upsert")");
        const Load first = home.run("a,Ann,1 b,Bea,2 c,Cy,3");
        home.sqlEach({"UPDATE t SET qty = 9 WHERE id = 'a'", "DELETE FROM t WHERE id = 'b'",
                      "INSERT INTO t (id, name, qty) VALUES ('x', 'Xi', 0)"});
        home.run("a,Ann,5");
        const PastTable past = after(home, first);
        QCOMPARE(rowsOf(past), "a,Ann,1 b,Bea,2 c,Cy,3");
        VERIFY_CONTAINS(past.notes.join(' '), "edited, added or deleted: 3");
    }

    void aRemovedLoadIsOwnedUpTo() {
        const TestWorkspace home(server());
        home.define(R"("mode": "upsert")");
        home.define(R"("mode": "upsert", "table": "t")", {}, "other");
        const Load first = home.run("a,Ann,1");
        home.run("b,Bea,2", {.importName = "other"});
        deleteImport(home.workspace, "other");
        VERIFY_CONTAINS(after(home, first).notes.join(' '), "Since the last kept load");
        const Load third = home.run("a,Ann,3");
        QCOMPARE(rowsOf(after(home, first)), "a,Ann,1");
        VERIFY_CONTAINS(netChanges(home.workspace, first.id, third.id, 0).notes.join(' '), "before these loads: 3");
        const PastTable latest = after(home, third);
        QCOMPARE(rowsOf(latest), "a,Ann,3 b,Bea,2");
        VERIFY_CONTAINS(latest.notes.join(' '), "shown as they are now: 1");
    }

    void aLoadHasTheColumnsThatItMapped() {
        const TestWorkspace home(server());
        home.define(R"("columns": [{"name": "id"}, {"name": "name"}])");
        const Load narrow = home.run("a,Ann,1 b,Bea,2");
        home.define();
        const Load wide = home.run("a,Anna,1 b,Bea,2");
        QCOMPARE(rowsOf(after(home, narrow)), "a,Ann b,Bea");
        QCOMPARE(applied(netChanges(home.workspace, narrow.id, wide.id, 0), "a,Ann, b,Bea,"), home.stored());
    }

    void afterAChangeOfKeyRowsAreKnownByTheirValues() {
        const TestWorkspace home(server());
        home.sqlEach({"CREATE TABLE t (id VARCHAR(9) UNIQUE, name VARCHAR(9) UNIQUE, qty INTEGER)"});
        home.define();
        const Load byId = home.run("a,Ann,1 b,Bea,2");
        home.define(R"("key": ["name"])");
        const Load byName = home.run("c,Ann,1 b,Bea,2");
        QCOMPARE(byName.counts().changed, 1);
        const PastTable past = after(home, byId);
        QCOMPARE(rowsOf(past), "a,Ann,1 b,Bea,2");
        VERIFY_CONTAINS(past.notes.join(' '), "No one key");
        QCOMPARE(applied(netChanges(home.workspace, byId.id, byName.id, 0), rowsOf(past)), home.stored());
    }

    void anExistingTableKeepsRowsThatNoLoadWrote() {
        const TestWorkspace home(server());
        home.sqlEach({"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, name VARCHAR(9) NOT NULL, qty INTEGER)",
                      "INSERT INTO t VALUES ('a', 'Ann', 0), ('b', 'Bea', 0)"});
        home.define(R"("mode": "update", "columns": [{"name": "id"}, {"name": "qty", "type": "integer"}])");
        const Load first = home.run("a,Ann,1");
        home.run("a,Ann,2");
        QCOMPARE(rowsOf(after(home, first)), "a,1 b,0");
    }

    void aKeyThatIsUniqueOnlyInItsScopeLosesNoRow() {
        const TestWorkspace home(server());
        if (speaksMySql())
            QSKIP("It has no partial indexes.");
        home.sqlEach({"CREATE TABLE t (id TEXT, name TEXT, qty INTEGER)",
                      "CREATE UNIQUE INDEX live ON t (id) WHERE qty > 0", "INSERT INTO t VALUES ('a', 'Old', 0)"});
        home.define(R"("scope": "qty > 0")");
        const Load first = home.run("a,Ann,1");
        QCOMPARE(home.run("a,Ann,2").counts().changed, 1);
        QCOMPARE(rowsOf(after(home, first)), "a,Ann,1 a,Old,0");
    }

    void aMarkedRowCountsAsDeleted() {
        const TestWorkspace home(server());
        home.define(R"("markDeleted": "gone")", unguarded);
        const Load first = home.run("a,Ann,1 b,Bea,2");
        const Load second = home.run("a,Ann,1");
        const Load third = home.run("a,Ann,1 b,Bea,2");
        QCOMPARE(rowsOf(after(home, first)), "a,Ann,1, b,Bea,2,");
        QCOMPARE(netChanges(home.workspace, first.id, second.id, 0).counts, (std::array<qint64, 3>{0, 0, 1}));
        QCOMPARE(netChanges(home.workspace, first.id, third.id, 0).counts, (std::array<qint64, 3>{}));
        QVERIFY(QDir(home.workspace.cacheFolder()).entryList({"past-*"}).isEmpty());
    }
};

STUDIO_TEST(PastTableTest)

} // namespace studio::tests

#include "past_table_test.moc"
