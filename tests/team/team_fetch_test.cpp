// What is fetched and what is told, in a team.
#include "core/notify/notice_rules.h"
#include "core/run/outbox/tasks/message.h"
#include "core/run/start/pickup.h"
#include "core/schedule/status.h"
#include "core/store/missing_permissions.h"
#include "core/store/team/store_file.h"
#include "core/team/backup.h"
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
