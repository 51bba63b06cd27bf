// Real runners are killed, frozen and cut off in mid-load, and the store is restarted under them.
#include "core/schedule/presence.h"
#include "core/store/team/store_link.h"
#include "tests/team/relay.h"
#include "tests/team/seats.h"
#include "tests/team/served_seat.h"

namespace studio::tests {

class TakeoverTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    // The first runner's load has written its rows, and waits in its transaction until the gate opens.
    static void stopAtTheGate(Seats& team) {
        team.defineShared("t", R"({"type": "onArrival"})", "SELECT pg_advisory_xact_lock(7)");
        team.sql("SELECT pg_advisory_lock(7)");
        team.arrive("t/1.csv", "a,Ann,1");
        QTRY_COMPARE_WITH_TIMEOUT(team.sql("SELECT count(*) FROM pg_locks WHERE objid = 7 AND NOT granted"), "1",
                                  patience);
    }

    static void openTheGate(const Seats& team) { team.sql("SELECT pg_advisory_unlock(7)"); }

    static void awaitHistory(const Seats& team, const QString& statuses) {
        QTRY_COMPARE_WITH_TIMEOUT(attempt([&] { return team.statuses(); }).value_or("away"), statuses, patience);
        QTRY_VERIFY_WITH_TIMEOUT(team.isDrained("t"), patience);
        QCOMPARE(team.sql("SELECT number FROM commits"), team.appliedLoads());
    }

    // It allows the shared folder before the import names it.
    static Workspace joinEarly(Seats& team, const QJsonObject& own = {}) {
        team.workspace.seat().allow({Permission::toUse(team.outside.path())});
        return team.join(own);
    }

    // Once it is back, it must not have changed history, and must be able to work alone.
    static void checkItsReturn(const Seats& team, ServedSeat& returned, ServedSeat& other) {
        QTRY_VERIFY_WITH_TIMEOUT(returned.said().contains("Load 1 of t"), patience);
        QCOMPARE(other.end(SIGTERM), 0);
        awaitHistory(team, "interrupted applied");
        team.arrive("t/2.csv", "b,Bolt,2");
        awaitHistory(team, "interrupted applied applied");
        QCOMPARE(findLoad(team.workspace, 2).by + ' ' + findLoad(team.workspace, 3).by, "tester@second tester@first");
        QCOMPARE(team.stored(), "a,Ann,1 b,Bolt,2");
    }

private slots:
    void aRunnerIsKilled() {
        Seats team;
        ServedSeat first(joinEarly(team), "first");
        stopAtTheGate(team);
        QCOMPARE(importsInHandOf(teamRunnersOf(team.workspace).at(0)), QStringList{"t"});
        const ServedSeat second(team.join(), "second");
        first.end(SIGKILL);
        openTheGate(team);
        awaitHistory(team, "interrupted applied");
        const std::vector<TeamRunner> runners = teamRunnersOf(team.workspace);
        QVERIFY(runners.size() == 2 && !runners[0].isAlive && runners[1].isAlive);
    }

    void aRunnerIsFrozenPastItsLease() {
        Seats team;
        ServedSeat first(joinEarly(team), "first");
        stopAtTheGate(team);
        first.signal(SIGSTOP);
        openTheGate(team);
        ServedSeat second(team.join(), "second");
        awaitHistory(team, "interrupted applied");
        first.signal(SIGCONT);
        checkItsReturn(team, first, second);
    }

    void aRunnerIsCutOffFromTheStore() {
        Seats team;
        Relay relay(quint16(Seats::postgreSql().connection().value("port").toInt()));
        const Workspace seat = joinEarly(team);
        saveWholeFile(
            seat.path("store.json"),
            readWholeFile(seat.path("store.json"))
                .replace("\"port\": " + QByteArray::number(Seats::postgreSql().connection().value("port").toInt()),
                         "\"port\": " + QByteArray::number(relay.serverPort())));
        ServedSeat first(seat, "first");
        stopAtTheGate(team);
        relay.setCut(true);
        openTheGate(team);
        ServedSeat second(team.join(), "second");
        awaitHistory(team, "interrupted applied");
        relay.setCut(false);
        checkItsReturn(team, first, second);
    }

    void theStoreIsRestarted() {
        TestServer store("postgresql");
        Seats team(&Seats::postgreSql(), &store);
        ServedSeat first(joinEarly(team), "first");
        stopAtTheGate(team);
        store.crash();
        openTheGate(team);
        QTRY_VERIFY_WITH_TIMEOUT(first.said().contains("Load 1 of t"), patience);
        VERIFY_CONTAINS(first.said(), "The team's store cannot be reached");
        QVERIFY(isStoreAway(errorOf([&] { team.run("z,Zed,9"); })));
        QCOMPARE(team.stored(), "");
        team.arrive("t/2.csv", "b,Bolt,2");
        store.start();
        awaitHistory(team, "interrupted applied applied");
        QCOMPARE(team.stored(), "a,Ann,1 b,Bolt,2");
    }
};

STUDIO_TEST(TakeoverTest)

} // namespace studio::tests

#include "takeover_test.moc"
