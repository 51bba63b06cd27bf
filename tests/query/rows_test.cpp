#include "core/query/change_rows.h"
#include "core/query/found_rows.h"
#include "core/query/paged_cursor.h"
#include "core/query/problem_rows.h"
#include "core/query/target_rows.h"
#include "core/triage/key_history.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

#include <random>

namespace studio::tests {

class RowsTest : public QObject {
    Q_OBJECT

    static QString lineOf(Values values) {
        QStringList cells;
        for (const Value& value : values)
            cells << value.toQString();
        return cells.join(',');
    }

    static QStringList shown(const FoundRows& rows) {
        QStringList lines;
        rows.read([&](const FoundRow& row) { lines << lineOf(row.values); });
        return lines;
    }

    static QStringList exported(const FoundRows& rows) {
        const auto cursor = rows.exported();
        QStringList lines{cursor->columns().join(',')};
        for (std::vector<Value> row; cursor->next(row);)
            lines << lineOf(row);
        return lines;
    }

    QString lines(const Load& load, const RowQuery& query) const {
        QStringList numbers;
        for (const QString& row : shown(FoundRows(problemRows(m_home->workspace, load, ProblemKind::Bad), query)))
            numbers << row.section(',', 0, 0);
        return numbers.join(' ');
    }

    std::unique_ptr<TestWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TestWorkspace>();
        m_home->define();
    }

    void problemsAreFilteredSearchedSortedAndPaged() {
        m_home->run("a,n,1 b,20,x");
        const Load load = m_home->run("a,n,1 b,20,x c,3,y d,Öl,1.5 e,100,z");
        QCOMPARE(lines(load, {}), "3 4 5 6");
        QCOMPARE(lines(load, {.filters = {OfAge{.isNew = false}}}), "3");
        QCOMPARE(lines(load, {.filters = {OfAge{.isNew = true}, WithCause{"not a number", "qty"}}}), "4 6");
        QCOMPARE(lines(load, {.filters = {MeetingSql{"line > 4"}}}), "5 6");
        QCOMPARE(lines(load, {.search = "öL"}), "5");
        QCOMPARE(lines(load, {.sort = RowSort{FirstProblemField + 1}}), "4 3 6 5");
        QCOMPARE(lines(load, {.sort = RowSort{ProblemLine, true}, .page = {1, 2}}), "5 4");
        QCOMPARE(lines(load, {.page = {9, 2}}), "");
    }

