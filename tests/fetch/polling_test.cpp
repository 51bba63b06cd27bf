// Fetching as part of a run: by the runner, by the command line, and of files that belong together.
#include "core/run/check.h"
#include "core/run/imports/renaming.h"
#include "tests/fetch/served.h"
#include "tests/schedule/open_runner.h"
#include "tests/support/strikes.h"

namespace studio::tests {
namespace {

const Victim clearingVictim("load and clear", [](const QStringList& arguments, const Job& job) {
    runImportIfAny(Workspace(arguments[0]), {.importName = "t"}, job);
});

} // namespace

class PollingTest : public QObject {
    Q_OBJECT

    static void schedule(const Served& home, const QString& members) {
        home.define("t", Served::sourceWith(home.server.remote(), {}) + ", 'schedule': {" + members + '}');
        home.setTime("imports/t.json", start());
    }
    static QDateTime start() { return {{2027, 3, 4}, {2, 0}, Qt::UTC}; }

    // Its exit status, and what it prints.
    static QString commandLine(const InboxWorkspace& home, const QStringList& arguments) {
        QProcess process;
        process.start(STUDIO_CLI, QStringList{"--workspace", home.path()} + arguments);
        process.waitForFinished(-1);
        return (QString::number(process.exitCode()) + ' ' + process.readAllStandardOutput()).trimmed();
    }

private slots:
    void onArrivalAsksTheServerOnceAMinute() {
        const Served home("http");
        schedule(home, "'type': 'onArrival'");
        home.offer("stock.csv", "a,Ann,1", 200);
        OpenRunner runner(home.workspace, start());
        runner.idle();
        QCOMPARE(home.rows(), "a,Ann,1");
        home.offer("stock.csv", "a,Ann,2");
        runner.advance(59);
        runner.idle();
        QCOMPARE(home.statuses(), "applied");
        for (int polls = 0; polls < 2; ++polls) {
            runner.advance(60);
            runner.idle();
        }
        QCOMPARE(home.statuses(), "applied applied");
        QCOMPARE(runner.started.load(), 2);
    }

