#include "core/definition/schema.h"
#include "core/run/registry.h"
#include "tests/window/user.h"
#include "ui/define/pages/pages.h"
#include "ui/define/preview/ruler.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

namespace studio::tests {

class DefineTest : public QObject {
    Q_OBJECT

    static void loadOneFile(const Studio& made) {
        made.define("t", plainFile);
        made.load("t", "id,name,qty\na,DE,1\nb,FR,70\nc,XX,-2\n");
    }

    // The places of the labelled controls that are in sight, without their indexes.
    static void collectControls(QSet<QString>& places) {
        static const QRegularExpression indexes(R"(\[\d+\])");
        QCoreApplication::processEvents();
        unfoldSettings();
        for (const QWidget* widget : frontWindow()->findChildren<QWidget*>()) {
            if (widget->isVisible() && !widget->accessibleName().isEmpty())
                places << widget->objectName().remove(indexes);
        }
    }

    static void listSettings(const Settings& settings, const QString& prefix, QStringList& places) {
        for (const Setting& setting : settings) {
            if (setting.type != SettingType::Object && setting.type != SettingType::Format)
                places << prefix + setting.key;
            listSettings(setting.children, prefix + setting.key + '.', places);
            for (const Descriptor& extension : extensions()) {
                if (setting.type == SettingType::Format
                        ? extension.kind == ExtensionKind::Format
                        : setting.type == SettingType::Steps && extension.kind == setting.stepKind)
                    listSettings(extension.arguments, prefix + setting.key + '.', places);
            }
        }
    }

    static void visitChoices(const QString& place, QSet<QString>& places) {
        auto* box = find<QWidget>(place).findChild<QComboBox*>();
        for (int choice = 0; choice < box->count(); ++choice) {
            pick(place, box->itemText(choice));
            if (frontWindow()->findChild<Ruler*>() != nullptr && box->currentData() == "fixed")
                click("Add to Fields");
            collectControls(places);
        }
    }

    static void visitSteps(const Settings& settings, QSet<QString>& places) {
        for (const Setting& list : settings) {
            if (list.type != SettingType::Steps)
                continue;
            clickItem("Pages", definePages()[size_t(pageOf(topicOf(list.key)))].title);
            for (const Descriptor& extension : extensions()) {
                if (extension.kind != list.stepKind)
                    continue;
                choose("Add to " + list.label, extension.displayName);
                waitForText(extension.description);
                for (const QString& variant : QStringList{"", "An InfoLink service"}) {
                    if (!variant.isEmpty() && visibleText().contains(variant))
                        click(variant);
                    collectControls(places);
                }
                click("Cancel");
            }
        }
    }

private slots:
    void everySettingHasALabelledControl() {
        const Studio studio([](const Studio& made) {
            made.define("t",
                        R"({"table": "t", "key": ["id"], "mode": "delta", "columns": [{"name": "id", "lookup": "l"}],
                                 "litmusTests": [{}], "warningTests": [{}], "changeTests": [{}], "controlTotals": [{}]})",
                        R"("lookups": [{"name": "l"}], "existences": [{"name": "e"}],
                           "guards": {"ignoreFindings": [{}]})");
        });
        openPage("Source");
        QSet<QString> places;
        for (const DefinePage& page : definePages()) {
            clickItem("Pages", page.title);
            collectControls(places);
        }
        clickItem("Pages", "Target");
        type("files[0].history.table", "versions");
        visitChoices("files[0].mode", places);
        click("Add file…");
        givePath(studio.folder.write("more.csv", numberedCsv(2)));
        waitForRow("Preview", 0, "k0");
        collectControls(places);
        clickItem("Pages", "Source");
        collectControls(places);
        click("Remove this file");
        for (const char* kind : {"An SFTP server", "An S3 bucket", "A mailbox", "A link"}) {
            pick("Files come from", kind);
            if (kind == QString("A mailbox"))
                visitChoices("source.remote.afterLoad", places);
            collectControls(places);
        }
        pick("Files come from", "A folder");
        clickItem("Pages", "Schedule");
        visitChoices("schedule.type", places);
        clickItem("Pages", "Lookups");
        clickItem("Lookups and existences", "e");
        collectControls(places);
        clickItem("Pages", "Columns");
        visitChoices("files[0].columns[0].type", places);
        choose("Add to Columns", "A constant");
        pick("Refers to", "A table that I name");
        collectControls(places);
        choose("Add to Columns", "A column from another header");
        collectControls(places);
        clickItem("Pages", "Format");
        visitChoices("files[0].format.type", places);
        visitSteps(importSettings(), places);
        visitSteps(fileSettings(), places);

