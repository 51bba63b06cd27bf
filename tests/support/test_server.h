// A throwaway database server on loopback, from Debian's packages. STUDIO_TEST_MYSQLD names MySQL's program.
#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace studio::tests {

class TestServer {
public:
    static inline const QString password = QStringLiteral("pa55 'word\\;");
    static constexpr const char* passwordVariable = "STUDIO_TEST_PASSWORD";

    // With `offersTls`, it has a certificate for 127.0.0.1 that it signed itself.
    explicit TestServer(QString driver, bool offersTls = false);
    ~TestServer();
    Q_DISABLE_COPY_MOVE(TestServer)

    // One for each driver, which lasts as long as the program.
    static TestServer& shared(const QString& driver);

    // An entry for connections.json.
    QJsonObject connection() const;
    QString certificateFile() const { return m_folder.filePath("server.crt"); }
    qint64 processId() const { return m_process.processId(); }
    void runAsAdministrator(const QString& sql) const;
    // Stops it with no chance to tidy up.
    void crash();
    void start();

private:
    bool isPostgreSql() const { return m_driver == "postgresql"; }
    bool isMySql() const { return m_driver == "mysql"; }
    QStringList mySqlCommand() const;
    void launch(QProcess& process, const QStringList& command) const;
    // Empty if the command succeeds.
    QString complaintOf(const QStringList& command) const;
    void run(const QStringList& command) const;
    QStringList clientCommand(const QString& sql) const;
    QStringList serverCommand() const;

    QString m_driver;
    bool m_offersTls;
    QTemporaryDir m_folder;
    quint16 m_port = 0;
    QProcess m_process;
};

} // namespace studio::tests
