#include "core/definition/schema.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class ValidationTest : public QObject {
    Q_OBJECT

    static void collectUnexplained(const Settings& settings, QStringList& keys) {
        for (const Setting& setting : settings) {
            if (setting.label.isEmpty() || setting.description.isEmpty())
                keys << setting.key;
            collectUnexplained(setting.children, keys);
        }
    }

private slots:
    void refusesWithThePlace_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("word");
        const auto add = [](const QString& top, const QString& file, const QString& place, const QString& word) {
            QTest::newRow(qPrintable(top + file)) << top << file << place << word;
        };
        add("'version': 2", "", "version", "2");
        add("'name': 'other'", "", "name", "t.json");
        add("'shedule': {}", "", "shedule", "schedule");
        add("'keepDays': -1", "", "keepDays", "0 or more");
        add("'paused': 'yes'", "", "paused", "true or false");
        add("'onProblem': 'mail me'", "", "onProblem", "list");
        add("'source': {'settle': 1}", "", "source.settle", "settleSeconds");
        const auto schedule = [&](const QString& members, const QString& key, const QString& word) {
            add("'schedule': {" + members + '}', "", "schedule." + key, word);
        };
        schedule("'type': 'hourly'", "type", "interval");
        schedule("'at': '02:30'", "at", "manual");
        schedule("'type': 'daily'", "at", "needs");
        schedule("'type': 'daily', 'at': '25:00'", "at", "25:00");
        schedule("'type': 'daily', 'at': '2:30 pm'", "at", "2:30 pm");
        schedule("'type': 'daily', 'at': '02:30', 'days': ['monday']", "days", "monday");
        schedule("'type': 'daily', 'at': '02:30', 'days': []", "days", "at least one");
        schedule("'type': 'daily', 'at': '02:30', 'timeZone': 'Europe/Atlantis'", "timeZone", "Atlantis");
        schedule("'type': 'monthly', 'at': '02:30', 'day': 32", "day", "31");
        schedule("'type': 'interval', 'minutes': 0", "minutes", "number");
        schedule("'type': 'interval', 'minutes': 5, 'between': ['06:00']", "between", "two times");
        schedule("'type': 'after', 'import': 'nobody'", "import", "nobody");
        schedule("'type': 'after', 'import': 't'", "import", "cycle");
        add("", "'table': null", "files[0].table", "required");
        add("", "'columns': null", "files[0].columns", "required");
        add("", "'key': ['sku']", "files[0].key", "sku");
        add("", "'mode': 'append'", "files[0].key", "append");
        add("", "'pattern': 'in/*.csv'", "files[0].pattern", "source.folder");
        add("", "'litmusTests': [{'expression': 'price > 0'}]", "files[0].litmusTests[0].expression", "price");
        add("", "'table': null, 'preProcessors': [{'type': 'command', 'command': ['cat']}]", "files[0].table",
            "required");
        add("", "'preProcessors': [{'type': 'command', 'command': []}]", "files[0].preProcessors[0].command",
            "required");
        add("", "'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'w'}]", "files[0].mode", "delta");
        const auto diff = [&](const QString& members, const QString& key, const QString& word) {
            add("",
                "'mode': 'delta', 'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'w', " + members + "}]",
                "files[0].preProcessors[0]." + key, word);
        };
        diff("'oldFileName': 'source_new.csv'", "oldFileName", "of its own");
        diff("'targetFileName': 'w/source_delta.csv'", "deltaFileName", "target");
        diff("'newFileName': '../new.csv'", "newFileName", "without a folder");
        diff("'baseUrl': 'infolink.invalid'", "baseUrl", "http://");
        diff("'baseUrl': 'http://infolink.invalid/'", "scenarioName", "needs");
    }

    void refusesWithThePlace() {
        QFETCH(QString, top);
        QFETCH(QString, file);
        QFETCH(QString, word);
        const InboxWorkspace home;
        home.define("t", top, file);
        const Error error = errorOf([&] { checkImport(home.workspace, "t"); });
        QTEST(error.place, "place");
        QCOMPARE(error.kind, ErrorKind::Definition);
        VERIFY_CONTAINS(error.cause, word);
    }

    void refusesACycleOnlyForItsMembers() {
        const InboxWorkspace home;
        home.define("a", "'schedule': {'type': 'after', 'import': 'b'}");
        home.define("b", "'schedule': {'type': 'after', 'import': 'a'}");
        home.define("c", "'schedule': {'type': 'after', 'import': 'a'}");
        VERIFY_CONTAINS(errorOf([&] { checkImport(home.workspace, "a"); }).cause, "a after b after a");
        QCOMPARE(checkImport(home.workspace, "c").operation.schedule.after, "a");
    }

    void fillsInTheDefaults() {
        const InboxWorkspace home;
        home.define("t", "'source': null");
        const Operation operation = checkImport(home.workspace, "t").operation;
        QCOMPARE(operation.folder, "inbox/t");
        QCOMPARE(operation.settleSeconds, 5);
        QCOMPARE(operation.keepDays, 90);
        QCOMPARE(operation.schedule.type, ScheduleType::Manual);
        QVERIFY(!operation.lateAfterHours);
    }

    void everySettingExplainsItself() {
        QStringList unexplained;
        collectUnexplained(importSettings(), unexplained);
        for (const Descriptor& extension : extensions())
            collectUnexplained(extension.arguments, unexplained);
        QCOMPARE(unexplained, QStringList());
    }
};

STUDIO_TEST(ValidationTest)

} // namespace studio::tests

#include "validation_test.moc"
