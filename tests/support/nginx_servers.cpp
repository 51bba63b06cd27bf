#include "tests/support/nginx_servers.h"

#include "core/base/files.h"

#include <QDir>
#include <QJsonDocument>

namespace studio::tests {
namespace {

QStringList nginxCommandFor(const ScratchFolder& folder, const QString& top, const QString& http) {
    const QString settings = top + R"(
        daemon off; master_process off; pid nginx.pid; user root; events {}
        http { access_log off; client_body_temp_path bodies; proxy_temp_path temp; fastcgi_temp_path temp;
               uwsgi_temp_path temp; scgi_temp_path temp; )" +
                             http + '}';
    return {"/usr/sbin/nginx",
            "-p",
            folder.path(),
            "-e",
            folder.path("errors"),
            "-c",
            folder.write("nginx.conf", settings.toUtf8())};
}

} // namespace

// nginx reads a request's body only to pass it on, so it passes it to itself.
WebhookServer::WebhookServer() {
    const QString address = "127.0.0.1:" + QString::number(m_program.port);
    m_program.start(nginxCommandFor(m_folder, {},
                                    QString(R"(
        server { listen %1; root .;
                 location /hook/ { if ($content_type != application/json) { return 415; }
                                   client_body_in_file_only on; proxy_pass_request_body off; proxy_method GET;
                                   proxy_set_header Content-Length ""; proxy_pass http://%1/answer/; }
                 location /answer/ { if (-f $document_root/500) { return 500; }
                                     if (-f $document_root/302) { return 302 http://%1/hook/moved; }
                                     return 200; } })")
                                        .arg(address)));
    qputenv(variable, ("http://" + address + "/hook/" + secret + "?token=" + secret).toUtf8());
}

void WebhookServer::answerWith(int status) const {
    for (const char* earlier : {"302", "500"})
        removeFile(m_folder.path(earlier));
    m_folder.write(QString::number(status), {});
}

std::vector<QJsonObject> WebhookServer::posts() const {
    std::vector<QJsonObject> all;
    for (const QFileInfo& body : QDir(m_folder.path("bodies")).entryInfoList(QDir::Files, QDir::Name))
        all.push_back(QJsonDocument::fromJson(readWholeFile(body.filePath())).object());
    return all;
}

QString WebhookServer::takeEvents() const {
    QStringList events;
    for (const QJsonObject& post : posts())
        events << post["event"].toString();
    for (const QFileInfo& body : QDir(m_folder.path("bodies")).entryInfoList(QDir::Files))
        removeFile(body.filePath());
    return events.join(' ');
}

GuardedSmtpServer::GuardedSmtpServer(const SmtpServer& behind) {
    makeMailCertificate(m_folder);
    const QString judge = "127.0.0.1:" + QString::number(unusedPort());
    const QString mail = QString(R"(
        load_module /usr/lib/nginx/modules/ngx_mail_module.so;
        mail { auth_http %1/; xclient off; ssl_certificate server.crt; ssl_certificate_key server.key;
               server { listen 127.0.0.1:%2; protocol smtp; starttls only; } })")
                             .arg(judge, QString::number(m_program.port));
    const QString http = QString(R"(
        map $http_auth_user/$http_auth_pass $verdict { ann/%1 OK; default "Use an app password"; }
        server { listen %2; add_header Auth-Status $verdict; add_header Auth-Server 127.0.0.1; add_header Auth-Port %3;
                 return 200; })")
                             .arg(password, judge, QString::number(behind.program.port));
    m_program.start(nginxCommandFor(m_folder, mail, http));
}

QJsonObject GuardedSmtpServer::settings() const {
    return {{"host", "127.0.0.1"},
            {"port", m_program.port},
            {"from", "imports@example.com"},
            {"user", "ann"},
            {"tlsCaFile", m_folder.path("server.crt")}};
}

} // namespace studio::tests