    void aDailyRunIsTriedAgainAfterAGrowingPause() {
        Served home("ftp");
        schedule(home, "'type': 'daily', 'at': '02:30', 'timeZone': 'UTC'");
        home.offer("1.csv", "a,Ann,1", 200);
        home.offer("2.csv", "a,Ann,2");
        home.server.crash();
        OpenRunner runner(home.workspace, start());
        const auto after = [&](qint64 seconds) {
            runner.idle();
            runner.advance(seconds);
            runner.idle();
            return home.statuses();
        };
        QCOMPARE(after(0), "");
        QCOMPARE(after(1800), "failed");
        QCOMPARE(after(5), "failed failed");
        home.server.start();
        QCOMPARE(after(5), "failed failed");
        QCOMPARE(after(5), "failed failed applied applied");
        QCOMPARE(after(3600), "failed failed applied applied");
        QCOMPARE(after(86'400), "failed failed applied applied failed");
        VERIFY_CONTAINS(listLoads(home.workspace).front().reason, "nothing new");
    }

    void whatWasFetchedIsLoadedWhileTheServerIsDown() {
        Served home("ftp");
        home.use({{"maxMegabytes", 0.01}});
        home.offer("1.csv", "a,Ann,1", 200);
        home.server.offer("2.csv", QByteArray(20'000, 'x'));
        QCOMPARE(home.fetchError().setting, "maxMegabytes");
        home.server.crash();
        VERIFY_CONTAINS(home.logOf(home.run("t")), "No further file could be fetched.");
        QCOMPARE(home.rows(), "a,Ann,1");
        QCOMPARE(home.run("t").status, LoadStatus::Failed);
    }

    void partsArriveTogetherOrNotAtAll() {
        const Served home("ftp");
        const QString source = "'settleSeconds': 0, 'readyFile': '*.done'";
        home.use({{"maxMegabytes", 0.01}}, "'pattern': '*.csv', 'parts': true", source);
        home.offer("1.csv", "a,Ann,1", 200);
        home.server.offer("2.csv", QByteArray(20'000, 'x'));
        home.server.offer("all.done", "", 300);
        QCOMPARE(home.run("t").errorSetting, "maxMegabytes");
        QCOMPARE(home.filesUnder("inbox"), "");
        home.offer("2.csv", "b,Bolt,2");
        home.use({{"afterLoad", "delete"}}, "'pattern': '*.csv', 'parts': true", source);
        QCOMPARE(home.drain(), "a,Ann,1 b,Bolt,2");
        QCOMPARE(home.server.count(), 0);
    }

    void aKillAtAnyStepStillClearsTheServer() {
        const FileServer server("ftp");
        int step = 0;
        for (bool wasKilled = true; wasKilled; ++step) {
            const InboxWorkspace home;
            home.define("t", Served::sourceWith(server.remote(), {{"afterLoad", "delete"}}));
            server.offer("stock.csv", Served::feed("a,Ann,1"));
            wasKilled = clearingVictim.kill({home.path()}, step);
            Served::drain(home);
            QCOMPARE(home.statuses().count("applied"), 1);
            QCOMPARE(home.rows(), "a,Ann,1");
            QCOMPARE(server.count(), 0);
            QCOMPARE(home.owedTasks() + home.filesUnder("inbox"), "");
        }
        QVERIFY(step > 15);
    }

    void aFileThatIsAwayForAWhileOrARenameMakesNothingNew() {
        const Served home("ftp");
        home.offer("stock.csv", "a,Ann,1");
        QCOMPARE(home.drain(), "a,Ann,1");
        renameOver(home.server.folder() + "/stock.csv", home.server.home().path("away"));
        QCOMPARE(home.fetch(), "");
        renameOver(home.server.home().path("away"), home.server.folder() + "/stock.csv");
        renameImport(home.workspace, "t", "u");
        QCOMPARE(fetchFiles(home.workspace, "u").files.size(), 0U);
    }

    void downloadsThatAreLostAreFetchedAgain() {
        const Served home("ftp");
        home.offer("stock.csv", "a,Ann,1");
        QCOMPARE(home.fetchError(doingAt("move a fetched file into the folder", failAsCancelled)).kind,
                 ErrorKind::Cancelled);
        QVERIFY(QDir(home.path("inbox")).removeRecursively());
        QCOMPARE(home.drain(), "a,Ann,1");
    }

    void theCommandLineFetchesAndRunsIfAny() {
        Served home("http");
        home.offer("stock.csv", "a,Ann,1");
        QCOMPARE(commandLine(home, {"fetch", "t", "--json"}), "0 [{\"name\":\"stock.csv\",\"size\":20}]");
        QCOMPARE(commandLine(home, {"fetch", "t", "--json"}), "0 []");
        VERIFY_CONTAINS(commandLine(home, {"run", "t", "--if-any", "--json"}), "\"applied\"");
        QCOMPARE(commandLine(home, {"run", "t", "--if-any"}), "0");
        QCOMPARE(commandLine(home, {"run", "t", "--if-any", "--json"}), "0 null");
        home.server.crash();
        QCOMPARE(commandLine(home, {"fetch", "t"}), "1");
        QCOMPARE(commandLine(home, {"run", "t", "--if-any"}).left(1), "1");
        QCOMPARE(home.statuses(), "applied failed");
        home.define("t");
        QCOMPARE(commandLine(home, {"fetch", "t"}), "2");
    }

    void faultySettingsAreRefused_data() {
        QTest::addColumn<QString>("remote");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("setting");
        const auto add = [](const char* remote, const char* setting, const char* file = "") {
            QTest::addRow("%s %s", remote, file) << remote << file << setting;
        };
        add("", "url");
        add("'url': 'file:///tmp/'", "url");
        add("'url': 'sftp://'", "url");
        add("'url': 'https://me:hush@localhost/a.csv'", "url");
        add("'url': 'ftp://localhost/a%0d%0aDELE b/'", "url");
        add("'url': 'ftp://localhost/', 'tlsCaFile': 'ca.pem'", "tlsCaFile");
        add("'url': 'ftp://localhost/out/', 'afterLoad': 'move'", "moveTo");
        add("'url': 'ftp://localhost/out/', 'afterLoad': 'move', 'moveTo': '../out'", "moveTo");
        add("'url': 'sftp://localhost/', 'hostKey': 'ab:cd'", "hostKey");
        add("'url': 'https://localhost/a.csv', 'afterLoad': 'delete'", "afterLoad");
        add("'url': 'https://localhost/a.csv', 'headersEnv': {'Authorization': 'Bearer hush'}", "headersEnv");
        add("'url': 'imaps://localhost/INBOX'", "from");
        add("'url': 'imaps://localhost/INBOX', 'from': ['Acme <a@b.example>']", "from");
        add("'url': 'imaps://localhost/INBOX', 'from': 'a@b.example', 'afterLoad': 'move', 'moveTo': 'INBOX'",
            "moveTo");
        add("'url': 's3://feeds/', 'endpoint': 'localhost'", "endpoint");
        for (const char* file : {"'mode': 'upsert'", "'parts': true", "'scopeFromFile': {'values': ['name']}"})
            add("'url': 'sftp://localhost/', 'newestOnly': true", "newestOnly", file);
    }

    void faultySettingsAreRefused() {
        QFETCH(QString, remote);
        QFETCH(QString, file);
        QFETCH(QString, setting);
        const InboxWorkspace home;
        home.define("t", "'source': {'remote': {" + remote + "}}", file);
        const Error error = errorOf([&] { checkImport(home.workspace, "t"); });
        QCOMPARE(error.place, "source.remote." + setting);
        QVERIFY(!error.cause.contains("hush"));
    }
};

STUDIO_TEST(PollingTest)

} // namespace studio::tests

#include "polling_test.moc"
