#include "core/base/json.h"
#include "core/definition/schema.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "core/run/shared_tables.h"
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
        add("", "'unknownKeys': 'filter'", "files[0].unknownKeys", "update");
        add("", "'mode': 'update', 'markDeleted': 'gone'", "files[0].markDeleted", "sync, delta");
        add("", "'mode': 'update', 'stamps': {'addedAt': 'made'}", "files[0].stamps.addedAt", "cannot use");
        add("", "'mode': 'upsert', 'scopeFromFile': {'range': 'id'}", "files[0].scopeFromFile", "sync, replace");
        add("", "'scopeFromFile': {'range': 'id', 'values': ['id']}", "files[0].scopeFromFile", "either");
        add("", "'scopeFromFile': {'values': ['day']}", "files[0].scopeFromFile.values", "day");
        add("", "'scopeFromFile': {'values': ['id'], 'of': 'orders'}", "files[0].scopeFromFile.of", "earlier");
        add("", "'mode': 'append', 'key': [], 'history': 'old'", "files[0].history", "append");
        add("", "'history': 'T'", "files[0].history", "of its own");
        add("", "'history': ''", "files[0].history.table", "required");
        add("", "'stamps': {'load': 'ID'}", "files[0].stamps.load", "Two columns");
        add("", "'sameFile': true", "files[0].sameFile", "before");
        const auto column = [&](const QString& members, const QString& key, const QString& word) {
            add("", "'columns': [{'name': 'id', " + members + "}]", "files[0].columns[0]." + key, word);
        };
        column("'onUpdate': 'keep'", "onUpdate", "key");
        column("'value': 'x', 'from': 'y'", "value", "from");
        column("'value': 'x', 'type': 'integer'", "value", "not a number");
        column("'value': ''", "value", "not empty");
        column("'timeZone': 'UTC'", "timeZone", "datetime");
        column("'type': 'datetime', 'timeZone': 'Berlin'", "timeZone", "Europe/Berlin");
        column("'type': 'time', 'format': 'dd.MM.yyyy'", "format", "time of day");
        column("'reference': {'table': 'p', 'match': ['a', 'b'], 'take': 'id'}", "from", "2 columns");
        const auto related = [&](const QString& parentOfA, const QString& parentOfB, const QString& word) {
            const QString file = "{'table': '%1', 'key': ['id'], 'columns': [{'name': 'id', 'reference': {'table': "
                                 "'%2', 'match': 'id', 'take': 'id'}}]}";
            add("'files': [" + file.arg("a", parentOfA) + ',' + file.arg("b", parentOfB) + ']', "",
                "files[0].columns[0].reference.table", word);
        };
        related("b", "a", "a → b → a");
        related("a", "c", "a → a");
        related("b", "c", "parents before children");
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

    void anEntryStartsFromItsSubPlan() {
        const auto read = [](const QString& shared, const QString& own) {
            const auto json = [](QString text) { return parseJsonObject(text.replace('\'', '"').toUtf8(), {}); };
            return readDefinition(json("{'version': 1, 'name': 't', 'subPlan': 's', 'files': [{" + own + "}]}"),
                                  json("{'file': {'table': 't', 'key': ['id'], " + shared + "}}"), extensions())
                .files.front();
        };
        const FilePlan file =
            read("'mode': 'upsert', 'format': {'skipRows': 1, 'delimiter': ';'}, 'litmusTests': [{'expression': 'a'}],"
                 "'columns': [{'name': 'id'}, {'name': 'n', 'type': 'integer', 'expression': '1'}]",
                 "'mode': 'sync', 'format': {'skipRows': 2}, 'litmusTests': [{'expression': 'b'}],"
                 "'columns': [{'name': 'own'}, {'name': 'N', 'from': 'x'}]");
        QCOMPARE(file.mode, Mode::Sync);
        QCOMPARE(file.format, (QJsonObject{{"skipRows", 2}, {"delimiter", ";"}}));
        QCOMPARE(file.columnIndex("own"), 2);
        QVERIFY(file.columns[1].type == ColumnType::Integer && file.columns[1].isRead());
        QCOMPARE(file.litmusTests[0].place, "subplans/s.json.file.litmusTests[0]");
        QCOMPARE(file.litmusTests[1].place, "files[0].litmusTests[0]");
        QCOMPARE(
            errorOf([&] { read("'columns': [{'name': 'id'}]", "'columns': [{'name': 'id'}, {'name': 'id'}]"); }).place,
            "files[0].columns[1].name");
    }

    void warnsOnlyOfWhatTwoImportsWouldDoToEachOther() {
        const InboxWorkspace home;
        const auto warning = [&](const QString& one, const QString& other) {
            home.define("a", "", "'table': 't', " + one);
            home.define("b", "", "'table': 't', " + other);
            return sharedTableWarnings(home.workspace, checkImport(home.workspace, "a")).join(' ');
        };
        const QString file = "'mode': '%1', 'columns': [{'name': 'id'}, {'name': '%2'}]";
        QCOMPARE(warning(file.arg("upsert", "name"), file.arg("upsert", "stock")), "");
        QCOMPARE(warning(file.arg("sync", "name"), file.arg("update", "stock")), "");
        VERIFY_CONTAINS(warning(file.arg("sync", "name"), file.arg("upsert", "stock")), "may be deleted");
        VERIFY_CONTAINS(warning(file.arg("upsert", "name"), file.arg("update", "name")), "overwrite");
        const QString supplier =
            "'key': ['who', 'id'], 'columns': [{'name': 'who', 'value': '%1'}, {'name': 'id'}, {'name': 'n'}]";
        QCOMPARE(warning(supplier.arg("x"), supplier.arg("y")), "");
        VERIFY_CONTAINS(warning(supplier.arg("x"), supplier.arg("x")), "overwrite");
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
