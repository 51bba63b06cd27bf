#include "tests/support/test_server.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QThread>

#include <csignal>
#include <map>
#include <pwd.h>
#include <unistd.h>

namespace studio::tests {
namespace {

constexpr int patienceMilliseconds = 120'000;
const QStringList smallInnoDb{"--innodb-log-file-size=16M", "--innodb-buffer-pool-size=64M"};

QString postgreSqlProgram(const QString& name) {
    QProcess config;
    config.start("pg_config", {"--bindir"});
    config.waitForFinished();
    return QString::fromLocal8Bit(config.readAll()).trimmed() + '/' + name;
}

auto& sharedServers() {
    static std::map<QString, TestServer> servers;
    return servers;
}

} // namespace

TestServer::TestServer(QString driver, bool offersTls) : m_driver(std::move(driver)), m_offersTls(offersTls) {
    const passwd* nobody = getpwnam("nobody");
    if (geteuid() == 0 && chown(qPrintable(m_folder.path()), nobody->pw_uid, nobody->pw_gid) != 0)
        fail(ErrorKind::Environment, m_folder.path(), qt_error_string(errno));
    QTcpServer freePort;
    freePort.listen(QHostAddress::LocalHost);
    m_port = freePort.serverPort();
    freePort.close();
    qputenv(passwordVariable, password.toUtf8());

    if (m_offersTls)
        run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
             "subjectAltName=IP:127.0.0.1", "-keyout", "server.key", "-out", "server.crt"});
    if (isPostgreSql())
        run({postgreSqlProgram("initdb"), "--pgdata=data", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync",
             "--username=admin", "--auth-local=trust", "--auth-host=md5"});
    else if (isMySql())
        run(mySqlCommand() << "--initialize-insecure");
    else
        run(QStringList{"mariadb-install-db", "--no-defaults", "--datadir=" + m_folder.filePath("data"),
                        "--tmpdir=" + m_folder.path(), "--auth-root-authentication-method=normal", "--skip-test-db",
                        "--skip-name-resolve"} +
            smallInnoDb);
    start();
    QString literal = QString(password).replace('\'', "''");
    if (isPostgreSql()) {
        // Each load connects anew, and SCRAM's rounds would take most of the suite's time.
        runAsAdministrator("SET password_encryption = md5; CREATE USER tester PASSWORD '" + literal + "'");
        runAsAdministrator("CREATE DATABASE studio OWNER tester");
    } else {
        runAsAdministrator("CREATE USER tester@'127.0.0.1' IDENTIFIED BY '" + literal.replace('\\', "\\\\") +
                           "'; CREATE DATABASE studio; GRANT ALL ON `studio%`.* TO tester@'127.0.0.1'");
    }
    if (isMySql())
        runAsAdministrator("GRANT SESSION_VARIABLES_ADMIN ON *.* TO tester@'127.0.0.1'");
}

TestServer::~TestServer() {
    crash();
}

TestServer& TestServer::shared(const QString& driver) {
    if (sharedServers().empty())
        qAddPostRoutine([] { sharedServers().clear(); });
    return sharedServers().try_emplace(driver, driver).first->second;
}

QJsonObject TestServer::connection() const {
    return {{"driver", m_driver},   {"host", "127.0.0.1"}, {"port", m_port},
            {"database", "studio"}, {"user", "tester"},    {"passwordEnv", passwordVariable}};
}

void TestServer::runAsAdministrator(const QString& sql) const {
    run(clientCommand(sql));
}

// SIGQUIT makes PostgreSQL end its backends too, and recover at its next start.
void TestServer::crash() {
    if (m_process.state() == QProcess::NotRunning)
        return;
    ::kill(pid_t(m_process.processId()), isPostgreSql() ? SIGQUIT : SIGKILL);
    m_process.waitForFinished(patienceMilliseconds);
}

