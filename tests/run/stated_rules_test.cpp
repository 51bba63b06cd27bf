#include "core/base/number_parser.h"
#include "core/run/stage/control_totals.h"
#include "tests/support/database_test.h"

namespace studio::tests {

// Change tests and control totals.
class StatedRulesTest : public QObject {
    Q_OBJECT

    static Load runFile(const TestWorkspace& studio, const QString& name, const QByteArray& bytes) {
        return runImport(studio.workspace, {"t", {studio.folder.write(name, bytes)}});
    }

private slots:
    void aBadChangeKeepsItsOldVersionUntilAccepted() {
        const TestWorkspace studio;
        studio.define(R"("changeTests": [{"expression": "qty <= old.qty * 2", "reason": "Doubled"}])");
        studio.run("a,A,10 b,B,10 c,C,10");
        const QString today = "a,A,15 b,B,900 c,C,900 d,D,900";
        const Load load = studio.run(today);
        QCOMPARE(summaryOf(load), "applied added=1 changed=1 bad=2");
        QCOMPARE(studio.problems(load), QStringList({"3: Doubled", "4: Doubled"}));
        QCOMPARE(summaryOf(studio.run(today)), "applied unchanged=2 bad=2");
        QCOMPARE(summaryOf(rerunLoad(studio.workspace, load.id, {.accepted = {.rows = {{0, {"c"}}}}})),
                 "applied changed=1 unchanged=2 bad=1");
        QCOMPARE(studio.stored(), "a,A,15 b,B,10 c,C,900 d,D,900");
        QCOMPARE(summaryOf(studio.run(today, {.accepted = {.all = true}})), "applied changed=1 unchanged=3");
    }

    void aChangeTestSeesTheFileAndCanWarn() {
        const TestWorkspace studio;
        studio.define(
            R"("changeTests": [{"expression": "raw.name = OLD.Name", "reason": "Renamed", "onFail": "warn"}])");
        studio.run("a,A,1 b,B,1");
        QCOMPARE(summaryOf(studio.run("a,Z,1 b,B,2")), "applied changed=2 warned=1");
        QCOMPARE(summaryOf(studio.run("a,Z,1 b,B,2", {.full = true})), "applied unchanged=2");
    }

    void refusesFaultySettings_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        QTest::newRow("old elsewhere") << R"("litmusTests": [{"expression": "old.qty > 1"}])" << "Only a change test";
        QTest::newRow("no such old") << R"("changeTests": [{"expression": "old.x > 1"}])" << "not one of the columns";
        QTest::newRow("no key") << R"("mode": "append", "key": [], "changeTests": [{"expression": "1"}])" << "a key";
        QTest::newRow("no figure") << R"("controlTotals": [{"sum": "qty"}])" << "exactly one";
        QTest::newRow("no group") << R"("controlTotals": [{"pattern": "END"}])" << "parentheses";
        QTest::newRow("broken") << R"json("controlTotals": [{"pattern": "(*END)"}])json" << "not a regular expression";
        QTest::newRow("no column") << R"("controlTotals": [{"field": "n", "sum": "x"}])" << "not one of the columns";
    }

