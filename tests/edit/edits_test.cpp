#include "core/base/json.h"
#include "core/definition/schema.h"
#include "core/edit/column_edits.h"
#include "core/edit/fault_cures.h"
#include "core/edit/file_edits.h"
#include "core/edit/fixed_fields.h"
#include "core/edit/implications.h"
#include "core/edit/import_edits.h"
#include "core/edit/proposal_edits.h"
#include "core/edit/rule_edits.h"
#include "core/edit/topics.h"
#include "core/run/check.h"
#include "core/run/registry.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

#include <random>

namespace studio::tests {

class EditsTest : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(QString members) { return storedJsonObject('{' + members.replace('\'', '"') + '}'); }
    static QString textOf(const QJsonValue& value) {
        return value.isUndefined() ? "none" : compactJson(value).replace('"', '\'');
    }

    static Descriptor stepOf(ExtensionKind kind, const QString& id) { return *findDescriptor(extensions(), kind, id); }

    static DefinitionEdit setScheduleType(ScheduleType type) {
        const QString name = findSetting(scheduleSettings(), "type")->choices[int(type)];
        return [=](const WrittenImport& import) {
            return withValue(import, import.schedule().path() / "type",
                             type == ScheduleType::Manual ? QJsonValue(QJsonValue::Undefined) : name);
        };
    }

    void apply(const DefinitionEdit& edit) { m_json = edited(m_json, edit); }
    // As a form does.
    void set(const QString& place, const QJsonValue& value) {
        m_json = withValue(WrittenImport(m_json), JsonPath::ofPlace(place), value);
    }
    QString at(const QString& place) const { return textOf(JsonPath::ofPlace(place).in(m_json)); }
    Error fault() const {
        return errorOf([&] { checkDefinition(Workspace(m_folder.path()), m_json); });
    }

    ScratchFolder m_folder;
    QJsonObject m_json;

private slots:
    void init() {
        m_json = objectOf("'version': 1, 'name': 't', 'files': [{'table': 't', 'key': ['ID'], 'columns': "
                          "[{'name': 'id'}, {'name': 'price', 'type': 'decimal', 'scale': 2, 'round': true}]}]");
    }

    void aRenamedColumnKeepsItsHeaderAndItsPlaceInTheKey() {
        apply(renameColumn({0, 0}, "sku"));
        QCOMPARE(at("files[0].columns[0]"), "{'from':'id','name':'sku'}");
        QCOMPARE(at("files[0].key"), "['sku']");
        apply(setSourceHeaders({0, 0}, {"id", "SKU"}));
        apply(renameColumn({0, 0}, "code"));
        QCOMPARE(at("files[0].columns[0]"), "{'from':['id','SKU'],'name':'code'}");
    }

    void aTypeTakesTheSettingsOfTheEarlierOneAway() {
        apply(setColumnType({0, 1}, ColumnType::Integer));
        QCOMPARE(at("files[0].columns[1]"), "{'name':'price','round':true,'type':'integer'}");
        apply(setColumnType({0, 1}, ColumnType::Date));
        apply(setDateFormat({0, 1}, "excel"));
        QCOMPARE(at("files[0].columns[1]"), "{'format':'excel','name':'price','type':'date'}");
        apply(setColumnType({0, 1}, ColumnType::Text));
        QCOMPARE(at("files[0].columns[1]"), "{'name':'price'}");
    }

    void columnsAreAddedMovedAndRemoved() {
        for (const char* header : {"PRICE", "Price", "#", ""})
            apply(addColumn(0, header));
        apply(addComputedColumn(0));
        apply(moveColumn({0, 6}, 0));
        apply(moveColumn({0, 0}, -1));
        QCOMPARE(WrittenImport(m_json).file(0).columnNames().join(' '),
                 "computed id price price_2 price_3 column column_2");
        apply(setSourceHeaders({0, 0}, {"Brand"}));
        QCOMPARE(at("files[0].columns[0]"), "{'from':'Brand','name':'computed'}");
        apply(setInKey({0, 2}, true));
        apply(removeColumn({0, 1}));
        QCOMPARE(at("files[0].key"), "['price']");
        apply(setInKey({0, 1}, false));
        QCOMPARE(at("files[0].key"), "none");
    }

