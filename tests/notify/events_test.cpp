// Which notices each event raises, as a webhook gets them.
#include "core/schedule/notice_runner.h"
#include "tests/notify/telling_workspace.h"
#include "tests/schedule/open_runner.h"

namespace studio::tests {

class EventsTest : public QObject {
    Q_OBJECT

    static QByteArray pricesTimes(int factor) {
        QByteArray text = "id,name,qty\n";
        for (int row = 0; row < 60; ++row)
            text += QString("k%1,n%1,%2\n").arg(row).arg((row + 11) * factor).toUtf8();
        return text;
    }

    WebhookServer m_hook;
    std::unique_ptr<TellingWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TellingWorkspace>();
        m_home->tell(hookForAll);
        m_hook.takeEvents();
    }

    void aPostHasTheEventTheTextAndTheLoad() {
        const Load load = m_home->runOnWrongFile();
        const QJsonObject post = m_hook.posts().at(0);
        QCOMPARE(post.keys(), (QStringList{"event", "id", "load", "text"}));
        QCOMPARE(post["load"]["load"].toInteger(), load.id);
        QCOMPARE(post["load"]["status"], "failed");
        VERIFY_CONTAINS(post["text"].toString(), "t: a load failed\n");
        VERIFY_CONTAINS(post["text"].toString(), load.reason);
        QCOMPARE(m_home->owedTasks(), "");
    }

    void aDryRunRaisesNone() {
        m_home->runOn("a,Ann,1 b,Bolt,x", {.dryRun = true});
        m_home->runOn("a,\"open", {.dryRun = true});
        QCOMPARE(m_hook.takeEvents(), "");
    }

    void theSameTroubleIsToldOnceAndItsEndToo() {
        for (int again = 0; again < 2; ++again) {
            m_home->arrive("t/in.csv", "a,\"open");
            m_home->run("t");
        }
        QCOMPARE(m_hook.takeEvents(), "failed");
        m_home->arrive("t/in.csv", "b,\"open");
        m_home->run("t");
        QCOMPARE(m_hook.takeEvents(), "failed");
        m_home->runOn("a,Ann,1");
        m_home->runOn("a,Ann,2");
        QCOMPARE(m_hook.takeEvents(), "recovered applied applied");
        m_home->arrive("t/in.csv", "a,\"open");
        m_home->run("t");
        QCOMPARE(m_hook.takeEvents(), "failed");
    }

    void aDatabaseThatIsDownIsOneTroubleWhicheverFileMeetsIt() {
        makeFolder(m_home->path("data.db"));
        m_home->runOn("a,Ann,1");
        m_home->runOn("a,Ann,2");
        QCOMPARE(m_home->statuses(), "failed failed");
        QCOMPARE(m_hook.takeEvents(), "failed");
    }

    void aTroubleThatNobodyHeardOfIsToldOnceARuleAsks() {
        m_home->tell("{'on': ['failed'], 'imports': ['other*'], HOOK}");
        m_home->runOnWrongFile();
        QCOMPARE(m_hook.takeEvents(), "");
        m_home->tell(hookForAll);
        m_home->runOnWrongFile();
        QCOMPARE(m_hook.takeEvents(), "failed");
    }

    void aHeldLoadIsToldAgainOnlyOnceItWasRefused() {
        m_home->runOn("a,Ann,1");
        m_home->runOn("");
        const Load second = m_home->runOn("");
        QCOMPARE(m_hook.takeEvents(), "applied held");
        refuseLoad(m_home->workspace, second.id);
        const Load third = m_home->runOn("");
        VERIFY_CONTAINS(m_hook.posts().at(0)["text"].toString(), QString("approve %1").arg(third.id));
        approveLoad(m_home->workspace, third.id, true);
        QCOMPARE(m_hook.takeEvents(), "held recovered applied");
    }

    void onlyNewBadRowsAndNewColumnsAreTold() {
        m_home->tell("{'on': ['badRows', 'newColumns'], HOOK}");
        m_home->runOnText("id,name,qty,note\na,Ann,1,\nb,Bolt,x,\n");
        m_home->runOnText("id,name,qty,Note\na,Ann,2,\nb,Bolt,x,\n");
        QCOMPARE(m_hook.takeEvents(), "badRows");
        m_home->runOnText("id,name,qty,note,colour\na,Ann,2,,red\n");
        m_home->runOnText("id,name,qty,note,colour\na,Ann,3,,red\n");
        VERIFY_CONTAINS(m_hook.posts().at(0)["text"].toString(), "maps: \"colour\".");
        QCOMPARE(m_hook.takeEvents(), "newColumns");
    }

