// The states of imports, and the commands status and notify.
#include "core/schedule/status.h"
#include "tests/notify/telling_workspace.h"
#include "tests/schedule/open_runner.h"

#include <QJsonDocument>

namespace studio::tests {

class StatusTest : public QObject {
    Q_OBJECT

    QString stateIn(qint64 hours = 0, size_t import = 0) const {
        const Job later{.now = [hours] { return QDateTime::currentDateTimeUtc().addSecs(hours * 3600); }};
        return statusOf(m_home->workspace, later).at(import).toJson()["state"].toString();
    }

    int run(const QString& arguments, const QString& folder = {}) {
        QProcess process;
        process.start(STUDIO_CLI, QStringList{"--workspace", m_home->path(folder)} + arguments.split(' '));
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput();
        return process.exitCode();
    }
    QJsonDocument json() const { return QJsonDocument::fromJson(m_output); }

    std::unique_ptr<TellingWorkspace> m_home;
    QByteArray m_output;

private slots:
    void init() { m_home = std::make_unique<TellingWorkspace>(); }

    void theStateFollowsTheLoads() {
        QCOMPARE(stateIn(), "never");
        m_home->runOnWrongFile();
        m_home->runOn("a,Ann,1", {.dryRun = true});
        m_home->runOn("a,Ann,1", {}, {.isCancelled = [] { return true; }});
        QCOMPARE(stateIn(), "failed");
        m_home->runOn("a,Ann,1");
        QCOMPARE(stateIn(), "ok");
        const Load held = m_home->runOn("");
        QCOMPARE(stateIn(), "held");
        refuseLoad(m_home->workspace, held.id);
        m_home->define("t", "'source': {'lateAfterHours': 2}");
        QCOMPARE(stateIn(1) + ' ' + stateIn(3), "ok late");
        m_home->define("t",
                       "'source': {'lateAfterHours': 2}, 'schedule': {'type': 'daily', 'at': '2:00'}, 'paused': true");
        QCOMPARE(stateIn(48), "paused");
        m_home->define("t", "'colour': 1");
        QCOMPARE(stateIn(), "failed");
    }

    void aHeldLoadThatFailsLaterRunsIsTheCause() {
        m_home->define("t", {}, "'mode': 'upsert'");
        const Load held = m_home->runOn("a,Ann,x");
        m_home->runOn("a,Ann,1");
        QCOMPARE(m_home->statuses() + ' ' + stateIn(), "held failed held");
        QCOMPARE(statusOf(m_home->workspace).at(0).load, held.id);
    }

    void anOverdueRunStallsUnlessARunnerIsAlive() {
        m_home->define("t", "'schedule': {'type': 'interval', 'minutes': 60}");
        QCOMPARE(stateIn(2), "stalled");
        const QDateTime later = QDateTime::currentDateTimeUtc().addSecs(2 * 3600);
        {
            const OpenRunner runner(m_home->workspace, later);
            runner.idle();
            QCOMPARE(stateIn(2), "never");
            // It has given no sign for hours.
            QCOMPARE(stateIn(5), "stalled");
        }
        QCOMPARE(stateIn(4), "stalled");
        m_home->runOn("a,Ann,1", {}, {.now = [&] { return later.addSecs(3 * 3600); }});
        QCOMPARE(stateIn(4), "ok");
    }

    void soDoAFileThatWaitsAndAnImportThatFollows() {
        m_home->define("u", "'schedule': {'type': 'onArrival'}");
        m_home->define("v", "'schedule': {'type': 'after', 'import': 't'}");
        QCOMPARE(stateIn(0, 1) + ' ' + stateIn(0, 2), "never never");
        m_home->arrive("u/1.csv", "a,Ann,1");
        m_home->runOn("a,Ann,1");
        QCOMPARE(stateIn(0, 1) + ' ' + stateIn(0, 2), "stalled stalled");
    }

    void theCommandTellsByItsExitStatus() {
        m_home->define("u");
        const Load load = m_home->runOn("a,Ann,1 b,Bolt,x");
        m_home->runOnWrongFile("u");
        QCOMPARE(run("status t --json"), 0);
        QCOMPARE(json().array(), (QJsonArray{QJsonObject{{"import", "t"},
                                                         {"state", "ok"},
                                                         {"lastApplied", load.applied.toString(Qt::ISODate)},
                                                         {"nextRun", QJsonValue()},
                                                         {"load", 1},
                                                         {"reason", ""}}}));
        QCOMPARE(run("status --prometheus"), 3);
        for (const char* line :
             {"\nimport_studio_state{import=\"u\",state=\"failed\"} 1\n",
              "\nimport_studio_state{import=\"u\",state=\"ok\"} 0\n", "\nimport_studio_bad_rows{import=\"t\"} 1\n",
              "\n# TYPE import_studio_findings gauge\n"})
            VERIFY_CONTAINS(m_output, line);
        QCOMPARE(run("status nothing"), 2);
        QCOMPARE(run("status --json", "absent"), 1);
        QVERIFY(json().object().contains("error") && !QFileInfo::exists(m_home->path("absent")));
        m_home->write("damaged/imports/t.json", m_home->read("imports/t.json"));
        m_home->write("damaged/studio.db", QByteArray(4096, 'x'));
        QCOMPARE(run("status", "damaged"), 1);
    }

    void aTrialGoesThroughEveryRule() {
        const WebhookServer hook;
        const SmtpServer server;
        QCOMPARE(run("notify --test"), 2);
        m_home->tell("{'on': ['held'], 'imports': ['none'], HOOK}, {'on': ['digest'], 'to': ['ops@example.com']}",
                     server.settings());
        QCOMPARE(run("notify --test"), 0);
        QCOMPARE(hook.takeEvents(), "test");
        QCOMPARE(server.mails().size(), 1U);
        hook.answerWith(500);
        QCOMPARE(run("notify --test --json"), 1);
        QVERIFY(!json()[0]["delivered"].toBool() && json()[1]["delivered"].toBool());
        QCOMPARE(m_home->owedTasks(), "");

        m_home->tell(hookForAll);
        m_home->runOnWrongFile();
        QCOMPARE(run("notify --json"), 1);
        QCOMPARE(json()["owed"], 1);
        hook.answerWith(200);
        QCOMPARE(run("notify"), 0);
    }
};

STUDIO_TEST(StatusTest)

} // namespace studio::tests

#include "status_test.moc"
