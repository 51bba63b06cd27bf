#include "core/target/connection.h"
#include "tests/support/database_test.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <future>

namespace studio::tests {
namespace {

// Stands between the product and the test's server. Once armed, it hangs up on the client that next sends something.
class FaultyRelay : public QTcpServer {
public:
    // What was sent still reaches the server after that delay; with a negative one, never.
    FaultyRelay(quint16 serverPort, int delayMilliseconds) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [=, this] {
            QTcpSocket* client = nextPendingConnection();
            auto* server = new QTcpSocket(this);
            server->connectToHost(QHostAddress::LocalHost, serverPort);
            connect(server, &QTcpSocket::readyRead, client, [=] {
                if (client->isOpen())
                    client->write(server->readAll());
            });
            connect(client, &QTcpSocket::disconnected, server, &QTcpSocket::disconnectFromHost);
            connect(client, &QTcpSocket::readyRead, server, [=, this] { pass(*client, *server, delayMilliseconds); });
        });
    }

    std::atomic<bool> isArmed = false;

private:
    void pass(QTcpSocket& client, QTcpSocket& server, int delayMilliseconds) {
        const QByteArray bytes = client.readAll();
        if (!isArmed.exchange(false)) {
            server.write(bytes);
            return;
        }
        client.disconnect(&server);
        client.close();
        if (delayMilliseconds < 0)
            return server.abort();
        QTimer::singleShot(delayMilliseconds, &server, [&server, bytes] {
            server.write(bytes);
            connect(&server, &QTcpSocket::readyRead, &server, &QTcpSocket::disconnectFromHost);
        });
    }
};

} // namespace

class OutageTest : public DatabaseTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { addServers(); }

    void aConnectionLostAtTheCommitEndsInATrueStatus_data() {
        QTest::addColumn<int>("delay");
        QTest::newRow("the commit never arrives") << -1;
        QTest::newRow("its answer is lost") << 0;
        QTest::newRow("it is still in flight") << 700;
    }

    void aConnectionLostAtTheCommitEndsInATrueStatus() {
        QFETCH(int, delay);
        const TestWorkspace studio(server());
        studio.define();
        studio.run("a,A,1");
        QJsonObject entry = server()->connection();
        FaultyRelay relay(quint16(entry["port"].toInt()), delay);
        entry["port"] = relay.serverPort();
        saveConnection(studio.workspace, "target", entry);
        const Job job{.reach = [&](const char* step) { relay.isArmed = step == QByteArray("commit"); }};
        auto running = std::async(std::launch::async, [&] { return studio.run("a,A,2", {}, job); });
        QEventLoop relaying;
        QTimer check;
        check.callOnTimeout([&] {
            if (running.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                relaying.quit();
        });
        check.start(10);
        relaying.exec();
        VERIFY_CONTAINS(summaryOf(running.get()), delay < 0 ? "The connection was lost" : "applied changed=1");
        QCOMPARE(nameOf(listLoads(studio.workspace).front().status), delay < 0 ? "failed" : "applied");
        QCOMPARE(studio.stored(), delay < 0 ? "a,A,1" : "a,A,2");
    }

    void theServerDiesMidLoad_data() {
        QTest::addColumn<QByteArray>("moment");
        QTest::addColumn<QString>("whileDown");
        QTest::addColumn<QString>("afterwards");
        QTest::newRow("among the writes") << QByteArray("Writing") << "failed" << "failed";
        QTest::newRow("before the commit") << QByteArray("commit") << "running" << "interrupted";
        QTest::newRow("after the commit") << QByteArray("return from the commit") << "running" << "applied";
    }

    void theServerDiesMidLoad() {
        QFETCH(QByteArray, moment);
        QFETCH(QString, whileDown);
        QFETCH(QString, afterwards);
        TestWorkspace studio(server());
        studio.define();
        studio.run(numberedRows(3000));
        const auto crashAt = [&](const QByteArray& now) {
            if (now != moment)
                return;
            server()->crash();
            if (afterwards == "applied")
                fail(ErrorKind::Environment, {}, "The answer was lost.");
        };
        const QString rows = numberedRows(4000, "n,2");
        const Load load = studio.run(
            rows, {},
            {.report = [&](const Progress& progress) { crashAt(progress.phase.toUtf8()); }, .reach = crashAt});
        const LoadStatus statusWhileDown = studio.statusOf(load);
        server()->start();
        studio.reconnect();
        QCOMPARE(load.errorKind, ErrorKind::Environment);
        QCOMPARE(nameOf(statusWhileDown), whileDown);
        QCOMPARE(nameOf(studio.statusOf(load)), afterwards);
        QCOMPARE(studio.stored("t", "count(*), sum(qty)"), afterwards == "applied" ? "4000,8000" : "3000,3000");
        QCOMPARE(summaryOf(studio.run(rows)),
                 afterwards == "applied" ? "applied unchanged=4000" : "applied added=1000 changed=3000");
        QCOMPARE(studio.stored("t", "count(*), sum(qty)"), "4000,8000");
    }

    void connectingEndsAtTheLimitOrOnCancel() {
        QTcpServer silent;
        silent.listen(QHostAddress::LocalHost);
        QJsonObject entry{{"driver", driver()},
                          {"host", "127.0.0.1"},
                          {"port", silent.serverPort()},
                          {"database", "d"},
                          {"connectSeconds", 1}};
        QCOMPARE(errorOf([&] { Connection::unsaved(Workspace(), entry).open({}); }).setting, "connectSeconds");
        entry["connectSeconds"] = 3600;
        const Job cancelled{.isCancelled = [] { return true; }};
        QCOMPARE(errorOf([&] { Connection::unsaved(Workspace(), entry).open(cancelled); }).kind, ErrorKind::Cancelled);
    }
};

STUDIO_TEST(OutageTest)

} // namespace studio::tests

#include "outage_test.moc"
