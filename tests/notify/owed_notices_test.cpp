// A notice is owed until it is delivered: through servers that are down, faulty rules, faults and kills.
#include "core/schedule/notice_runner.h"
#include "tests/notify/telling_workspace.h"
#include "tests/schedule/open_runner.h"
#include "tests/support/strikes.h"

#include <future>

namespace studio::tests {
namespace {

const QDateTime digestMorning({2027, 3, 1}, {8, 0}, Qt::UTC);

const Victim tellingVictim("tell", [](const QStringList& arguments, const Job& job) {
    runImport(Workspace(arguments[0]), {.importName = "t"}, job);
});
const Victim digestVictim("digest", [](const QStringList& arguments, const Job& job) {
    sendDueNotices(Workspace(arguments[0]), {.reach = job.reach, .now = [] { return digestMorning; }});
});

} // namespace

class OwedNoticesTest : public QObject {
    Q_OBJECT

    // The events of the posts, without those that came again under the same id.
    QString distinctEvents() const {
        QStringList ids;
        QStringList events;
        for (const QJsonObject& post : m_hook.posts()) {
            if (!ids.contains(post["id"].toString()))
                events << post["event"].toString();
            ids << post["id"].toString();
        }
        return events.join(' ');
    }

    void atEveryStep(const Victim& victim, const std::function<void()>& prepare, const std::function<void()>& check) {
        QFETCH(bool, kills);
        for (int step = 0;; ++step) {
            init();
            prepare();
            const bool wasStruck = kills ? victim.kill({m_home->path()}, step) : victim.fail({m_home->path()}, step);
            check();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("at step " + QString::number(step)));
            QVERIFY(wasStruck || step > 3);
            if (!wasStruck)
                return;
        }
    }

    static void addStrikes() {
        QTest::addColumn<bool>("kills");
        QTest::newRow("fail") << false;
        QTest::newRow("kill") << true;
    }

