#include "core/history/changes.h"
#include "tests/support/database_test.h"

namespace studio::tests {

class ReferencesTest : public DatabaseTest {
    Q_OBJECT

    static void defineBrand(const TestWorkspace& studio, const QString& more = {}, const QString& file = {}) {
        studio.define(
            file +
            R"("columns": [{"name": "id"}, {"name": "qty", "type": "integer"}, {"name": "brand", "from": "name", "type": "integer",
            "reference": {"table": "brands", "match": "title", "take": "id")" +
            more + "}}]");
    }

    static void createBrands(const TestWorkspace& studio, const QString& titles) {
        studio.sqlEach({"CREATE TABLE brands (id " + serialKey() +
                            ", title VARCHAR(6), retired INTEGER, CHECK (length(title) < 6))",
                        "INSERT INTO brands (title) VALUES " + titles});
    }

    static QString titles(const TestWorkspace& studio) {
        return studio.sql("SELECT t.id, title FROM t LEFT JOIN brands ON brands.id = brand");
    }

    static void defineOrders(const TestWorkspace& studio, const QString& orders, const QString& lines) {
        studio.sqlEach(
            {"CREATE TABLE orders (id " + serialKey() + ", code VARCHAR(9) UNIQUE, qty INTEGER CHECK (qty < 100))",
             "CREATE TABLE items (own INTEGER, sku VARCHAR(9) CHECK (length(sku) < 4), PRIMARY KEY (own, sku), FOREIGN "
             "KEY (own) REFERENCES orders (id))"});
        studio.define({}, QString(R"("files": [
            {"table": "orders", %1 "key": ["code"], "columns": [{"name": "code"}, {"name": "qty", "type": "integer"}]},
            {"table": "items", %2 "key": ["own", "sku"], "columns": [{"name": "sku"},
              {"name": "own", "from": "code", "type": "integer", "reference": {"table": "orders", "match": "code", "take": "id"}}]}])")
                              .arg(orders, lines));
    }

    static Load runOrders(const TestWorkspace& studio, const QString& orders, const QString& lines,
                          const RunRequest& request = {}) {
        return studio.runFiles(
            {("code,qty " + orders).split(' ').join('\n'), ("code,sku " + lines).split(' ').join('\n')}, request);
    }

    static QString lines(const TestWorkspace& studio) {
        return studio.sql("SELECT code, sku FROM items JOIN orders ON id = own");
    }

