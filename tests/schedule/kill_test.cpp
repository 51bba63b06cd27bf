// The fault test of the steps around a commit: every task of the outbox, a replay, and a rename.
#include "core/run/check.h"
#include "core/run/imports/import_files.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

namespace studio::tests {
namespace {

const Victim runVictim("run", [](const QStringList& arguments, const Job& job) {
    runImport(Workspace(arguments[0]), {.importName = "t"}, job);
});
const Victim renameVictim("rename", [](const QStringList& arguments, const Job& job) {
    renameImport(Workspace(arguments[0]), "t", "stock", job);
});

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    // Prepares a workspace, strikes the victim at one step and checks what is left, for each step in turn.
    static void atEveryStep(const Victim& victim, const std::function<void(const InboxWorkspace&)>& prepare,
                            const std::function<void(const InboxWorkspace&)>& check) {
        QFETCH_GLOBAL(bool, kills);
        for (int step = 0;; ++step) {
            const InboxWorkspace home;
            prepare(home);
            const bool wasStruck = kills ? victim.kill({home.path()}, step) : victim.fail({home.path()}, step);
            check(home);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("at step " + QString::number(step)));
            QVERIFY(wasStruck || step > 3);
            if (!wasStruck)
                return;
        }
    }

    static void runWhatIsLeft(const InboxWorkspace& home) {
        retryTasks(home.workspace, "t");
        if (!home.filesUnder("inbox").isEmpty())
            home.run("t");
        QCOMPARE(home.owedTasks() + home.filesUnder("inbox"), "");
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("kills");
        QTest::newRow("fail") << false;
        QTest::newRow("kill") << true;
    }

    void everyTaskOfAnAppliedLoadIsDoneOnce() {
        const auto prepare = [](const InboxWorkspace& home) {
            const QString exported =
                "{'type': 'export', 'sql': 'SELECT id FROM staged_t', 'path': 'out/%1', 'writeMode': '%2'}";
            home.write("out/log.csv", "id\nfirst");
            home.define("t",
                        "'postProcessors': [" + exported.arg("log.csv", "append") + ',' +
                            exported.arg("new.csv", "create") + ',' + exported.arg("all.csv", "overwrite") + ']',
                        "'mode': 'delta', 'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work', "
                        "'targetFileName': 'out/delta.csv'}]");
            home.arrive("t/a.csv", "a,Ann,1");
        };
        QSet<QString> kinds;
        atEveryStep(runVictim, prepare, [&](const InboxWorkspace& home) {
            const QString before = home.filesUnder("inbox") + home.filesUnder("out");
            listLoads(home.workspace);
            QCOMPARE(home.filesUnder("inbox") + home.filesUnder("out"), before);
            for (const QString& kind : home.owedTasks().split(' ', Qt::SkipEmptyParts))
                kinds << kind;
            runWhatIsLeft(home);
            QCOMPARE(home.statuses().count("applied"), 1);
            const Load load = listLoads(home.workspace).front();
            QCOMPARE(load.reason, "");
            QCOMPARE(readWholeFile(load.sources[0].path), InboxWorkspace::feed("a,Ann,1"));
            QCOMPARE(home.filesUnder("archive") + ' ' + home.filesUnder("out"),
                     "a.csv all.csv delta.csv log.csv new.csv");
            QCOMPARE(home.read("out/log.csv").simplified(), "id first a");
            QVERIFY(History(home.workspace).store().note("t", followedLoadNote).toLongLong() >= load.id);
        });
        // These have the next test, owed_notices_test and polling_test. A new kind of task must join one of them.
        kinds << "notice" << "message" << "release";
        for (const TaskKind& kind : taskKinds())
            QVERIFY2(kinds.contains(kind.id), qPrintable(kind.id));
    }

