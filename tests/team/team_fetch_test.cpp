// What is fetched and what is told, in a team.
#include "core/notify/notice_rules.h"
#include "core/run/imports/import_files.h"
#include "core/run/imports/renaming.h"
#include "core/run/outbox/outbox.h"
#include "core/run/outbox/tasks/message.h"
#include "core/run/start/pickup.h"
#include "core/schedule/presence.h"
#include "core/schedule/scheduled_import.h"
#include "core/schedule/status.h"
#include "core/store/missing_permissions.h"
#include "core/store/team/store_file.h"
#include "core/target/connection_settings.h"
#include "core/team/backup.h"
#include "core/triage/trial.h"
#include "tests/schedule/open_runner.h"
#include "tests/support/file_server.h"
#include "tests/support/nginx_servers.h"
#include "tests/support/strikes.h"
#include "tests/team/seats.h"

namespace studio::tests {
namespace {

const Victim fetchingSeat("fetching seat", [](const QStringList& arguments, const Job& job) {
    runImport(Workspace(arguments[0]), {.importName = "t"}, job);
});

} // namespace

class TeamFetchTest : public QObject {
    Q_OBJECT

    static void defineFetching(const TestWorkspace& team, const FileServer& server,
                               const QString& schedule = "manual") {
        team.sql("CREATE TABLE IF NOT EXISTS commits (number INTEGER)");
        team.define(R"("mode": "upsert")",
                    QString(R"json("source": {"settleSeconds": 0, "remote": %1}, "schedule": {"type": "%2"},
                        "postProcessors": [{"type": "sql", "sql": "INSERT INTO commits VALUES (:load)"}])json")
                        .arg(compactJson(server.remote()), schedule));
    }

    static void drain(const Workspace& seat) {
        while (runImportIfAny(seat, {.importName = "t"})) {
        }
    }

    // Its founder has fetched one file.
    struct Fetched : Seats {
        Fetched() {
            defineFetching(*this, server);
            allowAll();
            server.offer("stock.csv", "id,name,qty\na,Ann,1\n");
            fetchFiles(workspace, "t");
        }

        FileServer server{"http"};
    };

private slots:
    void whateverStepItsSeatDiesAtAFetchedFileIsLoadedOnce() {
        const FileServer server("http");
        Seats team;
        defineFetching(team, server);
        team.allowAll();
        const Workspace other = team.join();
        for (int step = 0;; ++step) {
            server.offer("stock.csv", "id,name,qty\na,Ann," + QByteArray::number(step) + '\n', 1000 - step);
            const bool wasKilled = fetchingSeat.kill({team.folder.path()}, step);
            drain(other);
            QCOMPARE(team.stored(), "a,Ann," + QString::number(step));
            QVERIFY(retryTasks(other, "t").empty());
            drain(team.workspace);
            QCOMPARE(team.sql("SELECT count(*) FROM commits").toInt(), step + 1);
            QCOMPARE(team.sql("SELECT number FROM commits"), team.appliedLoads());
            if (!wasKilled)
                break;
        }
        QVERIFY(!other.files().has("loads/0"));
    }

