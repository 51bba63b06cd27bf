// A seat loses its leases at each durable step of a load, another takes over, and then the first goes on.
#include "core/run/start/pickup.h"
#include "core/source/inbox.h"
#include "core/target/connection.h"
#include "tests/support/database_test.h"
#include "tests/support/strikes.h"
#include "tests/team/seats.h"

namespace studio::tests {

class FenceTest : public DatabaseTest {
    Q_OBJECT

    static void pickUp(const Workspace& seat, const Job& job = {}) {
        Inbox inbox;
        runPickup(seat, {"t", inbox, false, [] {}}, job);
    }

    static void expireLeases() {
        TestDatabase(Seats::postgreSql().connection()).rows("UPDATE import_studio.leases SET holder = NULL");
    }

private slots:
    void initTestCase_data() { addServers(); }

    void whoeverLostItsLeaseCommitsNothingStale() {
        Seats team(server());
        team.defineShared("t");
        const Workspace other = team.join();
        QSet<QString> outcomes;
        for (int step = 0;; ++step) {
            const qint64 before = History(other).latestLoad("t");
            team.arrive(QString("t/%1.csv").arg(step), QString("a,Ann,%1").arg(step));
            bool wasStruck = false;
            attempt([&] {
                pickUp(team.workspace, strikingAt(step, [&] {
                           wasStruck = true;
                           expireLeases();
                           pickUp(other);
                       }));
            });
            QCOMPARE(team.stored(), QString("a,Ann,%1").arg(step));
            QCOMPARE(team.sql("SELECT number FROM commits"), team.appliedLoads());
            QCOMPARE(team.sql("SELECT count(*) FROM commits").toInt(), step + 1);
            QVERIFY(team.isDrained("t"));
            QVERIFY(History(other).select({.isUnsettled = true}).empty());
            QVERIFY(retryTasks(other, "t").empty());
            QCOMPARE(summaryOf(rerunLoad(other, History(other).latestLoad("t"), {.dryRun = true})),
                     "dry-run unchanged=1");
            outcomes << nameOf(History(other).load(before + (before == 0 ? 1 : 2)).status);
            if (!wasStruck)
                break;
        }
        QCOMPARE(outcomes, (QSet<QString>{"applied", "interrupted"}));
    }

    // As after a failover to a standby that had not heard of the later lease.
    void theTargetRefusesAnEarlierEpochByItself() {
        const Seats team(server());
        team.define();
        team.run("a,Ann,1");
        team.sql("UPDATE import_studio_markers SET value = '9000000000000000' WHERE kind = 'epoch'");
        VERIFY_CONTAINS(team.run("a,Ann,2").reason, "another has taken over");
        QCOMPARE(team.stored(), "a,Ann,1");
    }

    void whoeverLostItsLeaseEndsNoSessionOfTheNewHolder() {
        Seats team(server());
        team.define();
        const Workspace other = team.join();
        std::unique_ptr<Stager> holder;
        const Job overtaken = doingAt("start", [&] {
            expireLeases();
            holder = Connection(other, "target").open({});
            holder->claim(History(other).workspaceId() + "/t", [] {});
        });
        VERIFY_CONTAINS(team.run("a,Ann,1", {}, overtaken).reason, "another has taken over");
        QCOMPARE(errorOf([&] { holder->tableNames(); }).cause, "");
    }
};

STUDIO_TEST(FenceTest)

} // namespace studio::tests

#include "fence_test.moc"
