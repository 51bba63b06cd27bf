// Defining an import without SQL or JSON: the rule form, the preview's menus, folded settings and their search.

#include "tests/window/user.h"
#include "ui/common/widgets.h"
#include "ui/define/pages/pages.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace studio::tests {
namespace {

void loadGoodsToShape(const Studio& made) {
    made.define("t", R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "land"},
        {"name": "price", "from": "Unit Price", "type": "decimal"}, {"name": "ean"}]})");
    made.load("t",
              "id,land,Unit Price,ean\na,DE,9.5,4006381333931\nb,,100,4006381333932\nc,UK,n/a,\nd,FR,,\ne,FR,-20,\n");
}

void chooseInPreviewMenu(const QStringList& entries) {
    for (const QString& entry : entries) {
        QMenu* menu = nullptr;
        QAction* wanted = nullptr;
        waitFor("the menu entry " + entry, [&] {
            menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>())
                wanted = action->text().startsWith(entry) && wanted == nullptr ? action : wanted;
            return wanted != nullptr;
        });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center());
    }
}

void chooseForHeader(const QString& header, const QStringList& entries) {
    auto& table = find<RowTable>("Preview");
    waitFor("the header " + header,
            [&] { return table.rows().headers().contains(header) && !visibleText().contains("updating"); });
    QHeaderView* headers = table.horizontalHeader();
    const int section = int(table.rows().headers().indexOf(header));
    QTest::mouseClick(headers->viewport(), Qt::LeftButton, {},
                      {headers->sectionViewportPosition(section) + headers->sectionSize(section) / 2, 8});
    chooseInPreviewMenu(entries);
}

void chooseForCell(const QString& text, const QStringList& entries) {
    clickItem("Preview", text);
    auto& table = find<RowTable>("Preview");
    waitFor("the row", [&] { return table.rows().rowAt(table.currentIndex().row()) != nullptr; });
    const QPoint point = table.visualRect(table.currentIndex()).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, table.viewport()->mapToGlobal(point));
    QApplication::sendEvent(table.viewport(), &event);
    chooseInPreviewMenu(entries);
}

void searchForSetting(const QString& words) {
    QTest::keyClicks(&find<QLineEdit>("Find a setting"), words);
    waitFor("the matches", [] { return QApplication::activePopupWidget() != nullptr; });
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
}

} // namespace

class ShapingTest : public QObject {
    Q_OBJECT

private slots:
    void makesRulesWithoutSql() {
        const Studio studio(loadGoodsToShape);
        openPage("Rules");
        waitForText("A litmus test is a rule");
        click("New rule…");
        pick("Column", "price");
        pick("Must", "be in a range");
        waitForText("Fill in one end");
        type("From", "0");
        type("To", "1,000");
        waitForText("could mean two numbers");
        type("To", "50");
        waitForText("2 of the sample's 5 rows fail, on lines 3, 6");
        waitForText("An empty value passes.");
        QCOMPARE(find<QLineEdit>("SQL").text(), "price BETWEEN 0 AND 50");
        click("Let it fail");
        waitForText("3 of the sample's 5 rows fail");
        pick("A row that fails", "is reported");
        click("Add the rule");
        waitForText("5 rows · 1 bad · 3 warned");

        chooseForHeader("ean", {"New rule…"});
        pick("Must", "be a GTIN");
        waitForText("1 of the sample's 5 rows fails, on line 3");
        click("Add the rule");
        clickItem("Preview", "4006381333932");
        waitForText("ean must be a valid GTIN");

        click("New rule…");
        pick("Column", "land");
        pick("Must", "be one of");
        QTest::keyClicks(&find<QPlainTextEdit>("Values"), "DE");
        pick("A row that fails", "is left out");
        click("Add the rule");
        waitForText("5 rows · 1 bad · 3 filtered");
    }

    void explainsADecimalCommaAndAHeader() {
        const Studio studio(loadGoodsToShape);
        openPage("Rules");
        click("Add to Warning tests");
        type("files[0].warningTests[0].expression", "Unit Price * 1,19 < 100");
        waitForText("Its column is named price");
        click("Use price");
        waitForText("so 1,19 is two numbers");
        click("Use 1.19");
        QCOMPARE(find<QLineEdit>("Must hold").text(), "price * 1.19 < 100");
        waitForText("1 bad · 1 warned");
    }

    void anUnfinishedRuleLeavesThePreviewAloneUntilItIsSaved() {
        const Studio studio(loadGoodsToShape);
        openPage("Rules");
        click("Add to Litmus tests");
        type("files[0].litmusTests[0].expression", "price >");
        waitForText("something is missing");
        waitFor("the preview", [] {
            return visibleText().contains("1 bad · without an unfinished rule\n") && Background::busyCount() == 1;
        });
        QVERIFY(find<RowTable>("Preview").rows().headers().contains("price"));
        QVERIFY(!visibleText().contains("Rules: "));
        click("Save");
        waitForText("Rules: ");
    }