    WebhookServer m_hook;
    SmtpServer m_server;
    std::unique_ptr<TellingWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TellingWorkspace>();
        m_home->tell(hookForAll);
        m_hook.takeEvents();
        m_hook.answerWith(200);
        m_server.program.start();
        m_server.forgetMails();
    }

    void anyLaterRunDeliversInOrderUnderTheSameIds() {
        m_home->define("u");
        m_home->define("v");
        m_hook.answerWith(500);
        const Load applied = m_home->runOn("a,Ann,1");
        QCOMPARE(summaryOf(applied), "applied added=1");
        QVERIFY(!applied.errorKind && applied.reason.isEmpty());
        m_home->runOnWrongFile("u");
        const QString id = m_hook.posts().at(0)["id"].toString();
        QCOMPARE(m_hook.takeEvents(), "applied applied");
        QCOMPARE(m_home->logOf(applied).count("status 500"), 1);
        QVERIFY(!(m_home->logOf(applied) + m_home->obstacle()).contains(WebhookServer::secret));
        m_hook.answerWith(200);
        m_home->runOn("a,Ann,1 b,Bolt,x", {.importName = "v"});
        QCOMPARE(m_hook.posts().at(0)["id"].toString(), id);
        QCOMPARE(m_hook.takeEvents(), "applied failed applied badRows");
        QCOMPARE(m_home->owedTasks(), "");
    }

    void aRedirectIsNotFollowed() {
        m_hook.answerWith(302);
        m_home->runOnWrongFile();
        QCOMPARE(m_hook.takeEvents(), "failed");
        VERIFY_CONTAINS(m_home->obstacle(), "status 302");
    }

    void aVariableThatHoldsNoWebAddressIsNamed() {
        m_home->tell("{'on': ['failed'], 'webhookEnv': 'STUDIO_TEST_ODD'}");
        m_home->runOnWrongFile();
        VERIFY_CONTAINS(m_home->obstacle(), "\"STUDIO_TEST_ODD\", which should hold");
        qputenv("STUDIO_TEST_ODD", "chat/hush");
        retryTasks(m_home->workspace, "t");
        VERIFY_CONTAINS(m_home->obstacle(), "starts with https://");
        QVERIFY(!m_home->obstacle().contains("hush"));
    }

    void aRunnerTriesAgainAfterAGrowingPauseAndTellsNobodyTwice() {
        m_home->define("t", "'schedule': {'type': 'onArrival'}");
        m_home->tell("{'on': ['applied'], 'to': ['ops@example.com'], HOOK}", m_server.settings());
        m_server.program.stop();
        const auto tries = [&] { return History(m_home->workspace).store().tasks({}).at(0).tries; };
        OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc());
        m_home->arrive("t/1.csv", "a,Ann,1");
        runner.idle();
        for (const auto& [seconds, count] : {std::pair{4, 1}, {1, 2}, {9, 2}, {1, 3}}) {
            runner.advance(seconds);
            runner.idle();
            QCOMPARE(tries(), count);
        }
        m_server.program.start();
        runner.advance(20);
        runner.idle();
        QCOMPARE(m_server.summary(), QStringList{"ops@example.com: t: a load was applied"});
        QCOMPARE(m_hook.takeEvents() + m_home->owedTasks(), "applied");
    }

    void aRunnerThatCannotNoteADeliveryDoesNotFloodItsDestination() {
        m_hook.answerWith(500);
        m_home->runOn("a,Ann,1");
        m_hook.takeEvents();
        m_hook.answerWith(200);
        OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc().addSecs(60), false, [](const char* step) {
            if (QByteArray(step) != "send a notice")
                fail(ErrorKind::Environment, {}, "The disk is full.");
        });
        runner.idle();
        runner.idle();
        QCOMPARE(m_hook.takeEvents(), "applied");
        runner.advance(5);
        runner.idle();
        QCOMPARE(m_hook.takeEvents(), "applied");
    }

    void faultyRulesLoseNoNoticeAndFailNoLoad() {
        m_home->write("notices.json", "{\"version\": 1,");
        m_home->runOnWrongFile();
        QCOMPARE(summaryOf(m_home->runOn("a,Ann,1")), "applied added=1");
        VERIFY_CONTAINS(m_home->obstacle(), "notices.json");
        const OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc());
        runner.idle();
        m_home->tell("{'on': ['failed', 'recovered'], HOOK}");
        runner.idle();
        QCOMPARE(m_hook.takeEvents() + m_home->owedTasks(), "failed recovered");
    }

    void givingOneUpLetsTheNextGo() {
        m_hook.answerWith(500);
        m_home->runOn("a,Ann,1 b,Bolt,x");
        m_hook.takeEvents();
        m_hook.answerWith(200);
        giveUp(m_home->workspace, History(m_home->workspace).store().tasks({}).at(0).id);
        QCOMPARE(m_hook.takeEvents() + m_home->owedTasks(), "badRows");
    }

    void runsAtOnceDeliverEachNoticeOnce() {
        std::vector<std::future<void>> runs;
        m_home->runOn("a,Ann,1");
        for (const QString name : {"u", "v", "w"}) {
            m_home->define(name);
            runs.push_back(std::async(std::launch::async, [this, name] {
                for (int day = 0; day < 3; ++day) {
                    m_home->write("inbox/" + name + "/in.csv", InboxWorkspace::feed("a,Ann,1"));
                    m_home->run(name);
                }
            }));
        }
        for (std::future<void>& run : runs)
            run.get();
        QCOMPARE(m_hook.takeEvents() + m_home->owedTasks(), QStringList(10, "applied").join(' '));
    }

    void noStrikeLosesANotice_data() { addStrikes(); }

    void noStrikeLosesANotice() {
        const auto prepare = [this] {
            m_home->tell("{'on': ['applied', 'badRows'], HOOK},"
                         "{'on': ['badRows'], 'to': ['data@example.org'], 'attach': true}",
                         m_server.settings());
            m_home->arrive("t/1.csv", "a,Ann,1 b,Bolt,x");
        };
        atEveryStep(tellingVictim, prepare, [this] {
            retryTasks(m_home->workspace, "t");
            if (!m_home->filesUnder("inbox").isEmpty())
                m_home->run("t");
            QCOMPARE(distinctEvents() + m_home->owedTasks(), "applied badRows");
            QSet<QString> ids;
            for (const TakenMail& mail : m_server.mails())
                ids << mail.headers["Message-Id"];
            QCOMPARE(ids, QSet<QString>{'<' + m_hook.posts().back()["id"].toString() + "@example.com>"});
            QVERIFY(m_hook.posts().size() + m_server.mails().size() <= 4);
        });
    }

    void noStrikeLosesOrRepeatsADigest_data() { addStrikes(); }

    void noStrikeLosesOrRepeatsADigest() {
        const auto prepare = [this] {
            m_home->tell("{'on': ['digest'], 'timeZone': 'UTC', 'webhookEnv': 'STUDIO_TEST_UNSET'},"
                         "{'on': ['digest'], 'timeZone': 'UTC', HOOK}");
            m_home->setTime("notices.json", digestMorning.addSecs(-3600));
        };
        atEveryStep(digestVictim, prepare, [this] {
            digestVictim.run({m_home->path()}, {});
            QCOMPARE(distinctEvents(), "digest");
            QCOMPARE(m_home->owedTasks(), "message");
        });
    }
};

STUDIO_TEST(OwedNoticesTest)

} // namespace studio::tests

#include "owed_notices_test.moc"