    void aHeldLoadIsTold() {
        const auto prepare = [](const InboxWorkspace& home) {
            home.define("t", "'onProblem': ['tee', '-a', 'told']");
            home.runOn("a,Ann,1");
            home.arrive("t/a.csv", "");
        };
        atEveryStep(runVictim, prepare, [](const InboxWorkspace& home) {
            runWhatIsLeft(home);
            QCOMPARE(home.statuses().count("held"), 1);
            VERIFY_CONTAINS(home.read("told"), R"("status":"held")");
        });
    }

    void aReplayAddsItsRowsOnceAndFirst() {
        const auto prepare = [](const InboxWorkspace& home) {
            home.define("t", {}, "'mode': 'append', 'key': null, 'litmusTests': [{'expression': 'qty > 1'}]");
            home.runOn("a,Ann,1");
            home.define("t", {}, "'mode': 'append', 'key': null");
            home.arrive("t/b.csv", "b,Bolt,2");
        };
        atEveryStep(runVictim, prepare, [](const InboxWorkspace& home) {
            runWhatIsLeft(home);
            QCOMPARE(SqliteDatabase(home.path("data.db")).text("SELECT group_concat(id) FROM t"), "a,b");
            QVERIFY(std::ranges::none_of(listLoads(home.workspace), &Load::isOwed));
        });
    }

    void partsAreAddedOnceAndLeaveWithTheirReadyFile() {
        const auto prepare = [](const InboxWorkspace& home) {
            const QString top = "'source': {'settleSeconds': 0, 'readyFile': '*.done'}";
            const QString file = "'mode': 'append', 'key': null, 'parts': true";
            const auto arrive = [&](const QString& first, const QString& second) {
                home.arrive("t/" + first + ".csv", first + ",n,1");
                home.arrive("t/" + second + ".csv", second + ",n,1");
                home.write("inbox/t/" + first + ".done", "");
            };
            // The first two are held and then superseded, so they are replayed.
            home.define("t", top, file + ", 'litmusTests': [{'expression': 'qty > 1'}]");
            arrive("a", "b");
            home.run("t");
            home.define("t", top, file);
            arrive("c", "d");
        };
        atEveryStep(runVictim, prepare, [](const InboxWorkspace& home) {
            runWhatIsLeft(home);
            QCOMPARE(SqliteDatabase(home.path("data.db")).text("SELECT group_concat(id) FROM t"), "a,b,c,d");
            QCOMPARE(home.filesUnder("archive"), "a.csv a.done b.csv c.csv c.done d.csv");
            QVERIFY(std::ranges::none_of(listLoads(home.workspace), &Load::isOwed));
        });
    }

    void aRenameIsWholeOrNotAtAll() {
        const auto prepare = [](const InboxWorkspace& home) {
            home.define("t", {}, "'mode': 'append', 'key': null");
            home.define("next", "'schedule': {'type': 'after', 'import': 't'}");
            home.arrive("t/a.csv", "a,Ann,1 b,Bolt,x");
            home.run("t");
            home.runOn("c,Cog,3", {.stageOnly = true});
        };
        QSet<QString> outcomes;
        atEveryStep(renameVictim, prepare, [&](const InboxWorkspace& home) {
            const QString name = listLoads(home.workspace).front().importName;
            outcomes << name;
            QCOMPARE(home.workspace.importNames(), (QStringList{"next", name}));
            QCOMPARE(home.statuses(name), "applied staged");
            QCOMPARE(checkImport(home.workspace, "next").operation.schedule.after, name);
            QCOMPARE(home.filesUnder("archive/" + name), home.filesUnder("archive"));
            QCOMPARE(SqliteDatabase(home.path("studio.db")).text("SELECT import_name FROM bad_rows"), name);
            QCOMPARE(approveLoad(home.workspace, 2, true).counts().added, 1);
            QCOMPARE(rerunLoad(home.workspace, 1).counts().unchanged, 1);
        });
        QCOMPARE(outcomes, (QSet<QString>{"t", "stock"}));
    }
};

STUDIO_TEST(KillTest)

} // namespace studio::tests

#include "kill_test.moc"
