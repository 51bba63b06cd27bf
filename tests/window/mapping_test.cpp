#include "tests/window/user.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>
#include <QTreeWidget>

namespace studio::tests {

class MappingTest : public QObject {
    Q_OBJECT

    static void makeShop(const Studio& made) {
        made.sql("CREATE TABLE brands (id INTEGER PRIMARY KEY, code TEXT UNIQUE, title TEXT)");
        made.sql("INSERT INTO brands VALUES (40, 'AC', 'Acme'), (41, 'NV', 'Nova')");
        made.sql("CREATE TABLE goods (id INTEGER PRIMARY KEY, sku TEXT UNIQUE, brand_id INTEGER REFERENCES brands, "
                 "qty INTEGER, cost REAL, note TEXT)");
        made.sql("INSERT INTO goods VALUES (1, 'A-1', 40, 9, 1, 'ours')");
    }

    static void openMatches(const QString& table, const QString& place = "files[0].table") {
        clickItem("Pages", "Target");
        type(place, table);
        click("Map onto its columns");
    }

    // Each row as "header: why".
    static QStringList matches() {
        auto& table = find<QTableWidget>("Matches");
        waitFor("the matches", [&] { return table.rowCount() > 0; });
        QStringList rows;
        for (int row = 0; row < table.rowCount(); ++row)
            rows << table.cellWidget(row, 2)->property("currentText").toString() + ": " + table.item(row, 4)->text();
        return rows;
    }

    static void toggle(const QString& part) {
        auto& tree = find<QTreeWidget>("The file's tree");
        tree.setCurrentItem(tree.findItems(part, Qt::MatchRecursive).value(0), 0);
        QTest::keyClick(&tree, Qt::Key_Space);
    }

    static void saveAndRun(const QString& outcome) {
        click("Save and run…");
        click("Run");
        waitForText(outcome);
    }

    const QByteArray m_orders = R"({"orders": [
        {"lines": [{"sku": "pen", "qty": 1}, {"sku": "ink", "qty": 2}], "number": "A", "city": "Ulm"},
        {"number": "B", "city": "Ulm", "lines": [{"sku": "pad", "qty": 3}]},
        {"number": "C", "city": "Bonn", "lines": [{"sku": "cap", "qty": 4}]}]})";