    void testsAndStepsGoToTheirLists() {
        const QJsonObject before = m_json;
        apply(addTest(0, TestKind::Litmus, "price > 0", "Free"));
        apply(addTest(0, TestKind::Warning, "price < 9", "Dear"));
        apply(addStep(0, stepOf(ExtensionKind::Manipulator, "filter"), {{"expression", "1"}}));
        apply(addStep(0, stepOf(ExtensionKind::PostProcessor, "sql"), {{"sql", "SELECT 1"}}));
        const Definition definition = checkDefinition(Workspace(m_folder.path()), m_json);
        QCOMPARE(definition.files[0].litmusTests.at(0).reason, "Free");
        QCOMPARE(definition.files[0].warningTests.at(0).expression, "price < 9");
        QCOMPARE(definition.files[0].manipulators.at(0).type, "filter");
        QCOMPARE(definition.postProcessors.at(0).arguments["sql"], "SELECT 1");
        for (const char* list :
             {"files[0].litmusTests", "files[0].warningTests", "files[0].manipulators", "postProcessors"})
            set(list, QJsonValue::Undefined);
        QCOMPARE(m_json, before);
    }

    void aDiffBringsItsModeAndTakesItAway() {
        const QJsonObject before = m_json;
        apply(addStep(0, stepOf(ExtensionKind::PreProcessor, "EnterworksDiff"), {}));
        QCOMPARE(at("files[0].mode"), "'delta'");
        QCOMPARE(at("files[0].preProcessors[0].workDirectory"), "'work/t/t'");
        set("files[0].preProcessors", QJsonValue::Undefined);
        QCOMPARE(m_json, before);
    }

    void aModeWithoutAKeyDropsIt() {
        set("files[0].markDeleted", "gone");
        set("files[0].mode", "upsert");
        QCOMPARE(at("files[0].key"), "['ID']");
        set("files[0].mode", "append");
        QCOMPARE(at("files[0].key") + at("files[0].markDeleted"), "nonenone");
    }

    void aFormatKeepsOnlyItsOwnSettings() {
        apply(setEncoding(0, "windows-1252"));
        apply(setDecimalSeparator(0, ','));
        set("files[0].format.type", "xlsx");
        QCOMPARE(at("files[0].format"), "{'decimalSeparator':',','type':'xlsx'}");
    }

    void aScheduleIsCompleteUnderEveryType() {
        for (const ScheduleType type : {ScheduleType::Monthly, ScheduleType::Daily, ScheduleType::Interval}) {
            apply(setScheduleType(type));
            apply(setTimeZone("Asia/Tokyo"));
            QCOMPARE(readOperation(m_json).schedule.type, type);
        }
        QCOMPARE(at("schedule"), "{'minutes':60,'timeZone':'Asia/Tokyo','type':'interval'}");
        apply(setScheduleType(ScheduleType::Manual));
        QCOMPARE(at("schedule"), "none");
    }

    void aTableFollowsTheImportsNameUntilItHasItsOwn() {
        m_json = newImport(unusedName("stock", {"Stock", "stock_2"}));
        QCOMPARE(at("files[0].table"), "'stock_3'");
        set("name", "Net Prices");
        QCOMPARE(at("files[0].table"), "'net_prices'");
        apply(setTable(0, "own"));
        set("name", "other");
        QCOMPARE(at("files[0].table"), "'own'");
    }

    void filesAreAddedMovedAndRemoved() {
        apply(addFileEntry());
        apply(setPattern(1, "b*"));
        apply(moveFileEntry(1, 0));
        apply(removeFileEntry(1));
        QCOMPARE(at("files"), "[{'pattern':'b*'}]");
        apply(removeFileEntry(0));
        apply(haveAFileEntry());
        apply(haveAFileEntry());
        QCOMPARE(at("files"), "[{}]");
    }

    void aLookupTakesAnyCode() {
        apply(addCode(CodeKind::Lookup, CodeOrigin::Sql));
        apply(addCode(CodeKind::Lookup, CodeOrigin::Values));
        set("lookups[0].name", "asked");
        set("lookups[1].name", "typed");
        apply(addLookupValue("typed", "a.b[0]", "A"));
        VERIFY_CONTAINS(errorOf([&] { apply(addLookupValue("asked", "a", "A")); }).cause, "no lookup named");
        apply(removeCode(CodeKind::Lookup, 0));
        QCOMPARE(at("lookups"), "[{'name':'typed','values':{'a.b[0]':'A'}}]");
    }

    void aRulerCutsAndJoinsFields() {
        for (const int position : {4, 7, 11, 7, 1, 13})
            apply(toggleFieldBreak(0, position, 12));
        QStringList spans;
        for (const FieldSpan span : fixedFieldsOf(WrittenImport(m_json).file(0).format()))
            spans << QString("%1-%2").arg(span.start).arg(span.end);
        QCOMPARE(spans.join(' '), "1-4 4-11 11-13");
    }

