#include "core/target/connection_settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/store/password.h"
#include "core/target/connection.h"
#include "core/target/driver.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace studio {
namespace {

QJsonObject allConnections(const Workspace& workspace) {
    QJsonObject all = workspace.readDocument(connectionsDocument);
    if (!all.contains("local"))
        all["local"] = QJsonObject{{"driver", drivers().front().id}, {"database", "data.db"}};
    return all;
}

// Undefined removes the entry.
void writeConnection(const Workspace& workspace, const QString& name, const QJsonValue& entry) {
    QJsonObject all = workspace.readDocument(connectionsDocument);
    all.insert(name, entry);
    workspace.definitions().write(connectionsDocument, QJsonDocument(all).toJson());
}

QStringList driverIds() {
    QStringList ids;
    std::ranges::transform(drivers(), std::back_inserter(ids), &Driver::id);
    return ids;
}

QString usualPorts() {
    QStringList ports;
    for (const Driver& driver : drivers()) {
        if (driver.isServer())
            ports << driver.displayName + ' ' + QString::number(driver.defaultPort);
    }
    return ports.join(", ");
}

} // namespace

const Settings& connectionSettings() {
    static const Settings settings{
        {.key = "driver",
         .type = SettingType::Choice,
         .label = Text::tr("Kind"),
         .description = Text::tr("The kind of database."),
         .required = true,
         .choices = driverIds()},
        {.key = "host",
         .label = Text::tr("Host"),
         .description = Text::tr("The server's name or address, or the path of its local socket."),
         .fallback = "localhost"},
        {.key = "port",
         .type = SettingType::Integer,
         .label = Text::tr("Port"),
         .description = Text::tr("Unless set, the usual one: %1.").arg(usualPorts()),
         .minimum = 1,
         .maximum = 65535},
        {.key = "database",
         .label = Text::tr("Database"),
         .description = Text::tr("Its name on the server. For SQLite, the file's path."),
         .required = true},
        {.key = "user",
         .label = Text::tr("User"),
         .description = Text::tr("The account on the server. Unless set, your login name.")},
        {.key = "passwordEnv",
         .label = Text::tr("Password variable"),
         .description = Text::tr("The name of the environment variable that holds the password."),
         .example = "FEEDS_PASSWORD"},
        {.key = "passwordInKeychain",
         .type = SettingType::Boolean,
         .label = Text::tr("Password in the keychain"),
         .description = Text::tr("Take the password from the system's keychain, unless the variable holds one."),
         .fallback = false},
        {.key = "tls",
         .type = SettingType::Choice,
         .label = Text::tr("Encryption"),
         .description = Text::tr("prefer encrypts if the server can, require insists on it, and verify also checks the "
                                 "server's certificate and name."),
         .fallback = "prefer",
         .choices = {"off", "prefer", "require", "verify"}},
        {.key = "tlsCaFile",
         .type = SettingType::Path,
         .label = Text::tr("Trusted certificates"),
         .description = Text::tr("The PEM file that verify checks against. Unless set, the system's certificates.")},
        {.key = "tlsCertificateFile",
         .type = SettingType::Path,
         .label = Text::tr("Client certificate"),
         .description = Text::tr("A PEM file, for a server that asks for one.")},
        {.key = "tlsKeyFile",
         .type = SettingType::Path,
         .label = Text::tr("Client key"),
         .description = Text::tr("The private key of the client certificate, without a passphrase.")},
        {.key = "connectSeconds",
         .type = SettingType::Integer,
         .label = Text::tr("Connect within (seconds)"),
         .description = Text::tr("How long to wait for the server to answer."),
         .fallback = 10,
         .minimum = 1,
         .maximum = 3600}};
    return settings;
}

Settings connectionSettings(const QString& driver) {
    Settings settings = connectionSettings();
    if (const Driver* known = findDriver(driver); known != nullptr && !known->isServer())
        std::erase_if(settings, [](const Setting& setting) { return !setting.required; });
    return settings;
}

void validateConnection(const QJsonObject& entry, const QString& place) {
    refuseWrittenPassword(entry, placeOf(place, "password"));
    validateSettings(entry, connectionSettings(), {}, place);
    if (entry.contains("tlsCaFile") && entry["tls"] != "verify")
        fail(ErrorKind::Definition, placeOf(place, "tlsCaFile"),
             Text::tr("The certificate is checked only if \"tls\" is verify."), "tls");
}

QStringList connectionNames(const Workspace& workspace) {
    return allConnections(workspace).keys();
}

QJsonObject connectionEntry(const Workspace& workspace, const QString& name) {
    const QJsonObject all = allConnections(workspace);
    if (!all.contains(name))
        fail(ErrorKind::Definition, "connection",
             Text::tr("There is no connection named %1 in this workspace.").arg(quoted(name)), "connection");
    return all[name].toObject();
}

void saveConnection(const Workspace& workspace, const QString& name, const QJsonObject& entry,
                    const std::optional<QJsonObject>& seen) {
    if (name.trimmed().isEmpty())
        fail(ErrorKind::Definition, {}, Text::tr("A connection needs a name."), "name");
    validateConnection(entry, name);
    const Lock editing = workspace.lockForEditing();
    if (seen && allConnections(workspace).value(name).toObject() != *seen)
        fail(ErrorKind::Usage, {}, Text::tr("The connection was edited elsewhere since you opened it."));
    writeConnection(workspace, name, entry);
    if (const Connection saved(workspace, name); QFileInfo::exists(saved.file()))
        saved.keepAtThisSeat();
}

void removeConnection(const Workspace& workspace, const QString& name) {
    const Lock editing = workspace.lockForEditing();
    writeConnection(workspace, name, QJsonValue::Undefined);
}

} // namespace studio
