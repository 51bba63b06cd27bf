#include "core/query/found_rows.h"
#include "core/query/listed_rows.h"
#include "core/query/measured_changes.h"
#include "core/query/mended_rows.h"
#include "core/query/problem_rows.h"
#include "core/query/target_rows.h"
#include "core/run/check.h"
#include "core/triage/follow_up.h"
#include "core/triage/key_history.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class AskingTest : public QObject {
    Q_OBJECT

    using Test = ColumnFilter::Test;

    static QString valuesIn(const SharedRowSet& set, int column, const RowQuery& query = {}) {
        QStringList cells;
        FoundRows(set, query).read([&](const FoundRow& row) { cells << row.values[size_t(column)].toQString(); });
        return cells.join(' ');
    }

    static SharedRowSet columnOf(ColumnType type, const QString& cells) {
        const QStringList texts = cells.split(' ');
        return std::make_shared<ListedRows<QString>>(
            RowColumns{{"c", type}}, std::make_shared<std::vector<QString>>(texts.begin(), texts.end()),
            [](const QString& text, Arena& arena) { return std::vector{textValue(text, arena)}; });
    }

    static QString passing(const SharedRowSet& set, Test test, const QString& operand = {}) {
        return valuesIn(set, 0, {.filters = {ColumnFilter{0, test, operand}}});
    }

    static QStringList exportOf(const FoundRows& rows, const QList<int>& columns) {
        const auto cursor = rows.exportedAsShown(columns);
        QStringList lines{cursor->columns().join(',')};
        for (std::vector<Value> row; cursor->next(row);) {
            QStringList cells;
            for (const Value& value : row)
                cells << value.toQString();
            lines << cells.join(',');
        }
        return lines;
    }

    void definePrices() const {
        m_home->define(
            R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "decimal", "scale": 2}])");
    }

    std::unique_ptr<TestWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TestWorkspace>();
        m_home->define();
    }

    void numbersSortExactlyAndBeforeTextAndEmptyCellsLast() {
        const auto set =
            columnOf(ColumnType::Text, "b 10  -1.5 9007199254740993 A 9,5 -1.55 9007199254740992 0 1.234,5 -20 007");
        QCOMPARE(valuesIn(set, 0, {.sort = RowSort{0}}),
                 "-20 -1.55 -1.5 0 007 9,5 10 1.234,5 9007199254740992 9007199254740993 A b ");
        QCOMPARE(valuesIn(set, 0, {.sort = RowSort{0, true}}),
                 "b A 9007199254740993 9007199254740992 1.234,5 10 9,5 007 0 -1.5 -1.55 -20 ");
    }

    void filtersCompareByType() {
        const auto text = columnOf(ColumnType::Text, "9 100 20,5 Öl  1,234 0100.0");
        QCOMPARE(passing(text, Test::Greater, "20"), "100 20,5 0100.0");
        QCOMPARE(passing(text, Test::AtMost, "20.50"), "9 20,5");
        QCOMPARE(passing(text, Test::Equal, "100"), "100 0100.0");
        QCOMPARE(passing(text, Test::Unequal, "100"), "9 20,5 Öl  1,234");
        QCOMPARE(passing(text, Test::Equal, "öL"), "Öl");
        QCOMPARE(passing(text, Test::StartsWith, "1"), "100 1,234");
        QCOMPARE(passing(text, Test::Contains, ","), "20,5 1,234");
        QCOMPARE(passing(text, Test::Lacks, "0"), "9 Öl  1,234");
        QCOMPARE(passing(text, Test::Filled), "9 100 20,5 Öl 1,234 0100.0");
        QCOMPARE(FoundRows(text, {.filters = {ColumnFilter{0, Test::Empty}}}).count(), 1);
        const auto days = columnOf(ColumnType::Date, "2026-03-04  2026-03-05");
        QCOMPARE(passing(days, Test::Less, "2026-03-05"), "2026-03-04");
        QCOMPARE(passing(days, Test::AtLeast, "2026-03-05 00:00"), "2026-03-05");
        for (const char* typed : {"4.3.2026", "2026/3/4", "4 Mar 2026", "March 4, 2026", "04.03.2026 9:30"})
            QCOMPARE(passing(days, Test::Greater, typed), "2026-03-05");
        QCOMPARE(passing(days, Test::Less, "13/03/2026"), "2026-03-04 2026-03-05");
        QCOMPARE(passing(columnOf(ColumnType::Text, "2026-02-14 2026-02-16"), Test::Greater, "15.02.2026"),
                 "2026-02-16");
        VERIFY_CONTAINS(errorOf([&] { return passing(days, Test::Less, "04/03/2026"); }).cause,
                        "2026-03-04 or 2026-04-03");
        VERIFY_CONTAINS(errorOf([&] { return passing(days, Test::Less, "31.2.2026"); }).cause, "holds dates");
        VERIFY_CONTAINS(errorOf([&] { return passing(columnOf(ColumnType::Integer, "1"), Test::Less, "1,000"); }).cause,
                        "holds numbers");
    }

    void changesAreMeasuredSortedAndExportedAsShown() {
        definePrices();
        m_home->run("a,n,10 b,n,0.1 c,n,100 d,n,0 e,n,5 f,n,-4");
        const Load load = m_home->run("a,n,12.5 b,n,0.3 c,n,90 d,n,1 e,m,5 f,n,-3");
        const FilePlan plan = checkImport(m_home->workspace, "t").files[0];
        const auto changes =
            std::make_shared<ChangeRows>(std::vector{changesOf(m_home->workspace, load, 0, plan)}, ChangeKind::Changed);
        QCOMPARE(measurableColumns(*changes, {}), QList<int>{3});
        const auto set = std::make_shared<MeasuredChanges>(changes, 3);
        QCOMPARE(exportOf(FoundRows(set, {.sort = RowSort{5, true}}), {1, 3, 4, 5, 6}),
                 QStringList({"id,qty_before,qty,Difference,Percent,Direction", "b,0.10,0.30,0.20,200.00,up",
                              "a,10.00,12.50,2.50,25.00,up", "f,-4.00,-3.00,1.00,25.00,up",
                              "c,100.00,90.00,-10.00,-10.00,down", "d,0.00,1.00,1.00,,up", "e,5.00,5.00,,,"}));
        QCOMPARE(valuesIn(set, 1, {.filters = {ColumnFilter{6, Test::Equal, "down"}}}), "c");
        QCOMPARE(valuesIn(set, 1, {.search = "100.00"}), "c");
        QCOMPARE(valuesIn(set, 1, {.filters = {ColumnFilter{5, Test::Greater, "30 %"}}}), "b");
    }

    void aSortedTableKeepsItsRowsWhileTheTableChanges() {
        definePrices();
        m_home->run("001007,Ladle,168.4 002000,Pan,9 003000,Pot,20");
        const auto table =
            targetRows(Connection(m_home->workspace, "target"), "t", {}, checkImport(m_home->workspace, "t").files[0]);
        QCOMPARE(exportOf(FoundRows(table), {0, 2}),
                 QStringList({"id,qty", "001007,168.40", "002000,9.00", "003000,20.00"}));
        const FoundRows sorted(table, {.sort = RowSort{2}});
        m_home->sql("DELETE FROM t WHERE name = 'Ladle'");
        QCOMPARE(exportOf(sorted, {1}), QStringList({"name", "Pan", "Pot", "Ladle"}));
        for (const char* text : {"1007", "ladle", "168.40"})
            QCOMPARE(valuesIn(table, 0, {.search = text}), "001007");
    }

    void aCancelledSortOfATableCanBeAskedAgain() {
        m_home->run("a,n,2 b,n,1");
        const auto table = targetRows(Connection(m_home->workspace, "target"), "t");
        QCOMPARE(
            errorOf([&] { return FoundRows(table, {.sort = RowSort{2}}, {.isCancelled = [] { return true; }}); }).kind,
            ErrorKind::Cancelled);
        QCOMPARE(valuesIn(table, 0, {.sort = RowSort{2}}), "b a");
    }

    void sortedChangesAreReadFromAllOverTheirFile() {
        const auto set = changeRows(m_home->workspace, m_home->run(numberedRows(12'000)), ChangeKind::Added);
        QCOMPARE(valuesIn(set, 1, {.sort = RowSort{ChangeRows::lineColumn, true}, .page = {1999, 4}}),
                 "k10001 k10000 k9999 k9998");
    }

    void badRowsCompareNumbersAsNumbers() {
        const auto set = problemRows(m_home->workspace, m_home->run("a,9,x b,100,x c,n,x d,-20.5,x"), ProblemKind::Bad);
        QCOMPARE(
            valuesIn(set, FirstProblemField, {.filters = {ColumnFilter{FirstProblemField + 1, Test::Greater, "20"}}}),
            "b");
        for (const auto& [condition, keys] : {std::pair{"> 20", "b"},
                                              {"< 10", "a d"},
                                              {"between -30 and 0", "d"},
                                              {"IN (9, 100)", "a b"},
                                              {"= 'n'", "c"}})
            QCOMPARE(
                valuesIn(set, FirstProblemField, {.filters = {MeetingSql{QString("data ->> 'name' ") + condition}}}),
                keys);
    }

    void sinceOutlastsAChangeOfAnotherCell() {
        m_home->run("a,n,1 b,n,x c,n,x");
        const Load load = m_home->run("a,n,1 b,m,x c,n,y d,n,x");
        QCOMPARE(valuesIn(problemRows(m_home->workspace, load, ProblemKind::Bad), ProblemSince), "1 2 2");
        // For the guards, each of them is another source row.
        QCOMPARE(load.files[0].newBad, 3);
    }

    void aRowIsMendedOnlyIfItsEditReachedTheTable() {
        m_home->run("a,n,1 b,n,2 c,n,3 d,n,4");
        const Load load = m_home->run("a,n,1 b,n,x c,n,x d,n,x");
        const auto set = problemRows(m_home->workspace, load, ProblemKind::Bad);
        std::vector<Problem> edited;
        FoundRows(set, {.page = {0, 2}}).read([&](const FoundRow& row) { edited.push_back(row.as<Problem>()); });
        edited[0].fields[2] = "2";
        edited[1].fields[2] = "y";
        const Load edit = loadMendedRows(m_home->workspace, load, edited, {});
        const auto mended = std::make_shared<MendedRows>(mendedRowsOf(m_home->workspace, load, 0, {}));
        QCOMPARE(mended->loadByRow.values(), QList<qint64>{edit.id});
        QCOMPARE(valuesIn(set, FirstProblemField, {.filters = {StillBad{mended}}}), "c d");
    }

    void aKeyIsFoundByItsSpellingOrAName() {
        m_home->run("001007,Ladle,1 110070,Pan,2 KW-05,Pot,3");
        const auto keysFor = [&](const QString& text) {
            return valuesIn(keyHistory(m_home->workspace, "t", text, {}), EventKey);
        };
        QCOMPARE(keysFor("001007"), "001007");
        QCOMPARE(keysFor("1007"), "001007");
        QCOMPARE(keysFor("kw-5"), "KW-05");
        QCOMPARE(keysFor("ladl"), "001007");
        QCOMPARE(keysFor("P"), "110070 KW-05");
        QCOMPARE(keysFor("sieve"), "");
    }

    void aKeysHistoryHasWhatOtherImportsDidToItsRow() {
        m_home->define(R"("table": "t", "mode": "upsert")", {}, "other");
        m_home->define({}, {}, "elsewhere");
        m_home->run("a,n,1 b,n,2");
        m_home->run("a,n,5 c,n,3", {.importName = "other"});
        m_home->run("a,n,9", {.importName = "elsewhere"});
        QCOMPARE(valuesIn(keyHistory(m_home->workspace, "t", "a", {}), EventImport), "other t");
        QCOMPARE(valuesIn(keyHistory(m_home->workspace, "t", "c", {}), EventImport), "other");
    }

    void aTableKnowsItsDatesAndItsUsualPlaces() {
        m_home->define(
            R"("columns": [{"name": "id"}, {"name": "name", "type": "date"}, {"name": "qty", "type": "decimal"}])");
        const Load load = m_home->run("a,2026-02-14,23.4 b,2026-02-16,1404 c,2026-02-17,0.1255");
        const FilePlan plan = checkImport(m_home->workspace, "t").files[0];
        const auto table = targetRows(Connection(m_home->workspace, "target"), "t", {}, plan);
        QCOMPARE(exportOf(FoundRows(table), {2}), QStringList({"qty", "23.40", "1404.00", "0.1255"}));
        QCOMPARE(valuesIn(table, 0, {.search = "23,40"}), "a");
        QCOMPARE(valuesIn(table, 0, {.search = "1.404,00"}), "b");
        QVERIFY(table->columns()[1].holdsDates());
        QCOMPARE(valuesIn(table, 0, {.filters = {ColumnFilter{1, Test::Greater, "15.02.2026"}}}), "b c");
        const auto scaleOf = [&](const Load& one) {
            return ChangeRows({changesOf(m_home->workspace, one, 0, plan)}, ChangeKind::Changed).columns()[3].scale;
        };
        QCOMPARE(scaleOf(load), 2);
        QCOMPARE(scaleOf(m_home->run("a,2026-02-14,1.2345 b,2026-02-16,1.5 c,2026-02-17,0.1256")), 4);
    }

    void aLineOfTotalsIsWarnedOfInAnyLanguageAndKept() {
        const Load load = m_home->run("Summe,,9 TOTAAL:,,9 Razem,,9 SUM-1,Sumac,1 Summer,Hat,1");
        QCOMPARE(summaryOf(load), "applied added=5 warned=3");
    }
};

STUDIO_TEST(AskingTest)

} // namespace studio::tests

#include "asking_test.moc"