        QStringList missing;
        listSettings(importSettings(), {}, missing);
        QVERIFY(missing.size() > 90);
        missing.removeIf([&](const QString& place) { return places.contains(place) || place == "version"; });
        QCOMPARE(missing, QStringList());
    }

    void buildsARuleAndALookup() {
        const Studio studio(loadOneFile);
        openPage("Rules");
        click("Add to Litmus tests");
        type("files[0].litmusTests[0].expression", "qtty > 0");
        waitForText("qtty");

        type("files[0].litmusTests[0].expression", "qty > 0");
        type("files[0].litmusTests[0].reason", "Nothing in stock");
        click("Add to Warning tests");
        type("files[0].warningTests[0].expression", "qty < 50");
        waitForText("3 rows · 1 bad · 1 warned");

        clickItem("Pages", "Lookups");
        choose("Add to Lookups", "With values typed in here");
        type("lookups[0].name", "countries");
        for (int row = 0; const auto& [code, value] : {std::pair{"de", "Germany"}, {"fr", "France"}}) {
            typeInCell("lookups[0].values", row, 0, code);
            typeInCell("lookups[0].values", row++, 1, value);
        }
        clickItem("Pages", "Columns");
        clickItem("Columns and key", "name");
        type("files[0].columns[1].lookup", "countries");
        waitForRow("Preview", 1, "warned|b|FR → France|70");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT name FROM t ORDER BY id"), QStringList({"Germany", "France", "XX"}));
        click("1 bad");
        waitForRow("Bad rows", 0, "Nothing in stock");
    }

    void editsSharedLookupsAndASubPlan() {
        const Studio studio(loadOneFile);
        openPage("Lookups");
        click("Shared by all imports…");
        choose("Add to Existences", "With values typed in here");
        type("existences[0].name", "lands");
        typeInCell("existences[0].values", 0, 0, "DE");
        click("Save");
        clickItem("Pages", "Rules");
        click("Add to Warning tests");
        type("files[0].warningTests[0].expression", "known('lands', name)");
        waitForText("3 rows · 2 warned");

        clickItem("Pages", "Steps");
        click("Edit or create…");
        waitForText("Name of the sub-plan");
        QTest::keyClicks(&find<QLineEdit>(), "audit");
        click("OK");
        clickTab("Steps");
        choose("Add to Post-processors", "SQL");
        type("postProcessors[0].sql", "CREATE TABLE audit AS SELECT :load");
        click("OK");
        click("Save");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
        QCOMPARE(studio.sql("SELECT * FROM audit"), QStringList{"2"});
    }

    void mapsOntoAnExistingTable() {
        const Studio studio([](const Studio& made) {
            made.sql("CREATE TABLE goods (ItemNo TEXT PRIMARY KEY, unit_price REAL NOT NULL, note TEXT)");
        });
        drop({studio.folder.write("a.csv", "Colour,Item No,Unit Price\nred,7,2\nblue,8,3\n")});
        waitForRow("Preview", 0, "red|7|2");
        clickItem("Pages", "Target");
        click("Show the SQL");
        VERIFY_CONTAINS(find<QWidget>("SQL").property("plainText").toString(), "CREATE TABLE");
        click("Close");
        type("files[0].table", "goods");
        click("Map onto its columns");
        waitForText("Not loaded: \"Colour\"");
        click("Use these matches");
        waitForText("fits the columns");
        click("Save and run…");
        click("Run");
        waitForText("2 added");
        QCOMPARE(studio.sql("SELECT typeof(ItemNo), unit_price FROM goods"), QStringList({"text|2", "text|3"}));
    }

    void addsAndTestsAConnection() {
        const Studio studio(loadOneFile);
        openPage("Target");
        click("Connections…");
        waitFor("the list", [] { return find<QLineEdit>("Database").text() == "data.db"; });
        click("New");
        type("Name", "spare");
        pick("driver", "SQLite");
        type("database", "data.db");
        click("Test");
        waitForText("The connection works.\nSQLite 3");
        click("Save");
        waitForText("Saved \"spare\"");
        click("Close");
        click("Save");
        waitForText("Load 1");
        QCOMPARE(studio.workspace.readImport("t").value("connection"), "spare");
    }

    void completesNamesInAnExpression() {
        const Studio studio(loadOneFile);
        openPage("Rules");
        waitForRow("Preview", 0, "a|DE");
        click("Add to Litmus tests");
        auto& edit = find<QLineEdit>("Must hold");
        for (const char* start : {"upp", "raw.\"na"}) {
            QTest::keyClicks(&edit, start);
            waitFor("suggestions", [] { return QApplication::activePopupWidget() != nullptr; });
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        }
        QCOMPARE(edit.text(), "upper(raw.\"name\"");
    }

    void definesAStepAndUndoesIt() {
        const Studio studio(loadOneFile);
        openPage("Steps");
        choose("Add to Manipulators", "Filter");
        type("files[0].manipulators[0].expression", "qty > 0");
        click("OK");
        waitForRow("Preview", 2, "filtered|c");
        click("Undo");
        click("Undo");
        waitForRow("Preview", 2, "4||c");
        click("Redo");
        click("Redo");
        click("Define…");
        type("files[0].manipulators[0].expression", "0");
        click("Cancel");
        click("Save");
        waitForText("Load 1");
        QCOMPARE(studio.workspace.readImport("t").value("files")[0]["manipulators"],
                 QJsonArray({QJsonObject{{"type", "filter"}, {"expression", "qty > 0"}}}));
    }

    void aRenamedColumnKeepsItsHeaderAndItsPlaceInTheKey() {
        const Studio studio(loadOneFile);
        openPage("Columns");
        type("files[0].columns[0].name", "code");
        waitForText("0 empty · 3 distinct · smallest a · largest c");
        click("Save");
        waitForText("Load 1");
        const QJsonValue file = studio.workspace.readImport("t").value("files")[0];
        QCOMPARE(file["key"], QJsonArray{"code"});
        QCOMPARE(file["columns"][0], QJsonObject({{"name", "code"}, {"from", "id"}}));
    }

    void cutsFixedWidthFieldsWithTheRuler() {
        const Studio studio;
        drop({studio.folder.write("parts.txt", "A01Kettles12\nA02Whisk   3\n")});
        clickItem("Pages", "Format");
        pick("files[0].format.type", "Fixed");
        auto& ruler = find<Ruler>();
        waitFor("the ruler's lines", [&] { return ruler.minimumWidth() > ruler.xOf(12); });
        for (const int position : {4, 7, 11, 7})
            QTest::mouseClick(&ruler, Qt::LeftButton, {}, {ruler.xOf(position), ruler.height() / 2});
        waitForRow("Preview", 1, "2||A02|Whisk|3");
    }

    void marksDetectedSettings() {
        const Studio studio;
        drop({studio.folder.write("a.csv", "Stock list\n\nid;qty\na;1\nb;2\n")});
        clickItem("Pages", "Format");
        waitForText("detected: Semicolon");
        waitForText("detected: 2");
        type("files[0].format.delimiter", ";");
        QCOMPARE(find<QWidget>("mark of delimiter").property("text"), "set");
    }

    void setsUpEnterworksDiff() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(4));
        });
        openPage("Source");
        choose("Add to Pre-processing classes", "EnterworksDiff");
        type("files[0].preProcessors[0].workDirectory", "work");
        typeInCell("files[0].preProcessors[0].key", 0, 0, "id");
        click("OK");
        clickItem("Pages", "Schedule");
        pick("schedule.type", "Monthly");
        waitForText("Next runs");
        click("Save and run…");
        click("Run");
        waitForText("Load 2 · Applied");
        drop({studio.folder.write("next.csv", numberedCsv(3).replace("item 1", "other") + "x,Ex,1\ny,Why,2\n")});
        click("Run");
        waitForText("4 old, 5 new, 2 added, 1 updated, 1 deleted");
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), QStringList{"5"});
    }

    void triesEditsOnPastFiles() {
        const Studio studio(loadOneFile);
        openPage("Rules");
        click("Add to Litmus tests");
        type("files[0].litmusTests[0].expression", "qty > 0");
        click("Try on past files…");
        waitForRow("Past files", 0, "1|day1.csv|0 → 1|0|0|Lines that differ: 1");
        waitForRow("Lines that differ", 0, "4|id: c · name: XX · qty: -2|bad: ");
    }

    void followsTheFileOnDiskAndNeverOverwritesItUnasked() {
        const Studio studio(loadOneFile);
        openPage("Guards");
        studio.define("t", plainFile, R"("guards": {"maxBadPercent": 33})");
        waitFor("the reload", [] { return find<QLineEdit>("New bad rows, %").text() == "33"; });
        type("guards.maxBadPercent", "44");
        studio.define("t", plainFile, R"("guards": {"maxBadPercent": 55})");
        click("Save");
        waitForText("Overwrite the other edits?");
        QCOMPARE(studio.workspace.readImport("t").value("guards")["maxBadPercent"], 55);
        click("Overwrite");
        waitForText("Load 1");
        QCOMPARE(studio.workspace.readImport("t").value("guards")["maxBadPercent"], 44);
    }

    void leadsToTheFaultInsteadOfSavingIt() {
        const Studio studio(loadOneFile);
        const auto before = studio.workspace.definitions().read(importDocument("t"));
        openPage("Guards");
        type("guards.maxBadPercent", "lots");
        clickItem("Pages", "Source");
        click("Save");
        find<QWidget>("guards.maxBadPercent");
        waitForText("\"lots\" must be a number");
        click("Cancel");
        click("Discard");
        waitForText("Load 1");
        QCOMPARE(studio.workspace.definitions().read(importDocument("t")), before);
    }
};

STUDIO_TEST(DefineTest)

} // namespace studio::tests

#include "define_test.moc"
