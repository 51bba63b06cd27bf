#include "core/base/json.h"
#include "core/run/loads.h"
#include "tests/window/user.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QPlainTextEdit>

namespace studio::tests {

// Tables that are shared or must be altered, and the settings for them.
class SuppliersTest : public QObject {
    Q_OBJECT

    static void waitForSql(const QString& part) {
        waitFor(part, [&] { return find<QPlainTextEdit>("SQL").toPlainText().contains(part); });
    }

    static void inheritAndLoad(const Studio& made) {
        made.folder.write("workspace/subplans/s.json",
                          R"({"file": )" + plainFile.chopped(1) + R"(, "litmusTests": [{"expression": "qty > 0"}]}})");
        made.define("t", R"({"columns": [{"name": "qty", "from": "Stock"}]})", R"("subPlan": "s")");
        made.load("t", "id,name,Stock\na,Ann,1\nb,Bolt,0\n");
    }

    static QString savedFiles(const Studio& studio) {
        click("Save");
        waitForText("Load 1");
        return compactJson(studio.workspace.readImport("t").value("files"));
    }

private slots:
    void addsAnotherSupplier() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", "id,name,qty\na,Ann,1\nb,Bea,2\n");
        });
        clickItem("Imports", "t");
        chooseFromMenuBar("Import", "Add another supplier to this table…");
        type("First supplier", "Acme");
        type("New supplier", "acme");
        click("Choose a sample…");
        givePath(studio.folder.write("bolt.csv", "ID;Name;Menge\na;Axe;7\n"));
        waitForText("different names");
        type("New supplier", "Bolt");
        waitForSql("DEFAULT 'Acme'");
        click("Add the supplier");
        waitForText("From the sub-plan t: Key, Columns (id, name, qty, supplier)");
        clickItem("Columns and key", "qty");
        typeInCell("files[0].columns[2].from", 0, 0, "Menge");
        waitForText("1 row");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT supplier, id, qty FROM t ORDER BY 1, 2"),
                 QStringList({"Acme|a|1", "Acme|b|2", "Bolt|a|7"}));
        clickItem("Imports", "t");
        waitForText("Load 1 · Applied");
        waitForRow("Changed rows", 0, "a|Ann");
        click("Rerun…");
        click("Rerun");
        waitForText("2 unchanged");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"3"});
    }

    void aFailedLoadOffersTheIndex() {
        const Studio studio([](const Studio& made) {
            made.sql("CREATE TABLE t (id TEXT, name TEXT, qty INTEGER)");
            made.sql("INSERT INTO t VALUES ('a', 'Ann', 1), ('a', 'Al', 2)");
            made.define("t", plainFile);
            made.load("t", "id,name,qty\na,Ann,5\n");
        });
        clickItem("Imports", "t");
        click("Add the index…");
        waitForSql(R"(CREATE UNIQUE INDEX "t_id_key" ON "t" ("id");)");
        click("Alter the table");
        waitForText("UNIQUE constraint failed");
        studio.sql("DELETE FROM t WHERE qty = 2");
        click("Alter the table");
        waitForText("The table is altered.");
        click("Rerun…");
        click("Rerun");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT * FROM t"), QStringList{"a|Ann|5"});
    }

    void theTargetPageOffersAnotherType() {
        const Studio studio([](const Studio& made) {
            made.sql("CREATE TABLE t (id TEXT PRIMARY KEY, name TEXT, qty TEXT)");
            made.sql("INSERT INTO t VALUES ('a', 'Ann', '1')");
            made.define("t", plainFile);
        });
        openPage("Target");
        click("Change the type…");
        waitForSql("qty INTEGER");
        click("Cancel");
        QCOMPARE(studio.sql("SELECT typeof(qty) FROM t"), QStringList{"text"});
        click("Change the type…");
        click("Alter the table");
        waitForText("This table exists, and fits the columns.");
        QCOMPARE(studio.sql("SELECT id, qty, typeof(qty) FROM t"), QStringList{"a|1|integer"});
    }

    void saysBeforehandWhatALoadCreates() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile.chopped(1) + R"(, "history": "versions"})");
            runImport(made.workspace, {"t", {made.folder.write("a.csv", numberedCsv(2))}, true});
        });
        clickItem("Imports", "t");
        waitForText("creates tables or columns for t");
        click("Show the SQL");
        waitForSql("CREATE TABLE");
    }

    void theTargetPageSaysWhatALoadCreates() {
        const Studio studio(
            [](const Studio& made) { made.define("t", plainFile.chopped(1) + R"(, "history": "versions"})"); });
        openPage("Target");
        waitForText("also creates the history table");
        click("Show the SQL");
        waitForSql("valid_from");
        click("Close");
        auto& box = *find<QWidget>("alterTables").findChild<QCheckBox*>();
        QTest::keyClick(&box, Qt::Key_Space);
        waitForText("this import may not create any");
    }

    void anotherModeDropsWhatItCannotUse() {
        const Studio studio([](const Studio& made) {
            made.define("t",
                        plainFile.chopped(1) +
                            R"(, "history": "h", "scopeFromFile": {"range": "qty"}, "stamps": {"addedAt": "at"}})");
            made.load("t", numberedCsv(2));
        });
        openPage("Target");
        pick("files[0].mode", "Update");
        pick("files[0].unknownKeys", "Leave the row out");
        QVERIFY(!visibleText().contains("The file restates a part"));
        type("files[0].history.table", "versions");
        QVERIFY(savedFiles(studio).endsWith(
            R"("history":"versions","key":["id"],"mode":"update","table":"t","unknownKeys":"filter"}])"));
    }

    void anEntryCanReadTheFileBeforeIt() {
        const Studio studio([](const Studio& made) {
            made.define(
                "t", plainFile +
                         R"(, {"sameFile": true, "table": "names", "key": ["name"], "columns": [{"name": "name"}]})");
            made.load("t", "id,name,qty\na,Ann,1\n");
        });
        openPage("Source");
        pick("files", "the same file → names");
        waitForRow("Preview", 0, "Ann");
        QVERIFY(!visibleText().contains("File name pattern"));
        click("Try on past files…");
        waitForRow("Past files", 0, "day1.csv|0|0|0|No difference");
        click("Close");
        pick("files", "* → t");
        click("Remove this file");
        waitForRow("Preview", 0, "Ann");
        click("Undo");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
    }

    void savesOnlyWhatDiffersFromTheSubPlan() {
        const Studio studio(inheritAndLoad);
        openPage("Columns");
        waitForText("From the sub-plan s: Key, Columns (id, name, qty). Changed for this import: qty.");
        waitForText("2 rows · 1 bad");
        clickItem("Columns and key", "name");
        click("Remove");
        waitForText("The column \"name\" comes from the sub-plan");
        click("Put it back");
        clickItem("Pages", "Target");
        pick("files[0].mode", "Upsert");
        QCOMPARE(savedFiles(studio), R"([{"columns":[{"from":"Stock","name":"qty"}],"mode":"upsert"}])");
    }

    void followsAnEditOfTheSubPlan() {
        const Studio studio(inheritAndLoad);
        openPage("Rules");
        click("Sub-plan…");
        clickTab("Rules");
        type("file.litmusTests[0].expression", "qty > 1");
        clickTab("Columns");
        click("Add");
        type("file.columns[3].expression", "qty * 2");
        click("Save");
        waitForText("2 rows · 2 bad");
        QCOMPARE(savedFiles(studio), R"([{"columns":[{"from":"Stock","name":"qty"}]}])");
        QCOMPARE(studio.workspace.readSubPlan("s").value("file")["columns"][3]["expression"], "qty * 2");
    }

    void matchesASupplierWithOtherHeadersAndFewerColumns() {
        const Studio studio([](const Studio& made) {
            made.define("t", R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "name"},
                {"name": "since", "type": "date"}, {"name": "qty", "type": "integer"}]})");
            made.load("t", "id,name,since,qty\nA-1,Ann,2026-01-01,1\nA-2,Bea,2026-01-02,2\n");
        });
        clickItem("Imports", "t");
        chooseFromMenuBar("Import", "Add another supplier to this table…");
        type("First supplier", "Acme");
        type("New supplier", "Bolt");
        click("Choose a sample…");
        givePath(studio.folder.write("bolt.csv", "Menge,Text,Item no\n7,Axe,A-1\n8,Saw,A-2\n"));
        waitForSql("DEFAULT 'Acme'");
        click("Add the supplier");
        waitForText("From the sub-plan t");
        clickItem("Pages", "Target");
        click("Map onto its columns");
        waitForText(R"(Left empty in this import's rows: "name", "since".)");
        pick("Fill name from", "Text");
        click("Use these matches");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT supplier, id, name, since, qty FROM t ORDER BY 1, 2"),
                 QStringList(
                     {"Acme|A-1|Ann|2026-01-01|1", "Acme|A-2|Bea|2026-01-02|2", "Bolt|A-1|Axe||7", "Bolt|A-2|Saw||8"}));
    }
};

STUDIO_TEST(SuppliersTest)

} // namespace studio::tests

#include "suppliers_test.moc"