    static QString shown(const TestWorkspace& studio, const Load& load, size_t file, ChangeKind kind, size_t column) {
        QStringList rows;
        Changes(studio.workspace, load, file).visit(kind, [&](const ChangedRow& row) {
            rows << (row.before.empty() ? "" : row.before[column].toQString()) + '>' +
                        (row.after.empty() ? "" : row.after[column].toQString());
        });
        return rows.join(' ');
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void anExactMatchWinsAndDoubtIsABadRow() {
        const TestWorkspace studio(server());
        createBrands(studio, "('Acme'), ('ACME'), ('Nova'), ('Twin'), ('Twin'), ('Old')");
        studio.sql("UPDATE brands SET retired = 1 WHERE title = 'Old'");
        defineBrand(studio, R"(, "where": "retired IS NULL")");
        const Load load = studio.run("a,ACME,1 b,acme,1 c,NOVA,1 d,Twin,1 e,Old,1 f,,1");
        QCOMPARE(titles(studio), "a,ACME c,Nova f,");
        QCOMPARE(studio.problems(load),
                 (QStringList{"3: \"acme\" matches more than one row of brands in title",
                              "5: \"Twin\" matches more than one row of brands in title",
                              "6: No row of brands that meets the \"where\" has \"Old\" in title"}));
    }

    void skippingFollowsTheParents() {
        const TestWorkspace studio(server());
        createBrands(studio, "('Acme'), ('Nova')");
        defineBrand(studio, R"(, "create": true)");
        studio.run("a,acme,1 b,New,1 c,NEW,1");
        QCOMPARE(titles(studio), "a,Acme b,New c,New");
        const Load second = studio.run("a,acme,1 b,New,1 c,Nova,1");
        QVERIFY(second.incremental);
        QCOMPARE(shown(studio, second, 0, ChangeKind::Changed, 2), "New>Nova");
        studio.sql("INSERT INTO brands (title) VALUES ('acme')");
        QCOMPARE(summaryOf(studio.run("a,acme,1 b,New,1 c,Nova,1")), "applied changed=1 unchanged=2");
        QCOMPARE(titles(studio), "a,acme b,New c,Nova");
    }

    void parentsAreCreatedOnlyForRowsThatGetIn() {
        const TestWorkspace studio(server());
        createBrands(studio, "('Acme')");
        studio.sqlEach(
            {"CREATE TABLE t (id VARCHAR(9) PRIMARY KEY, qty INTEGER CHECK (qty < 100), brand INTEGER)",
             "CREATE TABLE ads (brand INTEGER, FOREIGN KEY (brand) REFERENCES brands (id) ON DELETE CASCADE)"});
        defineBrand(studio, R"(, "create": true)");
        const QString rows = "a,One,1 b,Two,1 c,Bad,x d,Big,500 e,Longer,1";
        QCOMPARE(summaryOf(studio.run(rows, {.dryRun = true})), "dry-run added=4 bad=1");
        const Load staged = studio.run(rows, {.stageOnly = true});
        QCOMPARE(shown(studio, staged, 0, ChangeKind::Added, 2), ">One >Two >Big >Longer");
        QCOMPARE(studio.stored("brands", "title"), "Acme");
        const Load load = approveLoad(studio.workspace, staged.id, true);
        QCOMPARE(summaryOf(load), "applied added=2 bad=3");
        VERIFY_CONTAINS(studio.problems(load).last(), "could not be added to brands");
        QCOMPARE(studio.stored("brands", "title"), "Acme One Two");
        studio.sql("INSERT INTO ads SELECT id FROM brands WHERE title = 'Two'");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored("brands", "title"), "Acme Two");
    }

    void approvalTakesTheParentsAsTheyAreThen() {
        const TestWorkspace studio(server());
        createBrands(studio, "('Acme'), ('Nova')");
        defineBrand(studio, {}, R"("key": ["brand", "id"], )");
        const Load staged = studio.run("a,Acme,1 b,Nova,1", {.stageOnly = true});
        studio.sqlEach({"UPDATE brands SET title = 'Gone'", "INSERT INTO brands (title) VALUES ('Acme')"});
        QCOMPARE(summaryOf(approveLoad(studio.workspace, staged.id, true)), "applied added=1 bad=1");
        QCOMPARE(titles(studio), "a,Acme");
        QCOMPARE(summaryOf(studio.run("a,Acme,1")), "applied unchanged=1");
    }

