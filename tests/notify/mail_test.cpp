#include "core/notify/trial_notices.h"
#include "tests/notify/telling_workspace.h"

#include <QTcpServer>

namespace studio::tests {

class MailTest : public QObject {
    Q_OBJECT

    // Empty if the trial arrives.
    QString failureOfTrial(QJsonObject mail, const QJsonObject& changes = {}, const Job& job = {}) const {
        for (const QString& key : changes.keys())
            mail.insert(key, changes[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[key]);
        m_home->tell("{'on': ['held'], 'to': ['ops@example.com']}", mail);
        return sendTrialNotices(m_home->workspace, readNoticeRules(m_home->workspace), job).at(0).failure;
    }

    SmtpServer m_server;
    std::unique_ptr<TellingWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TellingWorkspace>();
        m_server.forgetMails();
    }

    void aMailSaysWhatHappenedWhyAndWhatToDo() {
        m_home->define("Küche");
        QJsonObject settings = m_server.settings();
        settings["from"] = "Büro <imports@example.com>";
        m_home->tell("{'on': ['failed'], 'to': ['a@example.com', 'Bea <b@example.com>']}", settings);
        const Load load = m_home->runOnText("id,Größe\na,1\n", "Küche");
        QCOMPARE(m_server.summary(), QStringList{"a@example.com, b@example.com: Küche: a load failed"});
        const TakenMail mail = m_server.mails().at(0);
        QCOMPARE(mail.headers["From"], "Büro <imports@example.com>");
        QCOMPARE(mail.headers["Auto-Submitted"], "auto-generated");
        VERIFY_CONTAINS(mail.text, "Größe");
        VERIFY_CONTAINS(mail.text, "Ask the supplier");
        VERIFY_CONTAINS(m_home->logOf(load), "Told a@example.com, b@example.com");
    }

    void textAddsNoHeaderAndEndsNoMail() {
        m_home->tell({}, m_server.settings());
        const QString text = "x\r\nBcc: spy@example.net\r\n.\r\nRSET\n.\n..\n" + QString(3000, 'y');
        sendMail(*readNoticeRules(m_home->workspace).mail, {{"a@example.com"}, text.left(40), text}, {"a@example.com"},
                 {});
        const TakenMail mail = m_server.mails().at(0);
        QCOMPARE(mail.recipients, "a@example.com");
        QVERIFY(!mail.headers.contains("Bcc"));
        QCOMPARE(mail.text, QString(text).remove('\r') + '\n');
    }

    void attachedBadRowsCanBeLoadedAgain() {
        m_home->tell("{'on': ['badRows'], 'to': ['ops@example.com', 'data@example.org']},"
                     "{'on': ['badRows'], 'to': ['Data@example.org'], 'attach': true}",
                     m_server.settings());
        m_home->runOn("a,Ann,1 b,=1+1,x");
        const std::vector<TakenMail> mails = m_server.mails();
        QCOMPARE(m_server.summary(),
                 (QStringList{"Data@example.org: t: new bad rows", "ops@example.com: t: new bad rows"}));
        QVERIFY(mails[1].attachments.isEmpty());
        QVERIFY2(!mails[0].text.contains(m_home->path()), qPrintable(mails[0].text));
        m_home->define("t", {}, "'columns': [{'name': 'id'}, {'name': 'name'}, {'name': 'qty'}], 'table': 'texts'");
        const QString back = m_home->write("back.xlsx", mails[0].attachments["t-load-1-bad-rows.xlsx"]);
        QCOMPARE(summaryOf(runImport(m_home->workspace, {"t", {back}})), "applied added=1");
        QCOMPARE(m_home->rows("texts"), "b,=1+1,x");
    }

