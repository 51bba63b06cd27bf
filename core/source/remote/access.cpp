#include "core/source/remote/access.h"

#include "core/base/text.h"
#include "core/net/curl.h"
#include "core/store/password.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QTimeZone>

namespace studio {
namespace {

QString userOfRemote(const RemoteSettings& remote, const QUrl& url) {
    return remote.text("user").isEmpty() ? url.userName() : remote.text("user");
}

} // namespace

RemoteAccess::RemoteAccess(const Workspace& workspace, const RemoteSettings& remote, const QTimeZone& zone,
                           const Job& work, const QString& typedPassword)
    : settings(remote), job(work), url(remote.urlOn(work.now().toTimeZone(zone).date())), place(shownAddress(url)),
      user(userOfRemote(remote, url)) {
    workspace.seat().require(permissionsOfRemote(workspace, remote));
    const auto file = [&](const char* key) {
        return remote.text(key).isEmpty() ? QString() : workspace.path(remote.text(key));
    };
    url = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    keyFile = file("keyFile");
    caFile = file("tlsCaFile");
    password = Password::of(remote.json, keychainAccountOf(remote), typedPassword)
                   .read(place, job, Text::tr("Enter it on the import's Source page."), "url");
}

QByteArray RemoteAccess::folder() const {
    const QByteArray path = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    return path.endsWith('/') ? path : path + '/';
}

std::unique_ptr<Curl> RemoteAccess::openCurl(const char* protocols) const {
    auto curl = std::make_unique<Curl>(Curl::Options{place, protocols, caFile, settings.number("timeoutSeconds")});
    curl->hide(url.query(QUrl::FullyEncoded));
    return curl;
}

void RemoteAccess::wait(double seconds) const {
    constexpr qint64 millisecondsBetweenChecks = 50;
    for (const QDeadlineTimer end(qint64(seconds * 1000)); !end.hasExpired();) {
        job.advance(Text::tr("Waiting for new files to settle"), 0, 0);
        QThread::msleep(std::min(millisecondsBetweenChecks, end.remainingTime()));
    }
}

void RemoteAccess::failWith(const QString& cause, const QString& setting) const {
    fail(ErrorKind::Environment, place, cause, setting);
}

QString RemoteAccess::variable(const QString& name, const QString& setting) const {
    if (!qEnvironmentVariableIsSet(qUtf8Printable(name)))
        failWith(Text::tr("The environment variable %1 is not set.").arg(quoted(name)), setting);
    return qEnvironmentVariable(qUtf8Printable(name));
}

Permissions permissionsOfRemote(const Workspace& workspace, const RemoteSettings& remote) {
    const QUrl url = remote.urlOn(QDate::currentDate());
    const QString host = url.scheme() != "s3"                ? url.host()
                         : remote.text("endpoint").isEmpty() ? "s3." + remote.text("region") + ".amazonaws.com"
                                                             : QUrl(remote.text("endpoint")).host();
    Permissions all = Password::of(remote.json, keychainAccountOf(remote)).permissions(host);
    for (const QJsonValue variable : remote.json["headersEnv"].toObject())
        all << Permission::toSend(variable.toString(), host);
    if (!remote.text("tlsCaFile").isEmpty())
        all << Permission::toRead(workspace.path(remote.text("tlsCaFile")));
    if (!remote.text("keyFile").isEmpty())
        all << Permission::toLogInWith(workspace.path(remote.text("keyFile")), host);
    return all;
}

QString keychainAccountOf(const RemoteSettings& remote) {
    const QUrl url = remote.urlOn(QDate::currentDate());
    const QUrl server = remote.text("endpoint").isEmpty() ? url : QUrl(remote.text("endpoint"));
    return userOfRemote(remote, url) + '@' + shownAddress(server.adjusted(QUrl::RemovePath));
}

} // namespace studio
