#include "core/query/listed_rows.h"
#include "tests/window/user.h"
#include "ui/common/row_grid.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTableWidget>
#include <QThread>

namespace studio::tests {

// Three rows, which take for ever to search or sort.
class EndlessRows : public ListedRows<int> {
public:
    EndlessRows()
        : ListedRows({{"n", ColumnType::Integer}}, std::make_shared<std::vector<int>>(std::vector{3, 1, 2}),
                     [](const int& number, Arena&) { return std::vector{Value::ofInteger(number)}; }) {}

    RowNumbers find(RowQuery& query, const Job& job) const override {
        for (; query.looksAtValues(); QThread::msleep(5))
            job.stopIfCancelled();
        return ListedRows::find(query, job);
    }
};

class GridsTest : public QObject {
    Q_OBJECT

    static void loadPrices(const Studio& made) {
        const QByteArray file = R"({"table": "t", "key": ["sku"], "columns": [{"name": "sku"}, {"name": "name"},
            {"name": "price", "type": "decimal", "scale": 2}]})";
        made.define("t", file);
        made.define("sale", QByteArray(file).replace(R"("key")", R"("mode": "upsert", "key")"));
        made.load("t", "sku,name,price\n001007,Ladle,160\n002000,Pan,8\n003000,Pot,20\n004000,9,1\n005000,100,1\n");
        made.load("sale", "sku,name,price\n002000,Pan,4\n");
        made.load("t", "sku,name,price\n001007,Ladle,168.40\n002000,Pan,9\n003000,Pot,15\n004000,9,x\n005000,100,x\n");
    }

    static void clickHeader(const QString& grid, const QString& title, bool wantsMenu = false) {
        auto& table = find<RowTable>(grid);
        QHeaderView& header = *table.horizontalHeader();
        waitFor("the column " + title,
                [&] { return table.rows().headers().contains(title) && table.rows().rowAt(0) != nullptr; });
        const QPoint place(header.sectionViewportPosition(int(table.rows().headers().indexOf(title))) + 12, 8);
        QContextMenuEvent menu(QContextMenuEvent::Mouse, place, header.mapToGlobal(place));
        if (wantsMenu)
            QApplication::sendEvent(header.viewport(), &menu);
        else
            QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, place);
    }

    static void chooseInHeader(const QString& grid, const QString& title, const QString& entry) {
        clickHeader(grid, title, true);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
            if (action->text() == entry)
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        giveUp("the entry " + entry);
    }

    static void filter(const QString& column, const QString& comparison, const QString& value) {
        click("Filter…");
        pick("Column", column);
        pick("Comparison", comparison);
        type("Value", value);
        click("OK");
    }

    static void waitForOnly(const QString& grid, const QString& part) {
        waitFor("only " + part,
                [&] { return find<RowTable>(grid).rows().rowCount() == 1 && rowText(grid, 0).contains(part); });
    }

    static QByteArrayList exportedLines(const Studio& studio) {
        click("Export…");
        givePath(studio.folder.path("shown.csv"));
        waitFor("the export", [&] { return QFile::exists(studio.folder.path("shown.csv")); });
        return studio.folder.read("shown.csv").mid(3).trimmed().replace('\r', "").split('\n');
    }

