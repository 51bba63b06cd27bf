// Runners at several seats, under clocks that the test sets.
#include "core/schedule/presence.h"
#include "tests/schedule/open_runner.h"
#include "tests/team/seats.h"

namespace studio::tests {

class SharedRunsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    const QString m_daily = R"({"type": "daily", "at": "02:30", "timeZone": "UTC"})";

    struct Crew {
        Crew(Seats& team, const QStringList& names, const QDateTime& start) {
            for (const QString& name : names) {
                qputenv("IMPORT_STUDIO_SEAT", name.toUtf8());
                runners.emplace_back(seats.emplace_back(team.join()), start, true);
            }
            qunsetenv("IMPORT_STUDIO_SEAT");
            QTRY_COMPARE_WITH_TIMEOUT(std::ssize(teamRunnersOf(team.workspace)), names.size(), patience);
            // Each calls the roll once a second.
            QTest::qWait(1200);
        }

        void advance(qint64 seconds) {
            for (OpenRunner& runner : runners)
                runner.advance(seconds);
        }

        void idle() const {
            for (const OpenRunner& runner : runners)
                runner.idle();
        }

        std::vector<Workspace> seats;
        std::list<OpenRunner> runners;
    };

    // A minute before the first run.
    static QDateTime eve(const Seats& team) {
        const QDateTime time(QDate::currentDate().addDays(2), QTime(2, 29), Qt::UTC);
        for (const QString& name : team.workspace.importNames())
            team.workspace.definitions().backdate(importDocument(name), time);
        return time;
    }

private slots:
    void eachDueRunHappensOnceAndBothTakePart() {
        Seats team;
        const QStringList names{"a", "b", "c", "d"};
        for (const QString& name : names)
            team.defineShared(name, m_daily);
        for (const QString& name : names.first(3))
            team.arrive(name + "/1.csv", "a,Ann,1");
        Crew crew(team, {"one", "two"}, eve(team));
        QVERIFY(listLoads(team.workspace).empty());
        crew.advance(120);
        crew.idle();
        crew.idle();
        QCOMPARE(team.statuses("a") + team.statuses("b") + team.statuses("c") + team.statuses("d"),
                 "appliedappliedappliedfailed");
        QCOMPARE(team.sql("SELECT DISTINCT run_by FROM import_studio.loads"), "tester@one tester@two");
        team.arrive("a/2.csv", "a,Ann,2");
        crew.idle();
        QCOMPARE(team.statuses("a"), "applied");
    }

    void onlyTheSeatsThatSeeAFolderTakeFromIt() {
        Seats team;
        team.define({}, R"("schedule": {"type": "onArrival"}, "source": {"runOn": ["two"], "settleSeconds": 0})");
        Crew crew(team, {"one", "two"}, eve(team));
        for (const Workspace& seat : crew.seats)
            saveWholeFile(seat.path("inbox/t/1.csv"), "id,name,qty\na,Ann,1\n");
        crew.idle();
        QCOMPARE(team.sql("SELECT run_by, status FROM import_studio.loads"), "tester@two,applied");
        VERIFY_CONTAINS(errorOf([&] { runImport(crew.seats[0], {.importName = "t"}); }).cause, "Only these seats");
    }

    void anEmptyInboxOfOneSeatDoesNotFailTheRun() {
        Seats team;
        team.define({}, R"("source": {"settleSeconds": 0}, "schedule": )" + m_daily);
        Crew crew(team, {"one", "two"}, eve(team));
        saveWholeFile(crew.seats[1].path("inbox/t/1.csv"), "id,name,qty\na,Ann,1\n");
        crew.advance(61);
        QTRY_COMPARE_WITH_TIMEOUT(team.statuses(), "applied", patience);
        crew.advance(600);
        crew.idle();
        QCOMPARE(team.statuses(), "applied");
    }

    void latenessIsToldOnce() {
        Seats team;
        const QString told = team.outside.path("told");
        team.define({}, QString(R"("source": {"lateAfterHours": 1}, "onProblem": ["tee", "-a", "%1"])").arg(told));
        team.allowAll();
        Crew crew(team, {"one", "two"}, eve(team));
        crew.advance(7200);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(told).size() > 0, patience);
        crew.idle();
        QCOMPARE(readWholeFile(told).count('\n'), 1);
    }
};

STUDIO_TEST(SharedRunsTest)

} // namespace studio::tests

#include "shared_runs_test.moc"
