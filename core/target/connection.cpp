#include "core/target/connection.h"

#include "core/base/error.h"
#include "core/definition/settings_json.h"
#include "core/store/password.h"

#include <QDir>

namespace studio {

Connection::Connection(const Workspace& workspace, const QString& name)
    : Connection(workspace, connectionEntry(workspace, name), placeOf("connections.json", name)) {}

Connection::Connection(Workspace workspace, const QJsonObject& entry, const QString& place)
    : m_workspace(std::move(workspace)), m_settings(withFallbacks(entry, connectionSettings())) {
    validateConnection(entry, place);
}

Connection Connection::unsaved(const Workspace& workspace, const QJsonObject& entry, const QString& typedPassword) {
    Connection connection(workspace, entry, {});
    connection.m_typedPassword = typedPassword;
    return connection;
}

QString Connection::identity() const {
    if (!driver().isServer())
        return QDir::cleanPath(m_workspace.path(text("database")));
    return driver().id + "://" + text("host") + ':' + QString::number(port()) + '/' + text("database");
}

int Connection::maxDecimalDigits() const {
    return driver().decimalDigits;
}

QString Connection::keychainAccount() const {
    return text("user") + '@' + identity();
}

int Connection::port() const {
    return m_settings["port"].toInt(driver().defaultPort);
}

QString Connection::password(const Job& job) const {
    return Password::of(m_settings, keychainAccount(), m_typedPassword)
        .read(identity(), job, Text::tr("Enter it in the Connections dialog."));
}

Permissions Connection::permissions() const {
    if (!driver().isServer())
        return {Permission::toWrite(identity())};
    const QString host = text("host").isEmpty() ? QStringLiteral("localhost") : text("host");
    Permissions all = Password::of(m_settings, keychainAccount()).permissions(host);
    // Given no password, a client library sends the one that it finds there.
    if (all.isEmpty() && qEnvironmentVariableIsSet(driver().passwordVariable))
        all << Permission::toSend(driver().passwordVariable, host);
    for (const char* key : {"tlsCaFile", "tlsCertificateFile"}) {
        if (!text(key).isEmpty())
            all << Permission::toRead(m_workspace.path(text(key)));
    }
    if (!text("tlsKeyFile").isEmpty())
        all << Permission::toLogInWith(m_workspace.path(text("tlsKeyFile")), host);
    return all;
}

void Connection::requireSeat() const {
    if (!driver().isServer())
        m_workspace.seat().requireDatabase(identity());
}

void Connection::keepAtThisSeat() const {
    if (!driver().isServer())
        m_workspace.seat().keep(identity());
}

std::unique_ptr<Stager> Connection::open(const Job& job) const {
    requireSeat();
    m_workspace.seat().require(permissions());
    if (!driver().isServer())
        return driver().open({.workspace = m_workspace, .identity = identity()}, job);
    const auto pathOf = [this](const char* key) {
        return text(key).isEmpty() ? QString() : m_workspace.path(text(key));
    };
    const DatabaseAddress address{.workspace = m_workspace,
                                  .identity = identity(),
                                  .host = text("host"),
                                  .port = port(),
                                  .database = text("database"),
                                  .user = text("user"),
                                  .password = password(job),
                                  .tls = Tls(findSetting(connectionSettings(), "tls")->choices.indexOf(text("tls"))),
                                  .caFile = m_settings.contains("tlsCaFile") ? pathOf("tlsCaFile")
                                                                             : "/etc/ssl/certs/ca-certificates.crt",
                                  .certificateFile = pathOf("tlsCertificateFile"),
                                  .keyFile = pathOf("tlsKeyFile"),
                                  .connectSeconds = m_settings["connectSeconds"].toInt()};
    return driver().open(address, job);
}

} // namespace studio