private slots:
    void tellsWhichPricesRoseMost() {
        const Studio studio(loadPrices);
        clickItem("Imports", "t");
        waitForRow("Changed rows", 0, "001007|160.00 → 168.40|+8.40|+5.25 %|▲ up");
        waitForRow("Changed rows", 2, "|-5.00|-25.00 %|▼ down");
        clickHeader("Changed rows", "Percent");
        waitForRow("Changed rows", 0, "002000|4.00 → 9.00|+5.00|+125.00 %");
        filter("Direction", "is", "up");
        waitForText("Rows that match: 2");
        QCOMPARE(exportedLines(studio),
                 QByteArrayList({"Line,sku,price_before,price,Difference,Percent,Direction",
                                 "3,002000,4.00,9.00,5.00,125.00,up", "2,001007,160.00,168.40,8.40,5.25,up"}));
        click("Direction is up");
        waitForRow("Changed rows", 2, "003000");
        clickHeader("Changed rows", "Difference");
        waitForRow("Changed rows", 0, "001007");
        type("Search", "pot");
        waitForOnly("Changed rows", "003000");
    }

    void searchesSortsAndFiltersTheTable() {
        const Studio studio(loadPrices);
        const QString grid = "Rows of the table";
        clickItem("Imports", "t");
        clickTab("Table");
        waitForRow(grid, 0, "001007|Ladle|168.40");
        type("Search", "1007");
        waitForOnly(grid, "001007");
        type("Search", "pan");
        waitForOnly(grid, "002000");
        type("Search", {});
        filter("price", "is greater than", "much");
        waitForText("price holds numbers");
        type("Value", "8,5");
        click("OK");
        waitForText("Rows that match: 3");
        chooseInHeader(grid, "price", "Sort ascending");
        waitForRow(grid, 0, "002000");
        QCOMPARE(exportedLines(studio),
                 QByteArrayList({"sku,name,price", "002000,Pan,9.00", "003000,Pot,15.00", "001007,Ladle,168.40"}));
        chooseInHeader(grid, "price", "Original order");
        waitForRow(grid, 0, "001007");
    }

    void aRowLeadsToItsHistory() {
        const Studio studio(loadPrices);
        clickItem("Imports", "t");
        for (const auto& [tab, grid] : {std::pair{"Changes", "Changed rows"}, {"Table", "Rows of the table"}}) {
            clickTab(tab);
            clickItem(grid, "002000");
            click("History of this row");
            waitForRow("Key history", 1, "002000|sale|2|");
            waitForRow("Key history", 1, "price: 8.00 → 4.00");
        }
        filter("Import", "is not", "t");
        waitForOnly("Key history", "|sale|");
        clickTab("Bad rows");
        clickItem("Bad rows", "005000");
        press(Qt::Key_H, Qt::ControlModifier);
        waitForRow("Key history", 0, "|Bad|");
        for (const char* text : {"1007", "ladle"}) {
            type("Key", text);
            click("Find");
            waitForRow("Key history", 0, "001007|t|3|");
        }
    }

    void sortsAndFiltersTheLoads() {
        const Studio studio(loadPrices);
        clickItem("Imports", "t");
        clickTab("History");
        clickHeader("Loads", "Load");
        waitForRow("Loads", 0, "day1.csv");
        filter("Added", "is at least", "1");
        waitForOnly("Loads", "day1.csv");
        VERIFY_CONTAINS(visibleText(), "Load 3");
        QCOMPARE(exportedLines(studio).size(), 2);
    }

    void aMendedRowLeavesTheBadRows() {
        const Studio studio(loadPrices);
        clickItem("Imports", "t");
        click("2 bad");
        filter("name", "is greater than", "20");
        waitForOnly("Bad rows", "005000");
        click("Edit…");
        const QTableWidgetItem& cell = *find<QTableWidget>("Rows to edit").item(0, 2);
        QVERIFY(cell.data(Qt::BackgroundRole).isValid());
        typeInCell("Rows to edit", 0, 2, "1");
        press(Qt::Key_Tab);
        waitFor("the mark to go", [&] { return !cell.data(Qt::BackgroundRole).isValid() && cell.icon().isNull(); });
        click("Load these rows");
        waitForText("Load 4 · Applied");
        click("Show the earlier load");
        waitForText("Show mended (1)");
        waitForOnly("Bad rows", "004000");
        click("Show mended (1)");
        waitForRow("Bad rows", 1, "mended in load 4");
    }

    void measuresAndExportsAComparison() {
        const Studio studio;
        chooseFromMenuBar("Tools", "Compare two files…");
        waitForText("Choose two files");
        drop({studio.folder.write("old.csv", "id,qty\na,100\nb,2\n"),
              studio.folder.write("new.csv", "id,qty\na,109\nb,30\n")});
        click("Compare");
        clickHeader("Changed rows", "Difference");
        waitForRow("Changed rows", 0, "b|2 → 30|+28|");
        QCOMPARE(exportedLines(studio).at(1), "3,b,2,30,28,1400.00,up");
    }

    void keepsTheKeyInView() {
        const Studio studio([](const Studio& made) {
            QByteArray columns = R"({"name": "id"})";
            QByteArray header = "id";
            for (int column = 0; column < 30; ++column) {
                columns += QByteArray(R"(, {"name": "wide_column_N"})").replace("N", QByteArray::number(column));
                header += ",wide_column_" + QByteArray::number(column);
            }
            made.define("t", QByteArray(R"({"table": "t", "key": ["id"], "columns": [ALL]})").replace("ALL", columns));
            made.load("t", header + "\nK-1" + QByteArray(",x").repeated(30) + '\n');
        });
        clickItem("Imports", "t");
        clickTab("Table");
        auto& table = find<RowTable>("Rows of the table");
        clickItem("Rows of the table", "K-1");
        QVERIFY(!table.verticalHeader()->isVisible());
        press(Qt::Key_End);
        waitFor("the key at the edge",
                [&] { return table.verticalHeader()->isVisible() && table.viewport()->x() > 10; });
        QCOMPARE(table.rows().headerData(0, Qt::Vertical, Qt::DisplayRole), "K-1");
        press(Qt::Key_Home);
        waitFor("the key's own column",
                [&] { return !table.verticalHeader()->isVisible() && table.viewport()->x() < 10; });
    }

    void aSlowSearchOrSortCanBeCancelled() {
        const Studio studio;
        auto* dialog = new QDialog(studio.window.get());
        auto* grid = new RowGrid("Endless");
        fill(dialog, column({grid}));
        dialog->resize(600, 300);
        openDialog(dialog);
        grid->showRows(std::make_shared<EndlessRows>(), {});
        waitForRow("Endless", 0, "3");
        type("Search", "1");
        click("Cancel");
        QCOMPARE(find<QLineEdit>("Search").text(), "");
        clickHeader("Endless", "n");
        click("Cancel");
        QCOMPARE(grid->table().horizontalHeader()->sortIndicatorSection(), -1);
        QVERIFY(grid->found() != nullptr && grid->found()->count() == 3);
        dialog->close();
    }
};

STUDIO_TEST(GridsTest)

} // namespace studio::tests

#include "grids_test.moc"