    void refusesFaultySettings() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const TestWorkspace studio;
        studio.define(members);
        VERIFY_CONTAINS(errorOf([&] { studio.run("a,A,1"); }).message(), message);
    }

    void sumsExactly() {
        for (const auto& [numbers, total] :
             {std::pair("0.1 0.2", "0.3"),
              {"5 -7.25", "-2.25"},
              {"-1 1", "0"},
              {"99999999999999999999999999999999999999999 1.5", "100000000000000000000000000000000000000000.5"}}) {
            ExactSum sum;
            for (const QString& text : QString(numbers).split(' ')) {
                Decimal number;
                parseNumber(text.toStdString(), '.', number);
                sum.add(number);
            }
            QCOMPARE(sum.total().toText(), total);
        }
    }

    void totalsCoverKnownFilteredAndFailedRecords() {
        const TestWorkspace studio;
        studio.define(R"json("format": {"skipRows": 1, "skipFooter": 1},
            "manipulators": [{"type": "filter", "expression": "id <> 'f'"}], "litmusTests": [{"expression": "qty <> 13"}],
            "controlTotals": [{"pattern": "^Rows: (\\d+)$"}, {"pattern": "^END,(.+)$", "sum": "qty"}])json");
        const auto run = [&](const QString& title, int qty, const QString& trailer) {
            return studio.runFiles({QString("%1\r\nid,name,qty\r\na,A,10\r\nb,B,%2\r\nf,F,100\r\nx,X,13\r\n%3\r")
                                        .arg(title, QString::number(qty), trailer)});
        };
        QCOMPARE(run("Rows: 4", 1, "END,124").status, LoadStatus::Applied);
        QCOMPARE(summaryOf(run("Rows: 4", 2, "END,125.00")), "applied changed=1 unchanged=1 bad=1 filtered=1");
        QCOMPARE(run("Rows: 5", 2, "END,125").reason, "The file states 5 records, and has 4. (controlTotals)");
        VERIFY_CONTAINS(run("Rows: 4", 2, "bye").reason, "No skipped line states");
        const Load held = run("Rows: 4", 3, "END,777");
        VERIFY_CONTAINS(held.reason, "a total of 777 for \"qty\", and its records add up to 126");
        QCOMPARE(approveLoad(studio.workspace, held.id, true).status, LoadStatus::Applied);
    }

    void totalsOfAFileThatTwoCoresRead() {
        const TestWorkspace studio;
        studio.define(R"json("controlTotals": [{"pattern": "_(\\d+)rows", "in": "name"},
            {"pattern": "_(\\d+)pcs", "in": "name", "sum": "qty"}])json");
        const QByteArray bytes =
            "id,name,qty\n" + numberedRows(3000, QString(300, 'n') + ",3").replace(' ', '\n').toUtf8();
        QCOMPARE(summaryOf(runFile(studio, "t_3000rows_9000pcs.csv", bytes)), "applied added=3000");
        QCOMPARE(runFile(studio, "t_3000rows_9001pcs.csv", bytes).status, LoadStatus::Held);
    }

    void aFieldStatesTheFigureInJsonAndXml() {
        const TestWorkspace studio;
        studio.define(R"("controlTotals": [{"field": "meta.count"}, {"field": "total", "sum": "qty"}])");
        const QString json = R"({"items": [{"id": "a", "name": "A", "qty": 2, "total": 9}, {"id": "b", "qty": 3}],
            "meta": {"more": {"count": 7}, "count": %1}, "total": 5})";
        QCOMPARE(summaryOf(runFile(studio, "t.json", json.arg(2).toUtf8())), "applied added=2");
        VERIFY_CONTAINS(runFile(studio, "t.json", json.arg(3).toUtf8()).reason, "states 3 records, and has 2");

        studio.define(R"("controlTotals": [{"field": "meta.@count"}, {"field": "feed.total", "sum": "qty"}])");
        const QString xml = R"(<feed><meta count="2"/><item><id>a</id><name>A</name><qty>2</qty></item>
            <item><id>b</id><name>B</name><qty>4</qty></item>%1</feed>)";
        QCOMPARE(runFile(studio, "t.xml", xml.arg("<total> 6 </total>").toUtf8()).status, LoadStatus::Applied);
        VERIFY_CONTAINS(runFile(studio, "t.xml", xml.arg("").toUtf8()).reason, "no field \"feed.total\"");
    }

    void aHoldNamesTheCommonestCause() {
        const TestWorkspace studio;
        studio.define();
        VERIFY_CONTAINS(studio.run(numberedRows(30, "n,many") + " ,n,1 z,n,1").reason,
                        "The commonest cause, in the column \"qty\": not a number.");
    }
};

STUDIO_TEST(StatedRulesTest)

} // namespace studio::tests

#include "stated_rules_test.moc"
