#include "tests/support/smtp_server.h"

#include "core/base/files.h"
#include "core/net/mime.h"

#include <QDir>
#include <QRegularExpression>

namespace studio::tests {
namespace {

void takeMailPart(GMimeObject*, GMimeObject* object, void* into) {
    TakenMail& mail = *static_cast<TakenMail*>(into);
    const bool isLeaf = GMIME_IS_PART(object);
    if (!isLeaf)
        return;
    GMimePart* part = GMIME_PART(object);
    const MimePointer<GMimeStream> stream(g_mime_stream_mem_new());
    g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(part), stream.get());
    const GByteArray* decoded = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    const QByteArray bytes(reinterpret_cast<const char*>(decoded->data), decoded->len);
    if (const char* name = g_mime_part_get_filename(part))
        mail.attachments[name] = bytes;
    else
        mail.text += QString::fromUtf8(bytes);
}

TakenMail readTakenMail(const QByteArray& bytes) {
    startMime();
    const MimePointer<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.constData(), size_t(bytes.size())));
    const MimePointer<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const MimePointer<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), nullptr));
    TakenMail mail;
    GMimeHeaderList* headers = g_mime_object_get_header_list(GMIME_OBJECT(message.get()));
    for (int index = 0; index < g_mime_header_list_get_count(headers); ++index) {
        GMimeHeader* header = g_mime_header_list_get_header_at(headers, index);
        mail.headers[g_mime_header_get_name(header)] = g_mime_header_get_value(header);
    }
    mail.recipients = mail.headers["X-RcptTo"];
    g_mime_message_foreach(message.get(), takeMailPart, &mail);
    return mail;
}

} // namespace

void makeMailCertificate(const ScratchFolder& folder) {
    QProcess openssl;
    openssl.setWorkingDirectory(folder.path());
    openssl.start(
        "openssl",
        QProcess::splitCommand(u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 "
                               "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"));
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        fail(ErrorKind::Environment, "openssl", openssl.readAllStandardError());
}

SmtpServer::SmtpServer(const QString& tls, const QStringList& options) : m_tls(tls) {
    QStringList command{"/usr/bin/python3", "-m",       "aiosmtpd",
                        "--nosetuid",       "--listen", "127.0.0.1:" + QString::number(program.port)};
    if (tls != "off") {
        makeMailCertificate(m_folder);
        const QString kind = tls == "implicit" ? "--smtps" : "--tls";
        command << kind + "cert" << certificateFile() << kind + "key" << m_folder.path("server.key");
    }
    program.start(command + options + QStringList{"--class", "aiosmtpd.handlers.Mailbox", m_folder.path("box")});
}

QJsonObject SmtpServer::settings() const {
    QJsonObject json{{"host", "127.0.0.1"}, {"port", program.port}, {"tls", m_tls}, {"from", "imports@example.com"}};
    if (m_tls != "off")
        json["tlsCaFile"] = certificateFile();
    return json;
}

std::vector<TakenMail> SmtpServer::mails() const {
    // A maildir's names start with the seconds and the microseconds.
    static const QRegularExpression time(R"(\A(\d+)\.M(\d+))");
    QMap<std::pair<qint64, qint64>, QString> paths;
    for (const QFileInfo& file : QDir(m_folder.path("box/new")).entryInfoList(QDir::Files)) {
        const QRegularExpressionMatch match = time.match(file.fileName());
        paths[{match.captured(1).toLongLong(), match.captured(2).toLongLong()}] = file.filePath();
    }
    std::vector<TakenMail> all;
    for (const QString& path : paths)
        all.push_back(readTakenMail(readWholeFile(path)));
    return all;
}

QStringList SmtpServer::summary() const {
    QStringList lines;
    for (const TakenMail& mail : mails())
        lines << mail.recipients + ": " + mail.headers["Subject"];
    return lines;
}

void SmtpServer::forgetMails() const {
    for (const QFileInfo& file : QDir(m_folder.path("box/new")).entryInfoList(QDir::Files))
        removeFile(file.filePath());
}

} // namespace studio::tests