    void whatOneSeatFetchedARunnerOrABackupLoadsWithoutTheServer() {
        FileServer server("http");
        Seats team;
        defineFetching(team, server, "onArrival");
        team.allowAll();
        server.offer("stock.csv", "id,name,qty\na,Ann,1\n");
        QCOMPARE(fetchFiles(team.workspace, "t").files.size(), 1);
        server.crash();
        const Workspace other = team.join();
        backUpWorkspace(other, team.outside.path("backup"));
        QCOMPARE(summaryOf(runImport(Workspace(team.outside.path("backup")), {.importName = "t", .dryRun = true})),
                 "dry-run added=1");
        QCOMPARE(statusOf(other).at(0).health, Health::Never);
        const OpenRunner runner(other, QDateTime::currentDateTimeUtc());
        QTRY_COMPARE_WITH_TIMEOUT(team.stored(), "a,Ann,1", 60'000);
    }

    void whatWaitedBeforeSharingIsLoadedOnceAndFirst() {
        const FileServer server("http");
        const TestWorkspace home(&Seats::postgreSql());
        defineFetching(home, server);
        server.offer("stock.csv", "id,name,qty\na,Ann,1\n", 200);
        fetchFiles(home.workspace, "t");
        const Workspace founder = shareFolder(home.folder.path());
        const ScratchFolder elsewhere;
        server.offer("stock.csv", "id,name,qty\na,Ann,22\n");
        drain(joinTeam(elsewhere.path(), founder.path("store.json")));
        QCOMPARE(home.sql("SELECT count(*) FROM commits"), "2");
        drain(founder);
        QCOMPARE(home.stored(), "a,Ann,22");
        QCOMPARE(home.sql("SELECT count(*) FROM commits"), "2");
    }

    void aSeatUnderANewNameDropsWhatAnotherHasLoaded() {
        Fetched team;
        drain(team.join());
        qputenv("IMPORT_STUDIO_SEAT", "renamed");
        const auto unset = qScopeGuard([] { qunsetenv("IMPORT_STUDIO_SEAT"); });
        const ScratchFolder moved;
        renameOver(team.folder.path("inbox"), moved.path("inbox"));
        copyFile(team.folder.path("store.json"), moved.path("store.json"));
        drain(Workspace(moved.path()));
        QCOMPARE(team.statuses(), "applied");
    }

    void fetchedFilesFollowARename() {
        Fetched team;
        renameImport(team.workspace, "t", "u");
        defineFetching(team, team.server);
        fetchFiles(team.workspace, "t");
        deleteImport(team.workspace, "t");
        const Workspace other = team.join();
        QCOMPARE(summaryOf(runImport(other, {.importName = "u"})), "applied added=1");
        QVERIFY(!runImportIfAny(other, {.importName = "u"}));
        QVERIFY(!other.files().has("loads/0"));
        VERIFY_CONTAINS(errorOf([&] { other.files().copyOut("loads/0/x", other.path("x")); }).cause, "is gone");
    }

    void aFileThatSomebodyDeletesIsLoadedNowhere() {
        Fetched team;
        removeFile(team.folder.path("inbox/t/stock.csv"));
        drain(team.workspace);
        drain(team.join());
        QCOMPARE(team.statuses(), "");
        QVERIFY(!team.workspace.files().has("loads/0"));
    }

    void aFolderThatIsLostGetsItsFilesAgain() {
        const Fetched team;
        QVERIFY(QDir(team.folder.path("inbox")).removeRecursively());
        drain(team.workspace);
        QCOMPARE(team.statuses(), "applied");
    }

    void anySeatRerunsAFailedLoadOfAFetchedFileButOnlyOne() {
        Fetched team;
        const Load failed = runImport(team.workspace, {.importName = "t"},
                                      doingAt("start", [] { fail(ErrorKind::Environment, {}, "A fault."); }));
        QCOMPARE(summaryOf(rerunLoad(team.join(), failed.id)), "applied added=1");
        VERIFY_CONTAINS(errorOf([&] { rerunLoad(team.workspace, failed.id); }).cause, "is gone");
    }

    void aBackupAgreesWithItsInboxHoweverBusyTheSeatIs() {
        Seats team;
        team.define(R"("mode": "upsert")", R"("source": {"settleSeconds": 0})");
        int rounds = 0;
        const auto arrive = [&] { team.folder.write(QString("inbox/t/%1.csv").arg(rounds), "id,name,qty\na,Ann,1\n"); };
        makeFolder(team.folder.path("inbox/t"));
        arrive();
        const Job busy{.reach = [&](const char* step) {
            if (step != QByteArray("back up history") || ++rounds > 3)
                return;
            runImport(team.workspace, {.importName = "t"});
            arrive();
        }};
        backUpWorkspace(team.workspace, team.outside.path("backup"), busy);
        QCOMPARE(rounds, 4);
        QCOMPARE(QDir(team.outside.path("backup/inbox/t")).entryList(QDir::Files), QStringList{"3.csv"});
    }

    void anOperatorIsToldOfARenameThatDied() {
        Seats team;
        team.define();
        const Workspace seat = team.join({{"user", userWithRole(Role::Operator)}});
        attempt([&] { renameImport(team.workspace, "t", "u", doingAt("remove the old definition", failAsCancelled)); });
        VERIFY_CONTAINS(errorOf([&] { runImportIfAny(seat, {.importName = "u"}); }).cause, "as soon as an editor");
        QVERIFY(!runImportIfAny(team.workspace, {.importName = "u"}));
        QVERIFY(!runImportIfAny(seat, {.importName = "u"}));
    }

    void aRunnerThatLacksASecretLeavesTheImportToOthers() {
        Fetched team;
        team.define({}, QString(R"("source": {"remote": {"url": "%1", "headersEnv": {"Key": "STUDIO_TEST_UNSET"}}})")
                            .arg(team.server.remote().value("url").toString()));
        team.allowAll();
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto first = presenceInTeam(team.join(), true);
        const auto second = presenceInTeam(team.workspace, true);
        QVERIFY(first->renew(now) && second->renew(now));
        History history(team.workspace);
        const ScheduledImport scheduled = ScheduledImport::read(team.workspace, history, "t");
        VERIFY_CONTAINS(errorOf([&] { second->shareOf(scheduled, 0, history, now, now); }).cause,
                        "lacks the environment variable STUDIO_TEST_UNSET");
    }

    void anotherSeatTriesEditsOnEveryGivenPartButNotOnADryRun() {
        Seats team;
        team.define(R"("parts": true)");
        const ScratchFolder given;
        const QStringList parts{given.write("1.csv", "id,name,qty\na,Ann,1\n"),
                                given.write("2.csv", "id,name,qty\nb,Bolt,2\n")};
        runImport(team.workspace, {.importName = "t", .files = parts, .dryRun = true});
        QVERIFY(!team.workspace.files().has("loads/1/given"));
        QCOMPARE(summaryOf(runImport(team.workspace, {.importName = "t", .files = parts})), "applied added=2");
        std::ranges::for_each(parts, removeFile);
        const Workspace other = team.join();
        const std::vector<PastFile> files = pastFiles(other, "t", 0, 1);
        QCOMPARE(files.size(), 2U);
        const QJsonObject json = other.readImport("t");
        QCOMPARE(tryOnFile(other, json, json, 0, files[1], {}).saved.rows, 1);
    }

    void sharingWaitsForANoticeThatIsUnderWay() {
        const TestWorkspace home;
        home.define();
        saveConnection(home.workspace, "store", Seats::postgreSql().connection());
        for (const QString& subject : {messagesLockSubject, unlockedTasksLockSubject("t")}) {
            const Lock sending = home.workspace.locks().tryToTake(subject);
            bool waits = false;
            Job job;
            job.report = [&](const Progress& progress) { waits = waits || progress.phase.contains("notice"); };
            job.isCancelled = [&] { return waits; };
            attempt([&] { shareWorkspace(home.workspace, "store", job); });
            QVERIFY(waits);
        }
    }

    void secretsAndKeysGoOnlyWhereTheSeatAllows() {
        const FileServer server("sftp");
        server.offer("stock.csv", "id,name,qty\na,Ann,1\n");
        Seats team;
        defineFetching(team, server);
        const Error error = errorOf([&] { fetchFiles(team.workspace, "t"); });
        VERIFY_CONTAINS(error.cause, "send the environment variable STUDIO_TEST_REMOTE_PASSWORD to 127.0.0.1");
        VERIFY_CONTAINS(error.cause, "log in to 127.0.0.1 with the key");
        team.workspace.seat().allow(permissionsMissingIn(error));
        QCOMPARE(fetchFiles(team.workspace, "t").files.size(), 1);
        const QByteArray json = *team.workspace.definitions().read(importDocument("t"));
        team.write(importDocument("t"), QByteArray(json).replace("127.0.0.1", "localhost"));
        QCOMPARE(permissionsMissingIn(errorOf([&] { fetchFiles(team.workspace, "t"); })).size(), 2);
    }

    void aNoticeStaysOwedUntilASeatMaySendIt() {
        const WebhookServer hook;
        Seats team;
        const Workspace other = team.join();
        team.define();
        saveNotices(team.workspace,
                    jsonOf(R"("version": 1, "rules": [{"on": ["applied"], "webhookEnv": "STUDIO_TEST_HOOK"}])"));
        team.allowAll();
        runImport(other, team.requestFor({"id,name,qty\na,Ann,1"}));
        History history(team.workspace);
        VERIFY_CONTAINS(owedMessages(history).at(0).obstacle, "use the environment variable STUDIO_TEST_HOOK");
        QCOMPARE(hook.takeEvents(), "");
        QVERIFY(sendOwedMessages(team.workspace, history, {}).has_value());
        QCOMPARE(hook.takeEvents(), "applied");
    }

    void sharingKeepsTheNoticesAndAllowsTheirSecrets() {
        const ScratchFolder folder;
        const QJsonObject notices = jsonOf(R"("version": 1, "rules": [{"on": ["held"], "webhookEnv": "HOOK"}],
            "mail": {"host": "mail.invalid", "from": "a@mail.invalid", "user": "a", "passwordEnv": "MAIL"})");
        saveNotices(Workspace(folder.path()), notices);
        const Workspace seat = shareFolder(folder.path());
        QCOMPARE(StoreFile::read(seat.path("store.json")).allowed.toJson().value("variables").toObject(),
                 jsonOf(R"("HOOK": "", "MAIL": "mail.invalid", "STUDIO_TEST_PASSWORD": "127.0.0.1")"));
        backUpWorkspace(seat, folder.path("backup"));
        QCOMPARE(Workspace(folder.path("backup")).readDocument(noticesDocument), notices);
    }
};

STUDIO_TEST(TeamFetchTest)

} // namespace studio::tests

#include "team_fetch_test.moc"
