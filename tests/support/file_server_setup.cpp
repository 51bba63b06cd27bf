// How each kind of FileServer is configured, and how an import and a client reach it.
#include "tests/support/file_server.h"

#include "core/base/files.h"

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

namespace studio::tests {
namespace {

const char* const sshdSettings = R"(ListenAddress 127.0.0.1:@PORT@
HostKey @HOME@/host
HostKey @HOME@/second-host
AuthorizedKeysFile @HOME@/client.pub
StrictModes no
PidFile none
UsePAM no
PasswordAuthentication no
KexAlgorithms curve25519-sha256
ForceCommand internal-sftp
Subsystem sftp internal-sftp
@MORE@
)";

// Other users would need the system's accounts.
const char* const vsftpdSettings = R"(listen=YES
listen_address=127.0.0.1
listen_port=@PORT@
run_as_launching_user=YES
seccomp_sandbox=NO
isolate=NO
isolate_network=NO
anonymous_enable=YES
anon_root=@HOME@
secure_email_list_enable=YES
email_password_file=@HOME@/password
delay_failed_login=0
write_enable=YES
anon_mkdir_write_enable=YES
anon_other_write_enable=YES
anon_umask=022
ssl_enable=@TLS@
allow_anon_ssl=YES
force_anon_logins_ssl=@TLS@
force_anon_data_ssl=@TLS@
rsa_cert_file=@HOME@/server.crt
rsa_private_key_file=@HOME@/server.key
ssl_ciphers=HIGH
@MORE@
)";

const char* const nginxSettings = R"(daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log access.log; sendfile on;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {
        listen 127.0.0.1:@PORT@ @SSL@; ssl_certificate server.crt; ssl_certificate_key server.key; root out;
        auth_basic files; auth_basic_user_file users;
        @MORE@
    }
}
)";

const char* const dovecotSettings = R"(base_dir = @HOME@/run
state_dir = @HOME@/run
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
default_internal_user = @USER@
default_internal_group = @GROUP@
default_login_user = @USER@
first_valid_uid = 1
auth_failure_delay = 0
mail_location = maildir:@HOME@/mail
mail_fsync = never
ssl_cert = <@HOME@/server.crt
ssl_key = <@HOME@/server.key
passdb {
  driver = passwd-file
  args = @HOME@/users
}
userdb {
  driver = static
  args = home=@HOME@
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = @PLAINPORT@
  }
  inet_listener imaps {
    port = @TLSPORT@
  }
}
@MORE@
)";

} // namespace

QStringList FileServer::configure() const {
    const passwd* account = geteuid() == 0 ? getpwnam("nobody") : getpwuid(geteuid());
    const bool hasTls = m_scheme.endsWith('s');
    const QString port = QString::number(m_port);
    const QMap<QString, QString> values{{"HOME", m_home.path()},
                                        {"PORT", port},
                                        {"USER", account->pw_name},
                                        {"GROUP", getgrgid(account->pw_gid)->gr_name},
                                        {"TLS", hasTls ? "YES" : "NO"},
                                        {"SSL", hasTls ? "ssl" : ""},
                                        {"TLSPORT", hasTls ? port : "0"},
                                        {"PLAINPORT", hasTls ? "0" : port},
                                        {"MORE", m_more}};
    const auto file = [&](QString text) {
        for (auto value = values.begin(); value != values.end(); ++value)
            text.replace('@' + value.key() + '@', *value);
        return m_home.write("settings", text.toUtf8());
    };
    makeFolder(folder());
    if (m_scheme == "sftp") {
        run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "host"});
        run({"ssh-keygen", "-q", "-t", "ecdsa", "-N", "", "-f", "second-host"});
        run({"ssh-keygen", "-q", "-t", "ed25519", "-N", password, "-a", "1", "-f", "client"});
        if (geteuid() == 0)
            makeFolder("/run/sshd");
        return {"/usr/sbin/sshd", "-D", "-e", "-f", file(sshdSettings)};
    }
    makeCertificate("server", "127.0.0.1");
    if (isBucket()) {
        copyFile(m_home.path("server.crt"), m_home.path("certificates/public.crt"));
        copyFile(m_home.path("server.key"), m_home.path("certificates/private.key"));
        makeFolder(m_home.path("data/feeds"));
        return {"env",
                "MINIO_UPDATE=off",
                "MINIO_BROWSER=off",
                "MINIO_ROOT_USER=tester",
                "MINIO_ROOT_PASSWORD=" + password,
                "HOME=" + m_home.path(),
                qEnvironmentVariable("STUDIO_TEST_MINIO"),
                "server",
                "--quiet",
                "--certs-dir",
                "certificates",
                "--address",
                "127.0.0.1:" + port,
                "data"};
    }
    m_home.write("password", password.toUtf8() + '\n');
    m_home.write("users", "tester:{PLAIN}" + password.toUtf8() + '\n');
    for (const char* inner : {"mail/cur", "mail/tmp"})
        makeFolder(m_home.path(inner));
    QStringList command =
        isWeb()    ? QStringList{"/usr/sbin/nginx", "-e", "stderr", "-p", m_home.path(), "-c", file(nginxSettings)}
        : isMail() ? QStringList{"/usr/sbin/dovecot", "-F", "-c", file(dovecotSettings)}
                   : QStringList{"/usr/sbin/vsftpd", file(vsftpdSettings)};
    if (geteuid() != 0)
        return command;
    run({"chown", "-R", "nobody:nogroup", "."});
    return QStringList{"--reuid=nobody", "--regid=nogroup", "--clear-groups"} + command;
}

