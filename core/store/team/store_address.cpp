#include "core/store/team/store_address.h"

#include "core/store/password.h"

#include <QDir>

namespace studio {
namespace {

QString storePortsOf(const QJsonObject& settings) {
    return settings["port"].toString(QString::number(settings["port"].toInt(5432)));
}

} // namespace

StoreAddress StoreAddress::of(const QJsonObject& settings, const QString& home, const Job& job) {
    static const QMap<QString, QString> tlsModes{
        {"off", "disable"}, {"prefer", "prefer"}, {"require", "require"}, {"verify", "verify-full"}};
    const QString hosts = settings["host"].toString("localhost").remove(' ');
    const int secondsForEach = settings["connectSeconds"].toInt(10);
    StoreAddress address{.identity = identityOf(settings), .seconds = secondsForEach * int(hosts.count(',') + 1) + 1};
    const auto add = [&](const char* key, const QString& value) {
        if (!value.isEmpty())
            address.options[key] = value.toStdString();
    };
    const auto file = [&](const char* key) {
        return settings[key].toString().isEmpty() ? QString() : QDir(home).filePath(settings[key].toString());
    };
    add("host", hosts.startsWith('/') ? settings["host"].toString() : hosts);
    add("port", storePortsOf(settings));
    add("dbname", settings["database"].toString());
    add("user", settings["user"].toString());
    add("password", Password::of(settings, keychainAccountOf(settings)).read(address.identity, job));
    add("sslmode", tlsModes[settings["tls"].toString("prefer")]);
    if (settings["tls"] == "verify")
        add("sslrootcert", settings.contains("tlsCaFile") ? file("tlsCaFile") : "/etc/ssl/certs/ca-certificates.crt");
    add("sslcert", file("tlsCertificateFile"));
    add("sslkey", file("tlsKeyFile"));
    add("connect_timeout", QString::number(secondsForEach));
    // Of several hosts, the one that is primary now.
    add("target_session_attrs", "read-write");
    add("application_name", "Import Studio store");
    add("client_encoding", "UTF8");
    add("keepalives_idle", "10");
    add("keepalives_interval", "5");
    add("tcp_user_timeout", "20000");
    return address;
}

QString StoreAddress::identityOf(const QJsonObject& settings) {
    return "postgresql://" + settings["host"].toString("localhost") + ':' + storePortsOf(settings) + '/' +
           settings["database"].toString();
}

QString StoreAddress::keychainAccountOf(const QJsonObject& settings) {
    return settings["user"].toString() + '@' + identityOf(settings);
}

} // namespace studio