    void aParentThatIsRenamedWhileALoadWaitsKeepsItsRows() {
        const TestWorkspace studio(server());
        createBrands(studio, "('Acme')");
        defineBrand(studio, R"(, "create": true)", R"("key": ["brand", "id"], )");
        studio.run(numberedRows(30, "Acme,1"));
        const Load held = studio.run(numberedRows(29, "Acme2,1"));
        studio.sql("UPDATE brands SET title = 'Acme2'");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, held.id, true)), "applied unchanged=29 deleted=1");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), "29");
    }

    void twoColumnsAddOneParent() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE brands (id " + serialKey() + ", title CHAR(6))");
        const QString column =
            R"({"name": "%1", "from": "name", "type": "integer", "reference": {"table": "brands", "match": "title", "take": "id", "create": true}})";
        studio.define(R"("columns": [{"name": "id"}, )" + column.arg("maker") + ',' + column.arg("seller") + ']');
        const Load load = studio.run("a,Nova,1");
        QCOMPARE(studio.stored("t", "maker, seller"), "1,1");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(studio.stored("brands", "id"), "");
    }

    void childrenOutliveTheReplacingOfTheirParents() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE orders (id " + serialKey() + ", code VARCHAR(9))",
                        "CREATE TABLE items (own INTEGER, sku VARCHAR(9), PRIMARY KEY (own, sku), FOREIGN KEY (own) "
                        "REFERENCES orders (id) ON DELETE CASCADE)"});
        studio.define({}, R"("files": [{"table": "orders", "mode": "replace", "columns": [{"name": "code"}]},
            {"table": "items", "key": ["own", "sku"], "columns": [{"name": "sku"},
              {"name": "own", "from": "code", "type": "integer", "reference": {"table": "orders", "match": "code", "take": "id"}}]}])");
        runOrders(studio, "A,1 B,1", "A,pen B,pad");
        QCOMPARE(nameOf(runOrders(studio, "A,1 B,1", "A,pen B,pad").status), "applied");
        QCOMPARE(lines(studio), "A,pen B,pad");
    }

    void matchesOnSeveralTypedColumns() {
        const TestWorkspace studio(server());
        studio.sqlEach({"CREATE TABLE bins (id " + serialKey() + ", hall INTEGER, since DATE)",
                        "INSERT INTO bins (hall, since) VALUES (7, '2027-03-04'), (7, '2027-04-03')"});
        studio.define(
            R"("columns": [{"name": "id"}, {"name": "bin", "from": ["qty", "name"], "type": "integer", "format": "dd/MM/yyyy",
            "reference": {"table": "bins", "match": ["hall", "since"], "take": "id", "create": true}}])");
        QCOMPARE(summaryOf(studio.run("a,03/04/2027,007 b,05/04/2027,8 c,soon,8")), "applied added=2 bad=1");
        QCOMPARE(studio.stored("t", "id, bin"), "a,2 b,3");
    }

    void linesFollowTheirOrders() {
        const TestWorkspace studio(server());
        defineOrders(studio, R"("mode": "upsert",)", R"("scopeFromFile": {"values": ["own"], "of": "orders"},)");
        QCOMPARE(summaryOf(runOrders(studio, "A,1 B,1 C,1 R,500", "A,pen A,ink B,pad C,cap R,pen")),
                 "applied added=7 bad=2");
        const Load load = runOrders(studio, "A,1 B,1 D,1", "A,pen D,nib");
        QCOMPARE(summaryOf(load), "applied added=2 unchanged=3 deleted=2");
        QCOMPARE(lines(studio), "A,pen C,cap D,nib");
        QCOMPARE(shown(studio, load, 1, ChangeKind::Deleted, 1), "A> B>");
        undoLoad(studio.workspace, load.id);
        QCOMPARE(lines(studio), "A,ink A,pen B,pad C,cap");
    }

    void aLoadThatIsHeldWhileWritingGetsNewIdsWhenApproved() {
        const TestWorkspace studio(server());
        defineOrders(studio, {}, {});
        QStringList refused;
        for (int number = 0; number < 11; ++number)
            refused << "A,bad" + QString::number(number);
        const Load held = runOrders(studio, "A,1 B,1", "A,pen B,pad " + refused.join(' '));
        QCOMPARE(nameOf(held.status), "held");
        studio.sql("INSERT INTO orders (code) VALUES ('Z')");
        QCOMPARE(summaryOf(approveLoad(studio.workspace, held.id, true)), "applied added=4 bad=11");
        QCOMPARE(lines(studio), "A,pen B,pad");
    }

    void newOrdersKeepTheNextRunIncremental() {
        const TestWorkspace studio(server());
        defineOrders(studio, {}, {});
        runOrders(studio, "A,1", "A,pen");
        QVERIFY(runOrders(studio, "A,1 B,1", "A,pen B,pad").incremental);
        const Load load = runOrders(studio, "A,2 B,1", "A,pen B,pad");
        QVERIFY(load.incremental);
        QCOMPARE(summaryOf(load), "applied changed=1 unchanged=3");
        QCOMPARE(summaryOf(runOrders(studio, "A,2", "A,pen")), "applied unchanged=2 deleted=2");
    }
};

STUDIO_TEST(ReferencesTest)

} // namespace studio::tests

#include "references_test.moc"
