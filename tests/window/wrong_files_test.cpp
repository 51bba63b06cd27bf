#include "tests/window/user.h"
#include "ui/load/import_page.h"

#include <QDoubleSpinBox>
#include <QJsonArray>

namespace studio::tests {

class WrongFilesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray pricedFile = R"({"table": "t", "key": ["id"], "columns": [{"name": "id"},
        {"name": "name"}, {"name": "price", "type": "decimal", "scale": 2}]})";

    static QByteArray prices(int factor, const QByteArray& name = "Crème") {
        QByteArray csv = "id,name,price\n";
        for (int row = 10; row < 70; ++row)
            csv += 'k' + QByteArray::number(row) + ',' + name + ' ' + QByteArray::number(row) + ',' +
                   QByteArray::number((row + 0.25) * factor, 'f', 2) + '\n';
        return csv;
    }

    static std::function<void(const Studio&)> pricesInCents(const QByteArray& onFinding,
                                                            const QByteArray& mode = "sync") {
        return [onFinding, mode](const Studio& made) {
            made.define("t", pricedFile.chopped(1) + ", \"mode\": \"" + mode + "\"}",
                        "\"guards\": {\"onFinding\": \"" + onFinding + "\"}");
            made.load("t", prices(1));
            made.load("t", prices(100));
        };
    }

    static QString firstPrice(const Studio& studio) { return studio.sql("SELECT min(price) FROM t").front(); }

private slots:
    void aHeldFindingIsShownAndRefused() {
        const Studio studio(pricesInCents("hold"));
        waitForRow("Imports at a glance", 0, "t|Held");
        clickItem("Imports", "t");
        waitForText("This file looks wrong, so it is held");
        waitForRow("Rows of the finding", 0, "2|k10|10.25 → 1025.00|Crème 10");
        QCOMPARE(find<RowTable>("Rows of the finding").rows().rowCount(), 60);
        find<QWidget>("price: old against new");
        click("Refuse");
        waitForText("Load 2 · Refused");
        QCOMPARE(firstPrice(studio), "10.25");
    }

    void aHeldFindingThatIsAppliedHasBeenRead() {
        const Studio studio(pricesInCents("hold"));
        clickItem("Imports", "t");
        click("Apply");
        waitForText("Load 2 · Applied");
        QCOMPARE(firstPrice(studio), "1025");
        press(Qt::Key_0, Qt::ControlModifier);
        waitForText("Nothing needs you");
    }

    void silencingAHeldFindingAppliesNothingByItself_data() {
        QTest::addColumn<QByteArray>("mode");
        QTest::newRow("sync") << QByteArray("sync");
        QTest::newRow("rows that will not come again") << QByteArray("upsert");
    }

    void silencingAHeldFindingAppliesNothingByItself() {
        QFETCH(QByteArray, mode);
        const Studio studio(pricesInCents("hold", mode));
        clickItem("Imports", "t");
        click("Don't tell me about this for this column…");
        click("Stop noticing");
        waitForText("Load 3 · Staged");
        QCOMPARE(firstPrice(studio), "10.25");
        QCOMPARE(studio.workspace.readImport("t").value("guards")["ignoreFindings"],
                 QJsonArray({QJsonObject{{"kind", "scale"}, {"column", "price"}}}));
        QVERIFY(find<ImportPage>().shownLoad().findings.empty());
        click("Apply");
        waitForText("Load 3 · Applied");
        QCOMPARE(firstPrice(studio), "1025");
        press(Qt::Key_0, Qt::ControlModifier);
        waitForText("Nothing needs you");
    }

    void theOverviewIsNotGreenUntilAFindingIsRead_data() {
        QTest::addColumn<QStringList>("buttons");
        QTest::newRow("read") << QStringList{"Mark as read"};
        QTest::newRow("silenced") << QStringList{"Don't tell me about this for this column…", "Stop noticing"};
    }

    void theOverviewIsNotGreenUntilAFindingIsRead() {
        QFETCH(QStringList, buttons);
        const Studio studio([](const Studio& made) {
            pricesInCents("warn")(made);
            made.load("t", prices(100));
        });
        waitForRow("Imports at a glance", 0, "t|Looks wrong");
        waitForText("Load 2 was applied. price");
        clickItem("Imports", "t");
        waitForText("Load 3 · Applied");
        click("Look");
        for (const QString& button : buttons)
            click(button);
        waitFor("the mark to go", [] { return !visibleText().contains("Mark as read"); });
        press(Qt::Key_0, Qt::ControlModifier);
        waitForText("Nothing needs you");
    }

    void eachFindingHasItsOwnPictureAndRows() {
        const Studio studio([](const Studio& made) {
            made.define("t", pricedFile);
            made.load("t", prices(1));
            made.load("t", prices(100, "CrÃ¨me"));
        });
        clickItem("Imports", "t");
        const Load& load = find<ImportPage>().shownLoad();
        waitFor("two findings", [&] { return load.findings.size() == 2; });
        for (int number = 1; const LoadFinding& finding : std::vector(load.findings)) {
            const bool isPrice = finding.column == "price";
            pick("Finding", QString("%1 of 2").arg(number++));
            waitForText(finding.message);
            waitForRow("Rows of the finding", 0, isPrice ? "k10|10.25 → 1025.00" : "k10|Crème 10 → CrÃ¨me 10");
            find<QWidget>(isPrice ? "price: old against new" : "Such rows in each load");
        }
    }

    void aNewImportIsHeldByItsFindings() {
        const Studio studio;
        drop({studio.folder.write("costs_1.csv", prices(1))});
        click("Save and run…");
        click("Run");
        waitForText("60 added");
        drop({studio.folder.write("costs_2.csv", prices(100))});
        click("Run");
        waitForText("Load 2 · Held");
    }

    void aLimitNeedsNoSqlAndChosenRowsAreAccepted() {
        const Studio studio([](const Studio& made) {
            made.define("t", pricedFile);
            made.load("t", "id,name,price\na,A,10\nb,B,10\nc,C,10\n");
        });
        openPage("Rules");
        pick("Kind of limit", "may not rise");
        auto& percent = find<QDoubleSpinBox>("Percentage");
        percent.selectAll();
        QTest::keyClicks(&percent, "25");
        click("Add this limit");
        click("Save");
        waitForText("Load 1");
        drop({studio.folder.write("next.csv", "id,name,price\na,A,12.5\nb,B,13\nc,C,90\n")});
        click("Run");
        click("2 bad");
        waitForRow("Bad rows", 0, "price may not rise by more than 25%|b");
        click("Accept the change");
        waitForText("Load 3 · Applied");
        waitForRow("Bad rows", 0, "|c|C|90");
        QCOMPARE(studio.sql("SELECT price FROM t ORDER BY id"), QStringList({"12.5", "13", "10"}));
    }
};

STUDIO_TEST(WrongFilesTest)

} // namespace studio::tests

#include "wrong_files_test.moc"
