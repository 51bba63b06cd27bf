// Checks each fenced example of the README and of docs/. One that no rule here covers fails.
#include "core/base/json.h"
#include "core/base/sqlite.h"
#include "core/definition/schema.h"
#include "core/notify/notice_rules.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "core/store/team/store_file.h"
#include "core/target/connection_settings.h"
#include "tests/support/manual_examples.h"
#include "tests/support/test_main.h"

#include <QJsonArray>

namespace studio::tests {

class ManualTest : public QObject {
    Q_OBJECT

    // What a page takes for granted, and a command that succeeds only if its examples did what it says of them.
    struct Scene {
        std::function<void(const ReadersMachine&)> prepare;
        QString proof = "true";
    };

    static QList<ManualExample> allExamples() {
        QList<ManualExample> all = examplesOf("README.md");
        for (const QString& page : QDir(STUDIO_TESTS "/../docs").entryList({"*.md"}))
            all << examplesOf("docs/" + page);
        return all;
    }

    static bool hasAnotherTest(const ManualExample& example) {
        return example.page == "recipes.md" ||
               (example.page == "team.md" && (example.language == "sh" || example.language == "sql")) ||
               example.text == QString::fromUtf8(readWholeFile(STUDIO_TESTS "/release/extension_example.cpp"));
    }

    // These build the project or change the system.
    static bool isNotRun(const QString& command) {
        return QStringList{"./dev", "build/asan/tests/fuzz/fuzzer", "sudo", "systemctl", "loginctl"}.contains(
            command.section(' ', 0, 0));
    }

