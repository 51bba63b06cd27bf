#include "core/edit/change_limit.h"
#include "core/run/check.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class ChangeLimitTest : public QObject {
    Q_OBJECT

private slots:
    void rejectsWhatItsSentenceSays_data() {
        using Kind = ChangeLimit::Kind;
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("lines");
        QTest::newRow("move") << int(Kind::Move) << "3 5 6 7";
        QTest::newRow("rise") << int(Kind::Rise) << "3 7";
        QTest::newRow("fall") << int(Kind::Fall) << "5 6";
        QTest::newRow("change") << int(Kind::AnyChange) << "2 3 4 5 6 7 8";
    }

    void rejectsWhatItsSentenceSays() {
        QFETCH(int, kind);
        const TestWorkspace home;
        home.define(
            R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "net %1", "from": "qty", "type": "decimal"}])");
        saveImport(home.workspace,
                   edited(home.workspace.readImport("t"), addChangeLimit(0, {"net %1", ChangeLimit::Kind(kind), 30})));
        home.run("a,n,0.1 b,n,0.1 c,n,1.1 d,n,1.1 e,n,-10 f,n,0 g,n, h,n,5");
        QStringList lines;
        for (const QString& problem :
             home.problems(home.run("a,n,0.13 b,n,0.14 c,n,0.77 d,n,0.76 e,n,-14 f,n,1 g,n,9 h,m,5"))) {
            lines << problem.section(':', 0, 0);
            VERIFY_CONTAINS(problem, "net %1 may not");
        }
        QTEST(lines.join(' '), "lines");
    }
};

STUDIO_TEST(ChangeLimitTest)

} // namespace studio::tests

#include "change_limit_test.moc"
