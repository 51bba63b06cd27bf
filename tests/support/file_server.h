// A throwaway server of files on loopback: OpenSSH, vsftpd, nginx, Dovecot or MinIO. STUDIO_TEST_MINIO names the last.
#pragma once

#include "tests/support/scratch_folder.h"

#include <QJsonObject>
#include <QProcess>

namespace studio::tests {

class FileServer {
public:
    static inline const QString password = QStringLiteral("pa55-w0rd+/=");
    static constexpr const char* passwordVariable = "STUDIO_TEST_REMOTE_PASSWORD";
    static inline const QString sender = QStringLiteral("data@acme.example");

    // By the scheme of its address. `more` is added to the server's configuration.
    explicit FileServer(QString scheme, QString more = {});
    ~FileServer();
    Q_DISABLE_COPY_MOVE(FileServer)

    bool isWeb() const { return m_scheme.startsWith("http"); }
    bool isMail() const { return m_scheme.startsWith("imap"); }
    bool isBucket() const { return m_scheme == "s3"; }
    // What an import takes as "source.remote". A web server's link is to stock.csv.
    QJsonObject remote() const;
    QString origin() const;
    const ScratchFolder& home() const { return m_home; }
    // The path of the folder that it serves.
    QString folder() const { return m_home.path(isMail() ? "mail/new" : "out"); }

    // A mail server gets a message with that attachment. A bucket gives it the present time.
    void offer(const QByteArray& name, const QByteArray& content, qint64 secondsOld = 100) const;
    void offerAll(const QList<std::pair<QByteArray, QByteArray>>& files, qint64 secondsOld = 100) const;
    // It takes the file over.
    void offerFile(const QString& name, const QString& path) const;
    void offerMessage(const QByteArray& message, qint64 secondsOld = 100) const;
    // How many files or messages it has, in the served folder or in the one named.
    int count(const QString& inner = {}) const;
    // The usual client's command that fetches one file.
    QStringList clientCommand(const QString& name, const QString& target) const;

    void start();
    // Both reach the processes that it started too.
    void crash();
    void freeze() const;

    // Makes NAME.crt and NAME.key in its home, and returns the path of the first.
    QString makeCertificate(const QString& name, const QString& address) const;
    QString fingerprintOf(const QString& key) const;

private:
    QStringList configure() const;
    QStringList curlCommand() const;
    QByteArray run(const QStringList& command) const;
    void place(const QString& path, const QByteArray& name, qint64 secondsOld) const;
    void signal(int number) const;

    QString m_scheme;
    QString m_more;
    ScratchFolder m_home{"studio-server"};
    quint16 m_port = 0;
    QStringList m_command;
    QProcess m_process;
    mutable int m_messageCount = 0;
};

// A message with one attachment.
QByteArray mailWith(const QByteArray& name, const QByteArray& content, const QByteArray& from = {});

} // namespace studio::tests
