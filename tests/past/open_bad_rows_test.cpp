#include "core/query/found_rows.h"
#include "core/query/problem_rows.h"
#include "core/schedule/overview.h"
#include "core/write/formatter.h"
#include "core/write/sink.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class OpenBadRowsTest : public QObject {
    Q_OBJECT

    static QString open(const TestWorkspace& home) {
        const OpenBadRows bad = overviewOf(home.workspace).imports.front().badRows;
        return QString("%1 bad, %2 new").arg(bad.count).arg(bad.newCount);
    }

private slots:
    void theyStayUntilTheyAreMended() {
        const TestWorkspace home;
        home.define();
        home.run(numberedRows(50) + " a,Ann,many");
        const Load load = home.run(numberedRows(50) + " a,Ann,many b,Bea,few");
        QCOMPARE(open(home), "2 bad, 1 new");

        writeRows(*FoundRows(problemRows(home.workspace, load, ProblemKind::Bad)).exported(),
                  home.folder.path("bad.csv"), WriteMode::Create, {}, {});
        const QString mended = home.folder.write("mended.csv", home.folder.read("bad.csv").replace("Bea,few", "Bea,2"));
        const Load mending = runImport(home.workspace, {.importName = "t", .files = {mended}});
        VERIFY_CONTAINS(open(home), "1 bad");
        undoLoad(home.workspace, mending.id);
        QCOMPARE(open(home), "2 bad, 1 new");
        home.run(numberedRows(50));
        QCOMPARE(open(home), "0 bad, 0 new");
    }

    void aFileOfOtherRowsDoesNotHideThem() {
        const TestWorkspace home;
        home.define(R"("mode": "upsert")");
        home.run(numberedRows(50) + " a,Ann,many");
        home.run("b,Bea,2");
        QCOMPARE(open(home), "1 bad, 0 new");
        home.run("a,Ann,1");
        QCOMPARE(open(home), "0 bad, 0 new");
    }
};

STUDIO_TEST(OpenBadRowsTest)

} // namespace studio::tests

#include "open_bad_rows_test.moc"