    // A fragment is a step or a format, or else some settings of an import or of its file.
    static QJsonObject definitionAround(const QJsonObject& fragment) {
        QJsonObject file =
            parseJsonObject(R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "name"},
            {"name": "price", "type": "decimal"}, {"name": "qty", "type": "integer"}]})",
                            "the test");
        QJsonObject whole{{"version", 1}, {"name", "t"}};
        const auto isA = [&](ExtensionKind kind) {
            return findDescriptor(extensions(), kind, fragment["type"].toString()) != nullptr;
        };
        if (fragment["type"] == "EnterworksDiff")
            file["mode"] = "delta";
        if (isA(ExtensionKind::Format))
            file["format"] = fragment;
        else if (isA(ExtensionKind::Manipulator))
            file["manipulators"] = QJsonArray{fragment};
        else if (isA(ExtensionKind::PreProcessor))
            file["preProcessors"] = QJsonArray{fragment};
        else
            for (const QString& key : fragment.keys())
                (findSetting(importSettings(), key) != nullptr ? whole : file).insert(key, fragment[key]);

        QJsonArray files;
        for (const QJsonValue written : whole.value("files").toArray({QJsonObject()})) {
            QVariantMap entry = file.toVariantMap();
            entry.insert(written.toObject().toVariantMap());
            files << QJsonObject::fromVariantMap(entry);
        }
        whole["files"] = files;
        return whole;
    }

    static void checkJson(const ManualExample& example) {
        const ScratchFolder folder;
        const Workspace workspace(folder.path());
        const QByteArray text = (example.text.startsWith('"') ? '{' + example.text + '}' : example.text).toUtf8();
        const QJsonObject json = parseJsonObject(text, example.place());
        QVERIFY(!json.isEmpty());
        if (json.contains("store")) {
            StoreFile::parse(text, example.place());
        } else if (json.contains("rules")) {
            noticeRulesOf(workspace, json);
        } else if (json.begin()->toObject().contains("driver")) {
            for (const QString& name : json.keys())
                validateConnection(json[name].toObject(), name);
        } else {
            checkDefinition(workspace, json.contains("version") ? json : definitionAround(json));
        }
    }

    static void writeStock(const ReadersMachine& machine) {
        machine.write("stock.csv", "SKU,Price\nA-1,5\nA-2,6\nA-3,7\n");
    }

    static void loadStock(const ReadersMachine& machine, const QString& name) {
        writeStock(machine);
        machine.shell(QString("import-studio-cli init stock.csv --name %1 --key SKU\n"
                              "import-studio-cli run %1 --file stock.csv")
                          .arg(name));
    }

    // The import "products" is loaded, and a file with a bad row and without A-3 waits to become the load given.
    static void awaitLoad(const ReadersMachine& machine, int number) {
        loadStock(machine, "products");
        const Workspace workspace = machine.workspace();
        SqliteDatabase(workspace.path("studio.db"))
            .execute("UPDATE sqlite_sequence SET seq = ? WHERE name = 'loads'", {number - 1});
        saveWholeFile(workspace.path("inbox/products/stock.csv"), "SKU,Price\nA-1,8\nA-2,ask\nA-4,9\n");
        machine.shell("touch -d yesterday import-studio/workspace/inbox/products/stock.csv");
    }

    static void makeLoad(const ReadersMachine& machine, int number) {
        awaitLoad(machine, number);
        machine.shell("import-studio-cli run products");
    }

    // Nobody corrects the exported cell here, so the definition comes to accept it.
    static void makeCurableLoad(const ReadersMachine& machine) {
        makeLoad(machine, 41);
        const QString path = machine.workspace().path("imports/products.json");
        saveWholeFile(path, readWholeFile(path).replace(R"("integer")", R"("integer", "nullValues": ["ask"])"));
    }

    static QByteArray priceList(int day, bool isInCents) {
        QByteArray text = "SKU,price\n";
        for (int row = 1; row <= 5000; ++row) {
            const int cents = (row % 90 + 4) * 100 + 40 + (row <= 3 ? day : 0);
            text += "A-" + QByteArray::number(row) + ',' +
                    (isInCents ? QByteArray::number(cents) : QByteArray::number(cents / 100.0, 'f', 2)) + '\n';
        }
        return text;
    }

    static void loadAQuietWeek(const ReadersMachine& machine) {
        constexpr int lastDay = 4;
        machine.write("day.csv", priceList(0, false));
        machine.shell("import-studio-cli init day.csv --name products --key SKU");
        for (int day = 0; day <= lastDay; ++day) {
            machine.write("day.csv", priceList(day, false));
            machine.shell("import-studio-cli run products --file day.csv");
        }
        machine.write("friday.csv", priceList(lastDay, true));
    }

    static void writeTwoDays(const ReadersMachine& machine) {
        machine.write("monday.csv", "SKU,Price,Exported at\nA-1,5,Mon\nA-2,6,Mon\n");
        machine.write("tuesday.csv", "SKU,Price,Exported at\nA-1,5,Tue\nA-2,7,Tue\n");
    }

    static void loadOneSupplier(const ReadersMachine& machine) {
        loadStock(machine, "offers");
        machine.write("bolt.csv", "SKU,Price\nA-1,4\n");
    }

    static Scene sceneOf(const QString& page) {
        const QMap<QString, Scene> scenes{
            {"README.md", {writeStock, "import-studio-cli table 1 | grep A-3"}},
            {"command-line.md",
             {writeTwoDays, "[[ ! -e delta.csv || $(tail -n +2 delta.csv) == A-2,7,Tue,updated* ]]"}},
            {"definition.md", {[](const ReadersMachine& machine) { makeLoad(machine, 12); }}},
            {"findings.md", {loadAQuietWeek, "import-studio-cli rows 6 changed --finding 1"}},
            {"formats.md", {makeCurableLoad, "import-studio-cli rows 42 changed | grep A-2"}},
            {"guarantees.md",
             {[](const ReadersMachine& machine) { awaitLoad(machine, 41); }, "import-studio-cli table 41 | grep A-3"}},
            {"notices.md", {[](const ReadersMachine& machine) { loadStock(machine, "products"); }}},
            {"suppliers.md", {loadOneSupplier, "[[ $(ls import-studio/workspace/imports) == offers.json ]]"}}};
        if (!scenes.contains(page))
            fail(ErrorKind::Usage, page, "This page needs a scene in sceneOf().");
        return scenes[page];
    }

    // A line that is only a comment is a part of the output.
    static void runCommands(const ManualExample& example) {
        QStringList commands;
        QStringList expected;
        for (const QString& line : example.text.split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("# "))
                expected << line.sliced(2);
            else if (line.startsWith("import-studio-cli "))
                commands << line;
            else
                QVERIFY2(isNotRun(line), qPrintable("No rule covers " + line));
        }
        if (commands.isEmpty())
            return;
        const ReadersMachine machine;
        const Scene scene = sceneOf(example.page);
        scene.prepare(machine);
        const QString printed = machine.shell(commands.join('\n'));
        for (const QString& line : expected)
            VERIFY_CONTAINS(printed, line);
        machine.shell(scene.proof);
    }

    static void queryHistory(const ManualExample& example) {
        const ReadersMachine machine;
        sceneOf(example.page).prepare(machine);
        QVERIFY(!SqliteDatabase(machine.workspace().path("studio.db")).text(example.text.trimmed()).isEmpty());
    }

    static void previewAlignedColumns(const ManualExample& example) {
        const ReadersMachine machine;
        machine.write("aligned.txt", example.text.toUtf8());
        machine.shell("import-studio-cli preview aligned.txt --json > preview.json");
        const QJsonObject preview = parseJsonObject(machine.read("preview.json"), "preview.json");
        QCOMPARE(preview["format"]["type"].toString(), "fixed");
        const QString header = example.text.section('\n', 0, 0);
        QCOMPARE(textsOf(preview["columns"]), header.split(QRegularExpression(" {2,}")));
        QCOMPARE(preview["rows"].toArray().size(), example.text.count('\n') - 2);
    }

    static void check(const ManualExample& example) {
        const bool isDiagram = example.language == "text" && example.text.contains(QRegularExpression("→|─"));
        if (isDiagram || hasAnotherTest(example))
            return;
        const QMap<QString, void (*)(const ManualExample&)> rules{
            {"json", checkJson}, {"sh", runCommands}, {"sql", queryHistory}, {"txt", previewAlignedColumns}};
        if (!rules.contains(example.language))
            fail(ErrorKind::Usage, example.place(), "No rule covers an example of this kind.");
        rules[example.language](example);
    }

    static QString faultOf(const ManualExample& example) {
        const Result<void> checked = attempt([&] { check(example); });
        return checked ? QString() : checked.error().message();
    }

private slots:
    void eachExampleWorks_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const ManualExample& example : allExamples())
            QTest::newRow(qPrintable(example.place())) << index++;
    }

    void eachExampleWorks() {
        QFETCH(int, index);
        const QString fault = faultOf(allExamples().at(index));
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void aWrongOrUnknownExampleFails() {
        const auto faultIn = [](const char* page, const char* language, const char* text) {
            return faultOf({page, 1, language, {}, text});
        };
        VERIFY_CONTAINS(faultIn("rules.md", "json", R"("colour": 1)"), "colour");
        VERIFY_CONTAINS(faultIn("rules.md", "json", R"({"type": "split", "colour": 1})"), "colour");
        VERIFY_CONTAINS(faultIn("README.md", "sh", "import-studio-cli fly"), "exited with 2");
        VERIFY_CONTAINS(faultIn("new.md", "sh", "import-studio-cli loads"), "needs a scene");
        VERIFY_CONTAINS(faultIn("rules.md", "yaml", "a: 1"), "No rule");
    }
};

STUDIO_TEST(ManualTest)

} // namespace studio::tests

#include "manual_test.moc"