    void shapesAFileFromThePreview() {
        const Studio studio(loadGoodsToShape);
        openPage("Rules");
        click("Add to Warning tests");
        type("files[0].warningTests[0].expression", "price > 0");
        waitForText("1 bad · 1 warned");
        chooseForCell("n/a", {"Read \"n/a\" as empty"});
        waitForText("5 rows · 1 warned");
        chooseForCell("UK", {"Replace values…"});
        type("Replace with", "GB");
        click("OK");
        waitForRow("Preview", 2, "UK → GB");
        chooseForHeader("land", {"Fill down"});
        waitForRow("Preview", 1, "b|DE");
        chooseForHeader("land", {"Part of the key"});
        chooseForHeader("ean", {"Type", "Integer"});
        chooseForHeader("price", {"Rename…"});
        waitForText("The next load adds a second column");
        QCOMPARE(frontWindow()->focusWidget(), &find<QLineEdit>("New name"));
        type("New name", "LAND");
        waitForText("Another column has this name.");
        type("New name", "cost");
        click("OK");
        click("Save");
        waitForText("Load 1");

        const QJsonValue file = studio.workspace.readImport("t").value("files")[0];
        QCOMPARE(file["key"], QJsonArray({"id", "land"}));
        QCOMPARE(file["columns"][3]["type"], "integer");
        QCOMPARE(file["warningTests"][0]["expression"], "cost > 0");
    }

    void unpivotsMonths() {
        const Studio studio;
        drop({studio.folder.write("sales.csv", "sku,Jan,Feb\na,1,2.5\nb,3,\n")});
        waitForRow("Preview", 0, "a|1|2.5");
        chooseForHeader("jan", {"Unpivot…"});
        type("Header goes to", "sku");
        waitForText("different names");
        type("Header goes to", "month");
        click("OK");
        waitForRow("Preview", 1, "a|Feb|2.5");
        clickItem("Pages", "Columns");
        QCOMPARE(find<QTreeWidget>("Columns and key").topLevelItem(1)->toolTip(2), plainTip({}));
        choose("Add to Columns", "The file's name");
        waitForRow("Preview", 1, "a|Feb|2.5|sales.csv");
        click("Save and run…");
        click("Run");
        waitForText("3 added");
        QCOMPARE(studio.sql("SELECT sku, month FROM sales WHERE value > 2 ORDER BY 1"),
                 QStringList({"a|Feb", "b|Jan"}));
    }

    void foldsRareSettingsAndFindsThem() {
        const Studio studio([](const Studio& made) { made.define("t", plainFile, R"("guards": {"maxLostKeys": 3})"); });
        const auto shows = [](const QString& place) {
            const auto* control = frontWindow()->findChild<QWidget*>(place);
            return control != nullptr && control->isVisible();
        };
        openPage("Guards");
        find<QWidget>("guards.maxBadPercent");
        QVERIFY(shows("guards.maxLostKeys"));
        QVERIFY(!shows("guards.maxBlankedPercent"));
        click("More settings");
        QVERIFY(shows("guards.maxBlankedPercent"));

        searchForSetting("time changed");
        waitFor("the setting", [&] { return shows("files[0].stamps.changedAt"); });
        QVERIFY(frontWindow()
                    ->findChild<QWidget*>("files[0].stamps.changedAt")
                    ->isAncestorOf(frontWindow()->focusWidget()));
        QVERIFY(!shows("files[0].stamps.addedAt"));
        searchForSetting("stand for a minus");
        waitFor("the setting of the number", [&] { return shows("files[0].columns[2].negative"); });
        searchForSetting("minutes apart");
        waitForText("has no effect with the present choices");
    }

    void keepsTenRowsOfPreviewOnEveryPage() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile, R"("guards": {"maxLostKeys": "many"})");
            made.folder.write("sample.csv", numberedCsv(30));
        });
        openPage("Source");
        drop({studio.folder.path("sample.csv")});
        waitForText("must be a number");
        waitForRow("Preview", 0, "k0");
        for (const DefinePage& page : definePages()) {
            clickItem("Pages", page.title);
            QCoreApplication::processEvents();
            const auto& table = find<RowTable>("Preview");
            QVERIFY2(table.rowAt(table.viewport()->height()) >= 10 && frontWindow()->height() <= 730,
                     qPrintable(page.title));
        }
    }

    void profilesDecimalsAsNumbers() {
        const Studio studio(loadGoodsToShape);
        openPage("Columns");
        clickItem("Columns and key", "price");
        waitForText("smallest -20 · largest 100");
    }
};

STUDIO_TEST(ShapingTest)

} // namespace studio::tests

#include "shaping_test.moc"
