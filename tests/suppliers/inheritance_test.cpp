#include "core/base/json.h"
#include "core/edit/column_edits.h"
#include "core/edit/inheritance.h"
#include "core/run/check.h"
#include "core/triage/cures.h"
#include "core/triage/follow_up.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

#include <QJsonArray>

namespace studio::tests {

class InheritanceTest : public QObject {
    Q_OBJECT

    const QJsonObject m_subPlan =
        jsonOf(R"("file": {"table": "t", "mode": "upsert", "key": ["id"], "history": "h", "scope": "1 = 1",
        "columns": [{"name": "id", "from": "No"}, {"name": "qty", "type": "integer"}], "litmusTests": [{"expression": "qty > 0"}]})");
    const QJsonObject m_import = jsonOf(R"("version": 1, "name": "t", "connection": "target", "subPlan": "s",
        "files": [{"columns": [{"name": "qty", "from": "Stock"}, {"name": "note"}]}])");

private slots:
    void storesOnlyTheDifferences_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("own");
        QTest::newRow("the default") << "mode" << "" << "mode" << R"("sync")";
        QTest::newRow("no scope") << "scope" << "" << "scope" << R"("")";
        QTest::newRow("shorthand") << "history.table" << R"("g")" << "history" << R"("g")";
        QTest::newRow("as inherited") << "columns[1].from" << "" << "columns" << R"([{"name": "note"}])";
        QTest::newRow("by its name")
            << "columns[0].from" << "" << "columns"
            << R"([{"name": "id", "from": "id"}, {"name": "qty", "from": "Stock"}, {"name": "note"}])";
        QTest::newRow("a test more") << "litmusTests" << R"([{"expression": "qty > 0"}, {"expression": "1"}])"
                                     << "litmusTests" << R"([{"expression": "1"}])";
    }

    void storesOnlyTheDifferences() {
        QFETCH(QString, place);
        QFETCH(QString, value);
        QFETCH(QString, key);
        QFETCH(QString, own);
        const auto parsed = [](const QString& json) {
            return jsonOf(json.isEmpty() ? json : "\"v\": " + json).value("v");
        };
        const QJsonObject stored = Inheritance(m_subPlan).edited(m_import, [&](const WrittenImport& import) {
            return withValue(import, JsonPath::ofPlace("files[0]." + place), parsed(value));
        });
        QCOMPARE(stored, (JsonPath() / "files" / 0 / key).replaced(m_import, parsed(own)).toObject());
        QCOMPARE(definitionOfSnapshot({{"import", stored}, {"subPlan", m_subPlan}}).files[0].columns.size(), 3);
    }

    void refusesWhatAnImportCannotSay() {
        const auto dropping = [](const char* place) -> DefinitionEdit {
            return [place](const WrittenImport& import) {
                return withValue(import, JsonPath::ofPlace(place), QJsonValue::Undefined);
            };
        };
        for (const DefinitionEdit& edit : {removeColumn({0, 1}), renameColumn({0, 1}, "n"), moveColumn({0, 2}, 0),
                                           dropping("files[0].litmusTests"), dropping("files[0].history")}) {
            const auto stored = attempt([&] { return Inheritance(m_subPlan).edited(m_import, edit); });
            QVERIFY(!stored && stored.error().setting == "subPlan");
        }
    }

    void findsAFaultInTheSpelledOutImport() {
        const Inheritance inheritance(m_subPlan);
        QCOMPARE(inheritance.spelledOutPlace(m_import, "files[0].columns[1].type"), "files[0].columns[2].type");
        QCOMPARE(inheritance.spelledOutPlace(m_import, "subplans/s.json.file.columns[0]"), "files[0].columns[0]");
    }

    void aCureOverridesAnInheritedColumn() {
        const TestWorkspace home;
        home.folder.write("subplans/s.json", compactJson(m_subPlan).toUtf8());
        saveImport(home.workspace, m_import);
        const Load load = home.runFiles({"No,Stock,note\na,1,x\nb,2.4,y"});
        const std::vector<Cure> cures = curesFor(home.workspace, load, {.column = "qty", .fields = {"b", "2.4", "y"}});
        QCOMPARE(summaryOf(loadWithCure(home.workspace, load, cures.at(0), {}, {})), "applied added=1 unchanged=1");
        QCOMPARE(home.workspace.readImport("t").value("files")[0]["columns"][0].toObject(),
                 jsonOf(R"("name": "qty", "from": "Stock", "round": true)"));
    }
};

STUDIO_TEST(InheritanceTest)

} // namespace studio::tests

#include "inheritance_test.moc"
