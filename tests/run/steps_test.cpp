#include "core/history/history.h"
#include "core/transform/row_steps.h"
#include "tests/support/database_test.h"

#include <QScopedValueRollback>

namespace studio::tests {

class StepsTest : public QObject {
    Q_OBJECT

    static Descriptor& filterDescriptor() { return manipulators().front().descriptor; }

private slots:
    void aStepWithoutIncrementalSupportMakesTheRunFull() {
        const TestWorkspace studio;
        studio.define(R"("manipulators": [{"type": "fillDown", "fields": ["name"]}])");
        studio.run("a,A,1 b,,2");
        const Load load = studio.run("a,Z,1 b,,2");
        QCOMPARE(summaryOf(load), "applied changed=2");
        QVERIFY(!load.incremental);
        QVERIFY(std::ranges::any_of(History(studio.workspace).logOf(load.id),
                                    [](const LogLine& line) { return line.text.contains("fillDown"); }));
    }

    void removeRowsBypassAStepAsItDeclares_data() {
        QTest::addColumn<bool>("bypasses");
        QTest::addColumn<QString>("summary");
        QTest::newRow("bypass") << true << "applied unchanged=1 deleted=1";
        QTest::newRow("enter") << false << "applied unchanged=1 bad=1";
    }

    void removeRowsBypassAStepAsItDeclares() {
        QFETCH(bool, bypasses);
        QFETCH(QString, summary);
        const QScopedValueRollback flag(filterDescriptor().deleteRecordsBypassManipulator, bypasses);
        const TestWorkspace studio;
        studio.define(
            R"("mode": "delta", "statusColumn": "op", "manipulators": [{"type": "filter", "expression": "qty > 0"}])");
        studio.run("a,A,1 b,B,2");
        QCOMPARE(summaryOf(studio.runFiles({"id,name,qty,op\na,A,1,\nb,,x,removed"})), summary);
    }

    void splitRowsAreCountedAndJudgedOneByOne() {
        const TestWorkspace studio;
        studio.define(R"("key": ["id", "qty"], "manipulators": [{"type": "split", "field": "qty", "separator": "|"}])");
        const Load load = studio.run("a,A,1|x|2|2");
        QCOMPARE(summaryOf(load), "applied added=2 bad=1 filtered=1");
        QCOMPARE(load.counts().read, 4);
        QCOMPARE(studio.stored(), "a,A,1 a,A,2");
    }

    void aLaterFileKnowsTheGoodRowsOfAnEarlierOne() {
        const TestWorkspace studio;
        studio.define(
            {},
            R"("existences": [{"name": "ids", "values": []}], "files": [)"
            R"({"table": "p", "key": ["id"], "columns": [{"name": "id"}, {"name": "n", "type": "integer"}],)"
            R"("postRowProcessors": [{"type": "addToExistence", "existence": "ids", "expression": "id"}]},)"
            R"j({"table": "c", "key": ["p"], "columns": [{"name": "p"}], "litmusTests": [{"expression": "known('ids', p)"}]}])j");
        const QStringList files{"id,n\na,1\nb,x", "p\nA\nb"};
        QCOMPARE(summaryOf(studio.runFiles(files)), "applied added=2 bad=2");
        QCOMPARE(summaryOf(studio.runFiles(files)), "applied unchanged=2 bad=2");
        VERIFY_CONTAINS(summaryOf(studio.runFiles({"id,n\na,2", "p\n\"never closed"})), "failed");
        QCOMPARE(studio.stored("p", "*"), "a,1");
    }

    void aLookupCanHaveAMillionEntries() {
        const TestWorkspace studio;
        studio.define(R"("columns": [{"name": "id"}, {"name": "name", "lookup": "big"}, {"name": "qty"}])",
                      R"("lookups": [{"name": "big", "sql": "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL )"
                      R"(SELECT i + 1 FROM n LIMIT 1000000) SELECT 'c' || i, -i FROM n"}])");
        QCOMPARE(summaryOf(studio.run("a,c1,1 b,C1000000,1 c,c1000001,1")), "applied added=2 bad=1");
        QCOMPARE(studio.stored(), "a,-1,1 b,-1000000,1");
    }
};

STUDIO_TEST(StepsTest)

} // namespace studio::tests

#include "steps_test.moc"
