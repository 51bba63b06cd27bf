#include "core/notify/mail_server.h"

#include "core/base/text.h"
#include "core/net/curl.h"
#include "core/notify/notice_secrets.h"
#include "core/notify/notice_settings.h"

#include <QBuffer>

namespace studio {
namespace {

// A property of an error: the status with which the server turned the mail down.
const QString mailRefusalProperty = QStringLiteral("refusal");

} // namespace

QString MailServer::address() const {
    QUrl url;
    url.setScheme(tls == MailTls::Implicit ? "smtps" : "smtp");
    url.setHost(host);
    url.setPort(port);
    return url.host().isEmpty() ? QString() : url.toString(QUrl::FullyEncoded);
}

Permissions MailServer::permissions() const {
    Permissions all = password.permissions(host);
    if (!caFile.isEmpty())
        all << Permission::toRead(caFile);
    return all;
}

MailServer mailServerOf(const Workspace& workspace, const QJsonObject& written) {
    const QJsonObject json = withFallbacks(written, mailSettings());
    const auto tls = MailTls(findSetting(mailSettings(), "tls")->choices.indexOf(json["tls"].toString()));
    constexpr std::array usualPorts{587, 465, 25};
    const QString caFile = json["tlsCaFile"].toString();
    MailServer server{.host = json["host"].toString().trimmed(),
                      .port = json["port"].toInt(usualPorts.at(size_t(tls))),
                      .tls = tls,
                      .caFile = caFile.isEmpty() ? QString() : workspace.path(caFile),
                      .timeoutSeconds = json["timeoutSeconds"].toInt(),
                      .from = mailboxOf(json["from"].toString(), "mail.from"),
                      .user = json["user"].toString(),
                      .workspace = workspace};
    if (server.address().isEmpty())
        fail(ErrorKind::Definition, "mail.host",
             Text::tr("This must be a server's name alone, such as smtp.example.com."), "host");
    server.password = Password::of(json, server.keychainAccount());
    if (json.contains("passwordEnv"))
        checkVariableName(server.password.variable, "mail.passwordEnv");
    if (server.user.isEmpty() && (json["passwordInKeychain"].toBool() || json.contains("passwordEnv")))
        fail(ErrorKind::Definition, "mail.user", Text::tr("A password needs a user."), "user");
    return server;
}

void sendMail(const MailServer& server, const Mail& mail, const QStringList& recipients, const Job& job) {
    server.workspace.seat().require(server.permissions());
    Curl curl({server.address(), "smtp,smtps", server.caFile, double(server.timeoutSeconds)});
    curl.set(CURLOPT_USE_SSL, long(server.tls == MailTls::Off ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    if (!server.user.isEmpty())
        curl.logIn(server.user,
                   server.password.read(server.address(), job, Text::tr("Enter it in the Notices dialog.")));
    curl.set(CURLOPT_MAIL_FROM, server.from.address.toUtf8());
    QByteArrayList envelope;
    for (const QString& recipient : recipients)
        envelope << recipient.toUtf8();
    curl.setList(CURLOPT_MAIL_RCPT, envelope);
    curl.set(CURLOPT_UPLOAD, 1L);

    QBuffer message;
    message.setData(encodeMail(mail, server.from));
    message.open(QIODevice::ReadOnly);
    QString refusal;
    const auto hear = [&](std::string_view line) {
        if (line.starts_with('4') || line.starts_with('5'))
            refusal += toQString(line);
    };
    Result<long> sent = attempt([&] {
        return curl.perform({.url = server.address().toUtf8(),
                             .onHeader = hear,
                             .produce = [&](char* into, size_t room) { return size_t(message.read(into, room)); }},
                            job);
    });
    constexpr long firstRefusal = 400;
    if (!sent && sent.error().kind != ErrorKind::Cancelled && curl.status() >= firstRefusal) {
        Error& error = sent.error();
        error.properties[mailRefusalProperty] = QString::number(curl.status());
        error.cause = (error.setting.isEmpty() ? Text::tr("The mail to %1 was not taken.").arg(recipients.join(", "))
                                               : error.cause) +
                      ' ' + Text::tr("The server says %1.").arg(quoted(refusal.simplified()));
    }
    valueOrFail(std::move(sent));
}

MailFault mailFaultOf(const Error& error) {
    const int code = error.properties.value("curl").toInt();
    if (!error.properties.contains(mailRefusalProperty) || code == CURLE_LOGIN_DENIED || code == CURLE_USE_SSL_FAILED)
        return MailFault::Server;
    // libcurl gives this code only before the text goes out.
    return code == CURLE_SEND_ERROR ? MailFault::Recipient : MailFault::Message;
}

} // namespace studio