    void aBetterProposalSparesWhatWasEdited() {
        const QJsonObject first = objectOf("'table': 'x', 'key': ['a'], 'columns': [{'name': 'a', 'type': 'integer'}, "
                                           "{'name': 'b', 'type': 'integer'}]");
        const QJsonObject better = objectOf("'table': 'x', 'key': ['b'], 'columns': [{'name': 'a'}, {'name': 'b'}]");
        m_json = newImport("t");
        apply(adoptProposal(0, {{}, first, {}}));
        apply(renameColumn({0, 0}, "code"));
        apply(setColumnType({0, 1}, ColumnType::Real));
        apply(adoptProposal(0, {first, better, {}}));
        QCOMPARE(at("files[0]"),
                 "{'columns':[{'from':'a','name':'code'},{'name':'b','type':'real'}],'key':['code'],'table':'t'}");
    }

    void aFaultHasItsCure_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("label");
        QTest::newRow("zone") << "schedule.timeZone" << "CEST" << "Use Europe/Berlin";
        QTest::newRow("no zone") << "schedule.timeZone" << "Narnia" << "Use this machine's time zone";
        QTest::newRow("unknown setting") << "files[0].columns[1].colour" << "red" << "Remove it";
    }

    void aFaultHasItsCure() {
        QFETCH(QString, place);
        QFETCH(QString, value);
        set(place, value);
        const FaultCure cure = cureOfFault(WrittenImport(m_json), fault()).value();
        QTEST(cure.label, "label");
        apply(cure.edit);
        QCOMPARE(fault().cause, "");
    }

    void aSettingHasAnEffectOnlyBesideTheRightOthers() {
        const auto effective = [&](const WrittenSettings& settings) {
            QStringList keys;
            for (const WrittenSetting& one : settings)
                keys << (hasEffect(WrittenImport(m_json), one.path) ? one.setting->key : "-");
            return keys.join(' ');
        };
        const WrittenFile file = WrittenImport(m_json).file(0);
        QCOMPARE(effective({file.column(0).scale(), file.column(1).scale(), file.column(1).onMiss()}), "- scale -");
        QCOMPARE(effective(file.writing()), "duplicates - scope markDeleted -");
        apply(setScheduleType(ScheduleType::After));
        QCOMPARE(effective(WrittenImport(m_json).schedule().all()), "type - - - - - - import");
    }

    void everySettingHasATopic() {
        for (const Setting& setting : importSettings())
            QVERIFY2(setting.key == "version" || topicOf(setting.key), qPrintable(setting.key));
        for (const Setting& setting : fileSettings())
            QVERIFY2(topicOf("files[1]." + setting.key), qPrintable(setting.key));
        QCOMPARE(topicOf("delimiter"), Topic::Format);
        QCOMPARE(fileEntryOf("files[12].columns[3].type"), 12);
        QCOMPARE(columnIndexOf("files[12].columns[3].type"), 3);
    }

    void noOrderOfEditsMakesADefinitionInvalid() {
        std::mt19937 random(14);
        for (int step = 0; step < 300; ++step) {
            const WrittenFile file = WrittenImport(m_json).file(0);
            const auto count = int(file.columns().size());
            const ColumnAt column{0, int(random() % unsigned(count))};
            const bool isOnlyKey =
                file.key().value.toArray().size() == 1 && file.isInKey(file.column(column.index).name().text());
            const std::vector<DefinitionEdit> edits{addColumn(0, "Unit price"),
                                                    addComputedColumn(0),
                                                    moveColumn(column, int(random() % unsigned(count))),
                                                    renameColumn(column, unusedName("renamed", file.columnNames())),
                                                    setColumnType(column, ColumnType(random() % 7)),
                                                    setSourceHeaders(column, {"Other"}),
                                                    addNullValue(column, "NA"),
                                                    addStrippedText(column, "kg"),
                                                    setInKey(column, isOnlyKey || random() % 2 == 0),
                                                    isOnlyKey ? haveAFileEntry() : removeColumn(column),
                                                    setScheduleType(ScheduleType(random() % 5))};
            apply(edits[random() % edits.size()]);
            QVERIFY2(fault().cause.isEmpty(), qPrintable(fault().message() + textOf(m_json)));
        }
    }
};

STUDIO_TEST(EditsTest)

} // namespace studio::tests

#include "edits_test.moc"
