#include "core/run/imports/import_files.h"
#include "core/schedule/overview.h"
#include "tests/schedule/open_runner.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class RunnerTest : public QObject {
    Q_OBJECT

    static constexpr qint64 hour = 3600;
    static inline const QString onArrival = "'schedule': {'type': 'onArrival'}";
    static inline const QString nightly = "'schedule': {'type': 'daily', 'at': '02:30', 'timeZone': 'UTC'}";

    void define(const QString& name, const QString& top, const QString& file = {}) const {
        m_home->define(name, top, file);
        m_home->setTime("imports/" + name + ".json", m_midnight);
    }
    Overview overviewAt(qint64 seconds) const {
        return overviewOf(m_home->workspace, {.now = [this, seconds] { return m_midnight.addSecs(seconds); }});
    }

    const QDateTime m_midnight{QDate(2021, 1, 4), QTime(0, 0), Qt::UTC};
    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() { m_home = std::make_unique<InboxWorkspace>(); }

    void drainsTheFolderInOrderWhenItIsTime() {
        define("t", nightly);
        for (const int age : {1, 2, 3}) {
            const QString name = QString("t/%1.csv").arg(age);
            m_home->arrive(name, "a,Ann," + QString::number(age));
            m_home->setTime("inbox/" + name, m_midnight.addDays(-age));
        }
        OpenRunner runner(m_home->workspace, m_midnight.addSecs(2 * hour));
        runner.idle();
        QCOMPARE(runner.started, 0);
        runner.advance(hour);
        QTRY_COMPARE(runner.finished, 3);
        runner.idle();
        QCOMPARE(m_home->statuses(), "applied applied applied");
        QCOMPARE(m_home->rows(), "a,Ann,1");
    }

    void missedRunsCollapseAndOnlyADailyOneMissesItsFile() {
        define("t", nightly);
        define("often", "'schedule': {'type': 'interval', 'minutes': 5}");
        m_home->write("inbox/often/empty.csv", "");
        for (int start = 0; start < 2; ++start) {
            OpenRunner runner(m_home->workspace, m_midnight.addDays(10));
            QTRY_COMPARE(m_home->statuses(), "failed");
            runner.idle();
        }
        QCOMPARE(m_home->statuses(), "failed");
        QCOMPARE(m_home->statuses("often"), "");
    }

    void aPausedImportWaits() {
        define("t", onArrival + ", 'paused': true");
        m_home->arrive("t/a.csv", "a,Ann,1");
        OpenRunner runner(m_home->workspace, m_midnight);
        runner.idle();
        QCOMPARE(runner.started, 0);
        pauseImport(m_home->workspace, "t", false);
        QTRY_COMPARE(m_home->statuses(), "applied");
    }

    void twoRunnersRunEachJobOnceAndOneTakesOver() {
        define("t", nightly);
        auto window = std::make_unique<OpenRunner>(m_home->workspace, m_midnight);
        window->idle();
        QVERIFY(!overviewAt(0).isServiceAlive);
        OpenRunner service(m_home->workspace, m_midnight.addSecs(3 * hour), true);
        window->advance(3 * hour);
        QTRY_COMPARE(window->finished, 1);
        QTRY_VERIFY(overviewAt(0).isServiceAlive);
        window.reset();
        service.idle();
        QCOMPARE(service.started, 0);
        service.advance(24 * hour);
        QTRY_COMPARE(service.finished, 1);
        QCOMPARE(m_home->statuses(), "failed failed");
        QTRY_COMPARE(overviewAt(0).runnerLastSeen, m_midnight.addSecs(27 * hour));
    }

    void triesAgainAfterAGrowingPause() {
        define("t", onArrival);
        m_home->arrive("t/a.csv", "a,Ann,1");
        std::atomic<bool> isDown = true;
        OpenRunner runner(m_home->workspace, m_midnight, false, [&](const char* step) {
            if (isDown && step == std::string_view("begin"))
                fail(ErrorKind::Environment, {}, "The database is down.");
        });
        int tries = 1;
        for (const int pause : {5, 10, 20}) {
            QTRY_COMPARE(runner.finished, tries);
            runner.idle();
            runner.advance(pause - 1);
            runner.idle();
            QCOMPARE(runner.started, tries++);
            isDown = pause < 20;
            runner.advance(1);
        }
        QTRY_COMPARE(m_home->statuses(), "failed failed failed applied");
    }

    void aSlowImportHoldsUpNoOtherAndCanBeCancelled() {
        define("slow", onArrival, "'preProcessors': [{'type': 'command', 'command': ['sleep', '600']}]");
        define("t", onArrival);
        m_home->arrive("slow/a.csv", "a,Ann,1");
        OpenRunner runner(m_home->workspace, m_midnight);
        QTRY_COMPARE(runner.started, 1);
        m_home->arrive("t/a.csv", "a,Ann,1");
        QTRY_COMPARE(runner.finished, 1);
        QCOMPARE(m_home->statuses(), "applied");
        runner.cancel("slow");
        QTRY_COMPARE(m_home->statuses("slow"), "cancelled");
        QCOMPARE(m_home->filesUnder("inbox/slow"), "a.csv");
    }

    void aDependentTakesEachHandOff() {
        define("split", onArrival +
                            ", 'files': [{'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work', "
                            "'key': ['id'], 'targetFileName': 'inbox/t/delta.csv'}]}]");
        define("t", "'schedule': {'type': 'after', 'import': 'split'}", "'mode': 'delta'");
        OpenRunner runner(m_home->workspace, m_midnight);
        m_home->arrive("split/1.csv", "a,Ann,1 b,Bolt,2");
        QTRY_COMPARE(runner.finished, 2);
        m_home->arrive("split/2.csv", "b,Bolt,3");
        QTRY_COMPARE(runner.finished, 4);
        runner.idle();
        QCOMPARE(m_home->statuses(), "applied applied");
        QCOMPARE(m_home->rows(), "b,Bolt,3");
    }

    void anInvalidDefinitionFailsOnce_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("file");
        QTest::newRow("expression") << onArrival << "'litmusTests': [{'expression': 'price > 0'}]";
        QTest::newRow("setting") << nightly << "'colour': 1";
        QTest::newRow("schedule") << "'schedule': {'type': 'daily'}" << "";
    }

    void anInvalidDefinitionFailsOnce() {
        QFETCH(QString, top);
        QFETCH(QString, file);
        define("t", top + ", 'onProblem': ['tee', '-a', 'told']", file);
        define("manual", "'colour': 1");
        m_home->arrive("t/a.csv", "a,Ann,1");
        OpenRunner runner(m_home->workspace, m_midnight.addSecs(3 * hour));
        QTRY_COMPARE(runner.finished, 1);
        for (int day = 0; day < 2; ++day) {
            runner.advance(24 * hour);
            runner.idle();
        }
        QCOMPARE(m_home->statuses({}), "failed");
        QCOMPARE(m_home->read("told").count("definition is invalid"), 1);
        m_home->define("t", onArrival);
        QTRY_COMPARE(m_home->statuses(), "failed applied");
    }

    void aDefinitionThatIsNoLongerJsonIsAnnouncedAsBefore() {
        define("t", nightly + ", 'onProblem': ['tee', 'told']");
        m_home->runOn("a,Ann,1");
        m_home->write("imports/t.json", "{");
        m_home->setTime("imports/t.json", m_midnight);
        const OpenRunner runner(m_home->workspace, m_midnight.addSecs(3 * hour));
        QTRY_COMPARE(runner.finished, 1);
        VERIFY_CONTAINS(m_home->read("told"), "t.json");
    }

    void turnsLateOnceAfterEachAppliedLoad() {
        define("t", onArrival +
                        ", 'source': {'settleSeconds': 0, 'lateAfterHours': 26}, 'onProblem': ['tee', '-a', 'told']");
        m_home->write("told", "");
        OpenRunner runner(m_home->workspace, m_midnight);
        for (int round = 1; round <= 2; ++round) {
            m_home->arrive("t/a.csv", "a,Ann,1");
            QTRY_COMPARE(runner.finished, round);
            runner.advance(25 * hour);
            runner.idle();
            QCOMPARE(runner.late, round - 1);
            runner.advance(2 * hour);
            QTRY_COMPARE(m_home->read("told").count(R"("status":"late")"), round);
            runner.idle();
            QCOMPARE(runner.late, round);
        }
        QCOMPARE(m_home->read("told").count('\n'), 2);
    }

    void theOverviewTellsWhatNeedsAPerson() {
        define("broken", "'colour': 1");
        define("t", nightly + ", 'source': {'lateAfterHours': 1}");
        const Job atMidnight{.now = [this] { return m_midnight; }};
        m_home->runOn("a,Ann,1", {}, atMidnight);
        const Load held = m_home->runOn("", {}, atMidnight);
        m_home->runOn("a,Ann,2", {.dryRun = true}, atMidnight);

        const Overview overview = overviewAt(2 * hour);
        QVERIFY(!overview.runnerLastSeen.isValid());
        QCOMPARE(overview.imports[0].error->place, "colour");
        const ImportOverview& one = overview.imports[1];
        QCOMPARE(one.latestLoad->id, held.id);
        QCOMPARE(one.waitingLoads.size(), 1);
        QCOMPARE(one.lastApplied, m_midnight);
        QCOMPARE(one.nextRun, m_midnight.addSecs(9000));
        QCOMPARE(one.scheduleSentence, "Every day at 02:30 (UTC).");
        QVERIFY(one.isLate);
        pauseImport(m_home->workspace, "t", true);
        const ImportOverview paused = overviewAt(2 * hour).imports[1];
        QVERIFY(paused.isPaused && !paused.isLate && !paused.nextRun.isValid());
    }
};

STUDIO_TEST(RunnerTest)

} // namespace studio::tests

#include "runner_test.moc"