    void aFindingIsToldOnce() {
        m_home->define("t", "'guards': {'onFinding': 'hold'}");
        m_home->tell("{'on': ['finding'], HOOK}");
        m_home->runOnText(pricesTimes(1));
        m_home->runOnText(pricesTimes(100));
        const Load held = m_home->runOnText(pricesTimes(100));
        approveLoad(m_home->workspace, held.id, true);
        VERIFY_CONTAINS(m_hook.posts().at(0)["text"].toString(), held.findings.at(0).message);
        QCOMPARE(m_hook.takeEvents(), "finding");
    }

    void anExportThatKeepsFailingIsOneTrouble() {
        m_home->tell("{'on': ['failed', 'recovered'], HOOK}");
        m_home->define("t", "'postProcessors': [{'type': 'export', 'sql': 'SELECT id FROM t', 'path': 'out/ids.csv'}]");
        m_home->write("out", "in the way");
        m_home->runOn("a,Ann,1");
        m_home->runOn("a,Ann,2");
        QCOMPARE(m_hook.takeEvents(), "failed");
        removeFile(m_home->path("out"));
        m_home->runOn("a,Ann,3");
        QCOMPARE(m_hook.takeEvents(), "recovered");
    }

    void textFromAFilePingsNobody() {
        m_home->runOnText("<!channel>,<@U1>,@everyone,[pay](here)\n1,2,3,4\n");
        const QString text = m_hook.posts().at(0)["text"].toString();
        VERIFY_CONTAINS(text, "everyone");
        for (const char* mark : {"<!", "<@", "@everyone", "]("})
            QVERIFY2(!text.contains(mark), mark);
    }

    void latenessIsToldOnceWhoeverNoticesIt() {
        m_home->define("t", "'source': {'lateAfterHours': 2}");
        m_home->runOn("a,Ann,1");
        const QDateTime now = QDateTime::currentDateTimeUtc();
        {
            OpenRunner runner(m_home->workspace, now);
            runner.idle();
            QCOMPARE(m_hook.takeEvents(), "applied");
            runner.advance(3 * 3600);
            runner.idle();
        }
        sendDueNotices(m_home->workspace, {.now = [&] { return now.addDays(1); }});
        QCOMPARE(m_hook.posts().at(0).value("load")["status"], "late");
        m_home->runOn("a,Ann,2");
        sendDueNotices(m_home->workspace, {.now = [&] { return now.addDays(1); }});
        QCOMPARE(m_hook.takeEvents(), "late recovered applied late");
    }

    void aDigestComesOnceADayAndMissedOnesCollapse() {
        const QDateTime start({2027, 3, 1}, {6, 0}, Qt::UTC);
        m_home->define("u");
        m_home->define("hidden");
        m_home->tell("{'on': ['digest'], 'at': '07:30', 'timeZone': 'Europe/Berlin', 'imports': ['?'], HOOK}");
        m_home->setTime("notices.json", start);
        m_home->runOn("a,Ann,1 b,Bolt,x", {}, {.now = [&] { return QDateTime(start); }});
        m_home->runOnWrongFile("u");
        {
            OpenRunner runner(m_home->workspace, start);
            runner.advance(29 * 60);
            runner.idle();
            QCOMPARE(m_hook.takeEvents(), "");
            runner.advance(60);
            runner.idle();
        }
        const QString text = m_hook.posts().at(0)["text"].toString();
        VERIFY_CONTAINS(text, "trouble in 1 of 2 imports");
        VERIFY_CONTAINS(text, "t: ok.\n  Loads applied: 1 (1 added, 0 changed, 0 deleted, 1 bad).");
        QVERIFY(text.indexOf("u: failed") < text.indexOf("t: ok"));
        QVERIFY(!text.contains("hidden"));

        OpenRunner runner(m_home->workspace, start.addSecs(3600));
        runner.idle();
        QCOMPARE(m_hook.takeEvents(), "digest");
        runner.advance(3 * 24 * 3600);
        runner.idle();
        VERIFY_CONTAINS(m_hook.posts().at(0)["text"].toString(), "t: ok.\n  No load was applied.");
        QCOMPARE(m_hook.takeEvents(), "digest");
    }

    void theProgramForProblemsIsStillTold() {
        m_home->define("t", "'onProblem': ['tee', 'told.json']");
        m_home->runOnWrongFile();
        VERIFY_CONTAINS(m_home->read("told.json"), "failed");
        QCOMPARE(m_hook.takeEvents(), "failed");
    }
};

STUDIO_TEST(EventsTest)

} // namespace studio::tests

#include "events_test.moc"