void TestServer::start() {
    const QString log = m_folder.filePath("log");
    m_process.setStandardOutputFile(log);
    launch(m_process, serverCommand());
    const QDeadlineTimer deadline(patienceMilliseconds);
    while (!complaintOf(clientCommand("SELECT 1")).isEmpty()) {
        if (m_process.waitForFinished(50) || m_process.state() == QProcess::NotRunning || deadline.hasExpired()) {
            QFile file(log);
            file.open(QIODevice::ReadOnly);
            fail(ErrorKind::Environment, m_driver, "The server did not start. " + QString::fromUtf8(file.readAll()));
        }
    }
}

// None may outlive a test that crashes. Only MySQL runs as root, since others may not reach the folder it is in.
void TestServer::launch(QProcess& process, const QStringList& command) const {
    QStringList arguments{"--pdeathsig", isPostgreSql() ? "QUIT" : "KILL"};
    if (geteuid() == 0 && !isMySql())
        arguments << "--reuid=nobody" << "--regid=nogroup" << "--clear-groups";
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("setpriv", arguments + command);
}

QString TestServer::complaintOf(const QStringList& command) const {
    QProcess process;
    launch(process, command);
    if (process.waitForFinished(patienceMilliseconds) && process.exitCode() == 0)
        return {};
    return command.front() + " failed: " + QString::fromUtf8(process.readAll());
}

void TestServer::run(const QStringList& command) const {
    if (const QString complaint = complaintOf(command); !complaint.isEmpty())
        fail(ErrorKind::Environment, m_driver, complaint);
}

QStringList TestServer::clientCommand(const QString& sql) const {
    if (isPostgreSql())
        return {postgreSqlProgram("psql"),   "--no-psqlrc",
                "--host=" + m_folder.path(), "--port=" + QString::number(m_port),
                "--username=admin",          "--dbname=postgres",
                "--command=" + sql};
    return {"mariadb", "--no-defaults", "--socket=" + m_folder.filePath("socket"), "--user=root", "--execute=" + sql};
}

QStringList TestServer::mySqlCommand() const {
    if (qEnvironmentVariableIsEmpty("STUDIO_TEST_MYSQLD"))
        fail(ErrorKind::Environment, m_driver, "STUDIO_TEST_MYSQLD is not set. Use tests/mysql/run.");
    return QStringList{qEnvironmentVariable("STUDIO_TEST_MYSQLD"),
                       "--no-defaults",
                       "--mysqlx=OFF",
                       "--auto-generate-certs=OFF",
                       "--sync-binlog=0",
                       "--log-bin-trust-function-creators",
                       "--innodb-redo-log-capacity=16M",
                       "--datadir=" + m_folder.filePath("data"),
                       "--tmpdir=" + m_folder.path()} +
           (geteuid() == 0 ? QStringList{"--user=root"} : QStringList());
}

// Each writes its log at each commit but does not sync it, which survives the end of a process.
QStringList TestServer::serverCommand() const {
    const QString port = "--port=" + QString::number(m_port);
    const QString key = m_folder.filePath("server.key");
    if (isPostgreSql()) {
        const QStringList tls{"--ssl=on", "--ssl_cert_file=" + certificateFile(), "--ssl_key_file=" + key};
        return QStringList{postgreSqlProgram("postgres"),
                           "-D",
                           "data",
                           "--listen_addresses=127.0.0.1",
                           port,
                           "--unix_socket_directories=" + m_folder.path(),
                           "--fsync=off",
                           "--timezone=Asia/Tokyo"} +
               (m_offersTls ? tls : QStringList());
    }
    const QStringList tls{"--ssl-cert=" + certificateFile(), "--ssl-key=" + key};
    // A server that starts removes all temporary tables in its tmpdir, another's too.
    const QStringList mariaDb{"/usr/sbin/mariadbd", "--no-defaults", "--datadir=" + m_folder.filePath("data"),
                              "--tmpdir=" + m_folder.path()};
    return (isMySql() ? mySqlCommand() : mariaDb + smallInnoDb) +
           QStringList{
               "--socket=" + m_folder.filePath("socket"), "--bind-address=127.0.0.1",  port, "--skip-name-resolve",
               "--innodb-flush-log-at-trx-commit=2",      "--default-time-zone=+09:00"} +
           (m_offersTls ? tls : QStringList());
}

} // namespace studio::tests