QString FileServer::origin() const {
    return (isBucket() ? "https" : m_scheme) + "://127.0.0.1:" + QString::number(m_port);
}

QJsonObject FileServer::remote() const {
    QJsonObject remote{{"url", origin() + "/out/"}, {"user", "tester"}, {"passwordEnv", passwordVariable}};
    if (m_scheme.endsWith('s') || isBucket())
        remote["tlsCaFile"] = m_home.path("server.crt");
    if (m_scheme == "sftp") {
        remote["url"] = origin() + folder() + '/';
        remote["user"] = getpwuid(geteuid())->pw_name;
        remote["keyFile"] = m_home.path("client");
        remote["hostKey"] = fingerprintOf("host");
    } else if (isBucket()) {
        remote["url"] = "s3://feeds/out/";
        remote["endpoint"] = origin();
    } else if (isMail()) {
        remote["url"] = origin() + "/INBOX";
        remote["from"] = sender;
    } else if (isWeb()) {
        remote["url"] = origin() + "/stock.csv";
    } else {
        remote["user"] = "anonymous";
    }
    return remote;
}

QStringList FileServer::curlCommand() const {
    QStringList command{"curl",
                        "--silent",
                        "--show-error",
                        "--fail",
                        "--globoff",
                        "--cacert",
                        m_home.path("server.crt"),
                        "--user",
                        remote().value("user").toString() + ':' + password};
    if (isBucket())
        command << "--aws-sigv4" << "aws:amz:us-east-1:s3" << "--header" << "x-amz-content-sha256: UNSIGNED-PAYLOAD";
    return m_scheme == "ftps" ? command << "--ssl-reqd" : command;
}

QStringList FileServer::clientCommand(const QString& name, const QString& target) const {
    if (m_scheme != "sftp")
        return curlCommand() << "--output" << target
                             << origin().replace("ftps:", "ftp:") +
                                    (isBucket() ? "/feeds/out/"
                                     : isWeb()  ? "/"
                                                : "/out/") +
                                    name;
    copyFile(m_home.path("client"), m_home.path("open-client"));
    run({"ssh-keygen", "-q", "-p", "-P", password, "-N", "", "-f", "open-client"});
    const QString known =
        m_home.write("known_hosts", "[127.0.0.1]:" + QByteArray::number(m_port) + ' ' + m_home.read("host.pub"));
    return {"sftp",
            "-q",
            "-F",
            "none",
            "-o",
            "UserKnownHostsFile=" + known,
            "-o",
            "IdentitiesOnly=yes",
            "-i",
            m_home.path("open-client"),
            "-P",
            QString::number(m_port),
            "127.0.0.1:" + folder() + '/' + name,
            target};
}

} // namespace studio::tests