    void rowsThatNoWorkbookHoldsDoNotHoldUpTheMail() {
        m_home->tell("{'on': ['badRows'], 'to': ['data@example.org'], 'attach': true}", m_server.settings());
        m_home->runOn("a,Ann,1 b," + QString(40'000, 'n') + ",x");
        VERIFY_CONTAINS(m_server.mails().at(0).text, "could not be attached");
        QCOMPARE(m_home->owedTasks(), "");
    }

    void aRefusedAddressHoldsUpNobodyElseAndGetsAllOnceItIsMended() {
        const QString rule = "{'on': ['failed', 'recovered'], 'to': ['%1@example.com', 'b@example.com']}";
        m_home->tell(rule.arg("jürgen"), m_server.settings());
        m_home->runOnWrongFile();
        m_home->runOn("a,Ann,1");
        QCOMPARE(m_server.summary(), (QStringList{"b@example.com: t: a load failed", "b@example.com: t: recovered"}));
        VERIFY_CONTAINS(m_home->obstacle(), "The mail to jürgen@example.com was not taken. The server says \"5");
        m_server.forgetMails();
        m_home->tell(rule.arg("jurgen"), m_server.settings());
        QVERIFY(retryTasks(m_home->workspace, "t").empty());
        QCOMPARE(m_server.summary(),
                 (QStringList{"jurgen@example.com: t: a load failed", "jurgen@example.com: t: recovered"}));
    }

    void encryptionIsChecked_data() {
        QTest::addColumn<QString>("tls");
        QTest::newRow("STARTTLS") << "require";
        QTest::newRow("from the start") << "implicit";
    }

    void encryptionIsChecked() {
        QFETCH(QString, tls);
        const SmtpServer server(tls);
        VERIFY_CONTAINS(failureOfTrial(server.settings(), {{"tlsCaFile", {}}}), "cannot be trusted");
        VERIFY_CONTAINS(failureOfTrial(server.settings(), {{"host", "localhost"}}), "cannot be trusted");
        QVERIFY(!failureOfTrial(m_server.settings(), {{"tls", tls}}).isEmpty());
        QVERIFY(server.mails().empty() && m_server.mails().empty());
        QCOMPARE(failureOfTrial(server.settings()), "");
        VERIFY_CONTAINS(server.mails().at(0).text, "Events: Held.");
    }

    void thePasswordComesFromItsVariable() {
        const GuardedSmtpServer guarded(m_server);
        const QJsonObject variable{{"passwordEnv", "STUDIO_TEST_MAIL"}};
        VERIFY_CONTAINS(failureOfTrial(guarded.settings(), variable), "\"STUDIO_TEST_MAIL\", which should hold");
        qputenv("STUDIO_TEST_MAIL", "hush-hush");
        const QString refusal = failureOfTrial(guarded.settings(), variable);
        VERIFY_CONTAINS(refusal, "refuses the user or the password");
        VERIFY_CONTAINS(refusal, "Use an app password");
        QVERIFY(!refusal.contains("hush"));
        qputenv("STUDIO_TEST_MAIL", GuardedSmtpServer::password.toUtf8());
        QCOMPARE(failureOfTrial(guarded.settings(), variable), "");
        QCOMPARE(m_server.mails().size(), 1U);
    }

    void aMailThatIsTooLargeIsNotTakenForSent() {
        const SmtpServer small("off", {"--size", "200"});
        VERIFY_CONTAINS(failureOfTrial(small.settings()), "The server says \"552");
    }

    void aSilentServerIsGivenUpOnOrCancelled() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const int port = silent.serverPort();
        VERIFY_CONTAINS(failureOfTrial(m_server.settings(), {{"port", port}, {"timeoutSeconds", 1}}), "sent nothing");
        int looks = 0;
        const Job cancelling{.isCancelled = [&] { return ++looks > 5; }};
        const QJsonObject patient{{"port", port}, {"timeoutSeconds", 3600}};
        QCOMPARE(errorOf([&] { failureOfTrial(m_server.settings(), patient, cancelling); }).kind, ErrorKind::Cancelled);
    }
};

STUDIO_TEST(MailTest)

} // namespace studio::tests

#include "mail_test.moc"