    void anExportOfProblemsHasTheRowsShownWithTheirReasonsTogether() {
        m_home->define(R"("warningTests": [{"expression": "qty < 2", "reason": "A"},
                                          {"expression": "qty < 3", "reason": "B"}])");
        const auto set = problemRows(m_home->workspace, m_home->run("a,n,3 b,n,2 c,n,3"), ProblemKind::Warn);
        const FoundRows byReason(set, {.sort = RowSort{ProblemReason, true}});
        QCOMPARE(exported(byReason),
                 QStringList({"id,name,qty,_line,_reason", "a,n,3,2,A; B", "c,n,3,4,A; B", "b,n,2,3,A"}));
        QCOMPARE(exported(byReason.page({1, 2})).mid(1), QStringList({"c,n,3,4,B", "a,n,3,2,A"}));
    }

    void anExportOfChangesTakesTheFilter() {
        m_home->run("a,n,1 b,n,2 c,n,3");
        const auto set = changeRows(m_home->workspace, m_home->run("a,n,5 b,m,2 c,m,6"), ChangeKind::Changed);
        QCOMPARE(set->changesPerColumn({}), (std::vector<qint64>{0, 0, 2, 2}));
        const FoundRows rows(set, {.filters = {ChangedIn{3}}});
        QCOMPARE(shown(rows), QStringList({"2,a,n,5", "4,c,m,6"}));
        QCOMPARE(exported(rows).mid(1), QStringList({"a,n,5,a,n,1,2", "c,m,6,c,n,3,4"}));
    }

    void anExportOfChangesOverwritesNoColumn() {
        m_home->define(R"("columns": [{"name": "id"}, {"name": "qty_before", "from": "name"}, {"name": "qty"}])");
        m_home->run("a,n,1");
        QCOMPARE(exported(FoundRows(changeRows(m_home->workspace, m_home->run("a,m,2"), ChangeKind::Changed))).front(),
                 "id,qty_before,qty,id_before,qty_before_before,qty_before_,_line");
    }

    void severalFilesMakeOneSet() {
        m_home->define({}, R"("files": [
            {"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "x", "type": "integer"}]},
            {"table": "u", "key": ["id"], "columns": [{"name": "id"}, {"name": "y", "type": "integer"}]}])");
        const Load load = m_home->runFiles({"id,x\na,1\nb,2\nc,?", "id,y\nd,3\ne,!"});
        const FoundRows added(changeRows(m_home->workspace, load, ChangeKind::Added));
        QCOMPARE(shown(added.page({1, 2})), QStringList({"3,b,2,,", "2,,,d,3"}));
        QCOMPARE(exported(added), QStringList({"id,x,y,_table,_line", "a,1,,t,2", "b,2,,t,3", "d,,3,u,2"}));
        const QStringList bad = shown(FoundRows(problemRows(m_home->workspace, load, ProblemKind::Bad)));
        QVERIFY2(bad.size() == 2 && bad[0].endsWith(",c,?,,") && bad[1].endsWith(",,,e,!"), qPrintable(bad.join('\n')));
    }

    void whatASetCannotAnswerIsRefused() {
        const auto set = changeRows(m_home->workspace, m_home->run("a,n,1"), ChangeKind::Added);
        for (const RowQuery& query : {RowQuery{.filters = {OfAge{}}}, RowQuery{.filters = {ChangedIn{1}}}})
            VERIFY_CONTAINS(errorOf([&] { return FoundRows(set, query); }).cause, "cannot be filtered");
    }

    void anExportGoesOnPastItsFirstPage() {
        const int count = PagedCursor::rowsPerPage + 3;
        const Load load = m_home->run(numberedRows(count));
        QCOMPARE(exported(FoundRows(changeRows(m_home->workspace, load, ChangeKind::Added))).size(), count + 1);
        const FoundRows table(targetRows(Connection(m_home->workspace, "target"), "t"), {.page = {1}});
        QCOMPARE(exported(table).mid(1), shown(table));
        QCOMPARE(shown(table).size(), count - 1);
        const Load bad = m_home->run(numberedRows(count, "n,x"));
        QCOMPARE(exported(FoundRows(problemRows(m_home->workspace, bad, ProblemKind::Bad))).size(), count + 1);
    }

    // Whatever narrows or sorts the rows of a set relies on this.
    void everySetGivesAnyOfItsRowsInAnyOrder() {
        const Workspace& workspace = m_home->workspace;
        const Load first = m_home->run(numberedRows(300));
        const Load second = m_home->run(numberedRows(300, "m,2"));
        const Load third = m_home->run(numberedRows(300, "m,x"));
        std::mt19937 random(14);
        for (const SharedRowSet& set : std::initializer_list<SharedRowSet>{
                 changeRows(workspace, first, ChangeKind::Added), changeRows(workspace, second, ChangeKind::Changed),
                 problemRows(workspace, third, ProblemKind::Bad), targetRows(Connection(workspace, "target"), "t"),
                 keyHistory(workspace, "t", "k7", {})}) {
            const FoundRows all(set);
            const QStringList whole = shown(all);
            QVERIFY(whole.size() == all.count() && all.count() >= 3);
            std::vector<qint64> numbers;
            QStringList expected;
            for (qint64 position = 0; numbers.size() < 60;) {
                position = (random() % 3 == 0 ? qint64(random()) : position + 1) % all.count();
                numbers.push_back(all.numbers()[position]);
                expected << whole[position];
                QCOMPARE(shown(all.page({position, 5}).page({1, 9})), whole.mid(position + 1, 4));
            }
            QStringList read;
            set->read(RowNumbers(numbers), [&](const FoundRow& row) { read << lineOf(row.values); }, {});
            QCOMPARE(read, expected);
        }
    }
};

STUDIO_TEST(RowsTest)

} // namespace studio::tests

#include "rows_test.moc"
