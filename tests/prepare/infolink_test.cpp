#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace studio::tests {

// The stand-in listens on loopback, and answers from the event loop that the client runs while it waits.
class InfoLinkTest : public QObject {
    Q_OBJECT

    static inline const QString apiKey = "s3cret+key/&=";

    void answer(QTcpSocket& socket) {
        const QByteArray request = socket.peek(socket.bytesAvailable());
        if (!request.endsWith(request.startsWith("POST") ? "}" : "\r\n\r\n"))
            return;
        m_requests << QString::fromUtf8(socket.readAll());
        const QString reply = m_answers.size() > 1 ? m_answers.takeFirst() : m_answers.front();
        if (reply == "silence")
            return;
        if (reply.contains("completed")) {
            m_home->write("work/source_delta.csv", m_delta);
            m_home->write("work/source_stat.csv", m_statistics);
        }
        const QByteArray body = QString(reply).replace('\'', '"').toUtf8();
        socket.write("HTTP/1.1 " + QByteArray(reply == "busy" ? "503 Busy" : "200 OK") +
                     "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        socket.disconnectFromHost();
    }

    static QString started() { return "{'status': 'success', 'result': {'jobId': 41}}"; }
    static QString status(const QString& name) { return "{'status': 'success', 'result': {'status': '" + name + "'}}"; }

    Load runAgainst(const QStringList& answers, double timeoutMinutes = 1, const Job& job = {}) {
        m_answers = answers;
        m_home->define("t", {},
                       QString("'mode': 'delta', 'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work', "
                               "'baseUrl': 'http://127.0.0.1:%1/link', 'scenarioName': 'nightly', 'appId': 'shop', "
                               "'apiKeyEnv': 'STUDIO_TEST_KEY', 'pollSeconds': 0.01, 'timeoutMinutes': %2}]")
                           .arg(m_server.serverPort())
                           .arg(timeoutMinutes));
        m_home->runOn("a,Ann,1");
        m_home->arrive("t/next.csv", "a,Ann,2");
        return m_home->run("t", job);
    }

    QTcpServer m_server;
    QStringList m_answers; // the last one for ever
    QStringList m_requests;
    QByteArray m_delta;
    QByteArray m_statistics;
    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void initTestCase() {
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(*socket); });
        });
    }

    void init() {
        qputenv("STUDIO_TEST_KEY", apiKey.toUtf8());
        m_home = std::make_unique<InboxWorkspace>();
        m_requests.clear();
        m_delta = "id,name,qty,il_modification_status\nz,Zip,9,new\n";
        m_statistics = "before,after,plus,edits,minus\n1,2,1,0,0\n";
    }

    void startsAJobAndPollsItThroughAHiccup() {
        const Load load = runAgainst({started(), status("running"), "busy", status("completed")});
        QCOMPARE(load.reason, "");
        QCOMPARE(m_home->rows(), "a,Ann,1 z,Zip,9");
        QCOMPARE(load.diff(), (DiffStatistics{1, 2, 1, 0, 0}));
        QCOMPARE(m_requests.size(), 4);
        VERIFY_CONTAINS(m_requests[0], "POST /link/api/v1/executeJob.jsp ");
        const QJsonObject body = storedJsonObject(m_requests[0].section("\r\n\r\n", 1));
        QCOMPARE(body["apiKey"], apiKey);
        QCOMPARE(compactJson(body["operation"]), R"({"opName":"RunScenario","opParams":{"scenario":"nightly"}})");
        const QUrl poll(m_requests[1].section(' ', 1, 1));
        QCOMPARE(poll.path(), "/link/api/v1/getJobStatus.jsp");
        QCOMPARE(QUrlQuery(poll).queryItemValue("apiKey", QUrl::FullyDecoded), apiKey);
        QCOMPARE(QUrlQuery(poll).queryItemValue("jobId"), "41");
        QVERIFY(!m_home->logOf(load).contains("s3cret"));
    }

    void aDeltaOfNoBytesChangesNothingUnlessTheStatisticsDisagree() {
        m_delta.clear();
        VERIFY_CONTAINS(runAgainst({started(), status("completed")}).reason, "count changes");
        m_statistics = "o,n,a,u,d\n1,1,0,0,0\n";
        m_answers.prepend(started());
        QCOMPARE(m_home->run("t").status, LoadStatus::Applied);
        QCOMPARE(m_home->rows(), "a,Ann,1");
    }

    void failsAndKeepsTheFileAndTheKey_data() {
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QStringList& answers, const QString& cause) {
            QTest::newRow(name) << answers << cause;
        };
        add("refused", {"{'status': 'error', 'result': {'message': 'Bad key " + apiKey + "'}}"}, "Bad key ***");
        add("another server", {"<html>"}, "not from an InfoLink");
        add("no number", {status("running")}, "no job number");
        add("error", {started(), status("completedWithError")}, "completedWithError");
        add("stopped", {started(), status("stopped")}, "stopped");
        add("down", {started(), "busy"}, "503");
        add("endless", {started(), status("running")}, "timeoutMinutes");
        add("silent", {"silence"}, "timeoutMinutes");
    }

    void failsAndKeepsTheFileAndTheKey() {
        QFETCH(QStringList, answers);
        QFETCH(QString, cause);
        const Load load = runAgainst(answers, cause == "timeoutMinutes" ? 0.005 : 1);
        QCOMPARE(load.status, LoadStatus::Failed);
        VERIFY_CONTAINS(load.reason, cause);
        QVERIFY(!m_home->logOf(load).contains("s3cret"));
        QCOMPARE(m_home->rows(), "a,Ann,1");
        QCOMPARE(m_home->filesUnder("inbox"), "next.csv");
    }

    void cancellingEndsTheWait() {
        const Job job{.isCancelled = [this] { return m_requests.size() == 2; }};
        QCOMPARE(runAgainst({started(), "silence"}, 1, job).status, LoadStatus::Cancelled);
    }

    void sendsNothingWithoutItsKey() {
        qunsetenv("STUDIO_TEST_KEY");
        QCOMPARE(runAgainst({started()}).errorSetting, "apiKeyEnv");
        QCOMPARE(m_requests.size(), 0);
    }
};

STUDIO_TEST(InfoLinkTest)

} // namespace studio::tests

#include "infolink_test.moc"
