#include "tests/support/file_server.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QUrl>

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

namespace studio::tests {
namespace {

constexpr int fileServerPatience = 120'000;

// A server's children may leave its process group.
QList<pid_t> familyOf(pid_t parent) {
    QMultiHash<pid_t, pid_t> children;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray status =
            attempt([&] { return readWholeFile("/proc/" + name + "/stat"); }).value_or(QByteArray());
        children.insert(status.mid(status.lastIndexOf(')')).split(' ').value(2).toInt(), name.toInt());
    }
    QList<pid_t> family{parent};
    for (qsizetype index = 0; index < family.size(); ++index)
        family << children.values(family[index]);
    return family;
}

} // namespace

QByteArray mailWith(const QByteArray& name, const QByteArray& content, const QByteArray& from) {
    constexpr qsizetype bytesInALine = 57;
    static int count = 0;
    QByteArray text = "From: " + (from.isEmpty() ? "Acme <" + FileServer::sender.toUtf8() + '>' : from) +
                      "\nMessage-ID: <" + QByteArray::number(++count) +
                      "@acme.example>\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=cut\n\n"
                      "--cut\n\nHere it is.\n--cut\nContent-Type: application/octet-stream\n"
                      "Content-Transfer-Encoding: base64\nContent-Disposition: attachment; filename*=UTF-8''" +
                      name.toPercentEncoding() + "\n\n";
    for (qsizetype start = 0; start < content.size(); start += bytesInALine)
        text += content.mid(start, bytesInALine).toBase64() + '\n';
    return text + "--cut--\n";
}

FileServer::FileServer(QString scheme, QString more) : m_scheme(std::move(scheme)), m_more(std::move(more)) {
    QTcpServer freePort;
    freePort.listen(QHostAddress::LocalHost);
    m_port = freePort.serverPort();
    qputenv(passwordVariable, password.toUtf8());
    m_command = configure();
    freePort.close();
    start();
}

FileServer::~FileServer() {
    crash();
    // Qt overlooks names that are no UTF-8.
    std::error_code ignored;
    std::filesystem::remove_all(folder().toStdString(), ignored);
}

void FileServer::start() {
    // Dovecot would take it for a sign that it runs.
    removeFile(m_home.path("run/master.pid"));
    m_process.setWorkingDirectory(m_home.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_home.path("log"));
    m_process.start("setpriv", QStringList{"--pdeathsig", "KILL"} + m_command);
    const auto answers = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected() && (!isBucket() || attempt([this] { count(); }));
    };
    for (const QDeadlineTimer deadline(fileServerPatience); !answers();) {
        if (m_process.waitForFinished(10) || m_process.state() == QProcess::NotRunning || deadline.hasExpired())
            fail(ErrorKind::Environment, m_scheme,
                 "The server did not start. " + QString::fromUtf8(m_home.read("log")));
    }
}

void FileServer::signal(int number) const {
    for (const pid_t process : familyOf(pid_t(m_process.processId())))
        ::kill(process, number);
}

void FileServer::crash() {
    if (m_process.processId() <= 0)
        return;
    freeze();
    signal(SIGKILL);
    m_process.waitForFinished(fileServerPatience);
    // A child may keep the port for a moment.
    QTcpServer probe;
    for (const QDeadlineTimer deadline(fileServerPatience);
         !probe.listen(QHostAddress::LocalHost, m_port) && !deadline.hasExpired();)
        QThread::msleep(5);
}

void FileServer::freeze() const {
    if (m_process.processId() > 0)
        signal(SIGSTOP);
}

QByteArray FileServer::run(const QStringList& command) const {
    QProcess process;
    process.setWorkingDirectory(m_home.path());
    process.start(command.front(), command.sliced(1));
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        fail(ErrorKind::Environment, command.front(), QString::fromUtf8(process.readAllStandardError()));
    return process.readAllStandardOutput();
}

QString FileServer::makeCertificate(const QString& name, const QString& address) const {
    run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj",
         "/CN=" + address, "-addext", "subjectAltName=IP:" + address, "-keyout", name + ".key", "-out", name + ".crt"});
    return m_home.path(name + ".crt");
}

QString FileServer::fingerprintOf(const QString& key) const {
    const QByteArray bytes = QByteArray::fromBase64(m_home.read(key + ".pub").split(' ').value(1));
    return "SHA256:" +
           QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toBase64(QByteArray::OmitTrailingEquals);
}

void FileServer::place(const QString& path, const QByteArray& name, qint64 secondsOld) const {
    const timespec time{.tv_sec = QDateTime::currentSecsSinceEpoch() - secondsOld};
    const std::array times{time, time};
    const QByteArray from = QFile::encodeName(path);
    if (::chmod(from.constData(), 0644) != 0 || ::utimensat(AT_FDCWD, from.constData(), times.data(), 0) != 0 ||
        ::rename(from.constData(), (QFile::encodeName(folder()) + '/' + name).constData()) != 0)
        failWithSystemError(QString::fromUtf8(name), errno);
}

void FileServer::offer(const QByteArray& name, const QByteArray& content, qint64 secondsOld) const {
    offerAll({{name, content}}, secondsOld);
}

void FileServer::offerAll(const QList<std::pair<QByteArray, QByteArray>>& files, qint64 secondsOld) const {
    QStringList uploads;
    for (const auto& [name, content] : files) {
        if (isMail())
            offerMessage(mailWith(name, content), secondsOld);
        else if (isBucket())
            uploads << "--upload-file" << m_home.write("upload" + QString::number(uploads.size()), content)
                    << origin() + "/feeds/out/" + name.toPercentEncoding();
        else
            place(m_home.write("upload", content), name, secondsOld);
    }
    if (!uploads.isEmpty())
        run(curlCommand() + uploads);
}

void FileServer::offerFile(const QString& name, const QString& path) const {
    if (!isBucket())
        return place(path, name.toUtf8(), 100);
    run(curlCommand() << "--upload-file" << path << origin() + "/feeds/out/" + name);
    removeFile(path);
}

void FileServer::offerMessage(const QByteArray& message, qint64 secondsOld) const {
    place(m_home.write("upload", message), QByteArray::number(1'000'000'000 + ++m_messageCount) + ".test", secondsOld);
}

int FileServer::count(const QString& inner) const {
    const auto filesIn = [this](const QString& name) {
        return int(QDir(m_home.path(name)).entryList(QDir::Files).size());
    };
    if (isBucket())
        return int(run(curlCommand() << origin() + "/feeds/?delimiter=%2F&list-type=2&prefix=out%2F" +
                                            (inner.isEmpty() ? QString() : QUrl::toPercentEncoding(inner + '/')))
                       .count("<Contents>"));
    const QString mailbox = inner.isEmpty() ? "mail" : "mail/." + inner;
    return isMail() ? filesIn(mailbox + "/new") + filesIn(mailbox + "/cur") : filesIn("out/" + inner);
}

} // namespace studio::tests
