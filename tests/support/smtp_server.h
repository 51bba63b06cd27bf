// Debian's aiosmtpd on loopback, and the mail that it has taken. It refuses addresses that are not ASCII.
#pragma once

#include "tests/support/loopback_program.h"
#include "tests/support/scratch_folder.h"

#include <QJsonObject>
#include <QMap>

namespace studio::tests {

struct TakenMail {
    QString recipients; // of the envelope, apart by ", "
    QMap<QString, QString> headers;
    QString text;
    QMap<QString, QByteArray> attachments;
};

class SmtpServer {
public:
    // `tls` is the setting that suits it. Its certificate is for 127.0.0.1, and signed by itself.
    explicit SmtpServer(const QString& tls = "off", const QStringList& options = {});

    // For "mail" in notices.json.
    QJsonObject settings() const;
    QString certificateFile() const { return m_folder.path("server.crt"); }
    // Oldest first.
    std::vector<TakenMail> mails() const;
    // "RECIPIENTS: SUBJECT" for each.
    QStringList summary() const;
    void forgetMails() const;

    LoopbackProgram program;

private:
    ScratchFolder m_folder;
    QString m_tls;
};

// Writes server.crt and server.key there.
void makeMailCertificate(const ScratchFolder& folder);

} // namespace studio::tests