private slots:
    void suggestsFromNamesValuesAndTypes() {
        const Studio studio(makeShop);
        drop({studio.folder.write(
            "a.csv", "Artikel,Hersteller,Menge,Netto,Lager,Ort\nA-1,Nova,5,2.50,x,u\nA-2,Acme,6,3.25,y,v\n")});
        waitForRow("Preview", 0, "A-1");
        openMatches("goods");
        QCOMPARE(matches(), QStringList({"(leave it alone): ", "Artikel: 50% of its values are there",
                                         "Hersteller: Looked up in brands by title", "Menge: Similar name",
                                         "Netto: The only one of this type", "(leave it alone): "}));
        waitForText(R"(Rows are told apart by "sku". Not loaded: "Lager", "Ort".)");
        pick("Fill note from", "Lager");
        click("Use these matches");
        waitForText("fits the columns");
        saveAndRun("1 added");
        QCOMPARE(studio.sql("SELECT * FROM goods"), QStringList({"1|A-1|41|5|2.5|x", "2|A-2|40|6|3.25|y"}));
    }

    void withoutAMatchNoColumnIsLost() {
        const Studio studio([](const Studio& made) { made.sql("CREATE TABLE goods (code TEXT PRIMARY KEY)"); });
        drop({studio.folder.write("a.csv", "Artikel,Lager\nA-1,x\nA-2,x\n")});
        waitForRow("Preview", 0, "A-1|x");
        openMatches("goods");
        waitForText("Nothing is matched yet");
        QVERIFY(std::ranges::none_of(frontWindow()->findChildren<QAbstractButton*>(), [](const QAbstractButton* one) {
            return one->text() == "Use these matches" && one->isEnabled();
        }));
        click("Cancel");
        click("Map onto its columns");
        pick("Fill code from", "Artikel");
        click("Add the file's other columns to the table");
        click("Use these matches");
        saveAndRun("2 added");
        QCOMPARE(studio.sql("SELECT code, lager FROM goods"), QStringList({"A-1|x", "A-2|x"}));
    }

    void aReferenceIsChosenFromTheForeignKeys() {
        const Studio studio(makeShop);
        drop({studio.folder.write("goods.csv", "sku,Maker\nA-1,NV\nA-2,AC\n")});
        clickItem("Columns and key", "maker");
        waitFor("the foreign key", [] { return find<QComboBox>("Refers to").count() == 3; });
        pick("Refers to", "brands, through brand_id");
        clickItem("Columns and key", "Integer, → brands");
        saveAndRun("1 added");
        QCOMPARE(studio.workspace.readImport("goods")["files"][0]["columns"][1]["reference"]["match"].toString(),
                 "code");
        QCOMPARE(studio.sql("SELECT sku, brand_id FROM goods"), QStringList({"A-1|41", "A-2|40"}));
    }

    void showsASettingOnlyWhereItHasAnEffect() {
        const Studio studio([](const Studio& made) { made.define("t", plainFile); });
        const auto shown = [](int column) {
            QCoreApplication::processEvents();
            QStringList keys{"from", "value", "timeZone", "reference.match", "onUpdate", "onEmpty"};
            keys.removeIf([&](const QString& key) {
                const auto all =
                    frontWindow()->findChildren<QWidget*>(QString("files[0].columns[%1].%2").arg(column).arg(key));
                return std::ranges::none_of(all, &QWidget::isVisible);
            });
            return keys.join(' ');
        };
        openPage("Columns");
        click("More settings");
        QCOMPARE(shown(0), "from value");
        clickItem("Columns and key", "qty");
        pick("files[0].columns[2].type", "Date and time");
        pick("Refers to", "A table that I name");
        QCOMPARE(shown(2), "from value timeZone reference.match onUpdate onEmpty");
        choose("Add to Columns", "A constant");
        QCOMPARE(shown(3), "value onUpdate");
    }

    void theTreeMakesParentAndChildTables() {
        const Studio studio;
        drop({studio.folder.write("shop.json", m_orders)});
        click("Pick tables…");
        type("Table for lines", "order_lines");
        pick("Each file holds", "Some records");
        waitForText(R"(One load writes "orders", "order_lines".)");
        click("Use these tables");
        saveAndRun("Load 1 · Applied");
        QCOMPARE(studio.sql("SELECT * FROM orders"), QStringList({"A|Ulm", "B|Ulm", "C|Bonn"}));
        QCOMPARE(studio.sql("SELECT * FROM order_lines ORDER BY qty"),
                 QStringList({"A|pen|1", "A|ink|2", "B|pad|3", "C|cap|4"}));

        // B has lost its lines, and C is not in the file.
        drop({studio.folder.write("next/shop.json", R"({"orders": [{"number": "B", "city": "Ulm", "lines": []},
            {"number": "A", "city": "Ulm", "lines": [{"sku": "pen", "qty": 1}, {"sku": "ink", "qty": 2}, {"sku": "cap", "qty": 5}]}]})")});
        click("Run");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT order_number || sku FROM order_lines ORDER BY qty"),
                 QStringList({"Apen", "Aink", "Ccap", "Acap"}));
    }

    void theTreeLeadsOntoExistingTables() {
        const Studio studio([](const Studio& made) {
            made.sql("CREATE TABLE orders (id INTEGER PRIMARY KEY, number TEXT UNIQUE, city TEXT)");
            made.sql("CREATE TABLE lines (order_id INTEGER REFERENCES orders, sku TEXT, qty INTEGER, PRIMARY KEY "
                     "(order_id, sku))");
        });
        drop({studio.folder.write("shop.json", m_orders)});
        click("Pick tables…");
        click("Use these tables");
        clickItem("Pages", "Target");
        pick("File", find<QComboBox>("File").itemText(1));
        click("Map onto its columns");
        QCOMPARE(matches().front(), "../number: Looked up in orders by number");
        click("Use these matches");
        saveAndRun("Load 1 · Applied");
        QCOMPARE(studio.sql("SELECT number || sku FROM lines JOIN orders ON id = order_id ORDER BY qty"),
                 QStringList({"Apen", "Aink", "Bpad", "Ccap"}));
    }

    void anXmlChildAloneCarriesItsParentsFields() {
        const Studio studio;
        drop({studio.folder.write(
            "shop.xml", "<f><order no='A'><lines><line sku='pen'/><line sku='ink'/></lines><city>Ulm</city></order>"
                        "<order no='B'><city>Bonn</city><lines><line sku='pen'/></lines></order></f>")});
        click("Pick tables…");
        waitForText(R"(One load writes "order", "line".)");
        toggle("order");
        waitForText(R"(One load writes "line".)");
        click("Use these tables");
        saveAndRun("3 added");
        QCOMPARE(studio.sql("SELECT no, city, sku FROM line ORDER BY 1, 3"),
                 QStringList({"A|Ulm|ink", "A|Ulm|pen", "B|Bonn|pen"}));
    }

    void detectingAgainKeepsAChildTied() {
        const Studio studio;
        drop({studio.folder.write("shop.json", m_orders)});
        click("Pick tables…");
        click("Use these tables");
        pick("File", find<QComboBox>("File").itemText(1));
        click("Detect again");
        clickItem("Columns and key", "number");
        waitForRow("Preview", 0, "pen|1|A");
    }

    void aParentWithoutAKeyIsExplained() {
        const Studio studio;
        drop({studio.folder.write("shop.json", R"([{"qty": 1, "l": [{"a": 1}]}, {"qty": 1, "l": [{"a": 2}]}])")});
        click("Pick tables…");
        waitForText(R"(No fields tell the rows of "shop" apart)");
    }

    void saysThatRowsWouldGoAndOffersToKeepThem() {
        const Studio studio(makeShop);
        drop({studio.folder.write("a.csv", "sku,qty\nB-1,5\nB-2,6\n")});
        waitForRow("Preview", 0, "B-1");
        openMatches("goods");
        waitForText("deletes the table's rows that the file lacks");
        const auto& table = find<QTableWidget>("Matches");
        QCOMPARE(table.item(0, 0)->text(), "id (integer, the table's own id)");
        QCOMPARE(table.item(1, 0)->text(), "sku (text, key)");
        click("Keep the rows that the file lacks");
        click("Use these matches");
        saveAndRun("2 added");
        QCOMPARE(studio.sql("SELECT sku FROM goods ORDER BY 1"), QStringList({"A-1", "B-1", "B-2"}));
    }
};

STUDIO_TEST(MappingTest)

} // namespace studio::tests

#include "mapping_test.moc"
