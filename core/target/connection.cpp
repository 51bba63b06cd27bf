#include "core/target/connection.h"

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/target/sqlite_stager.h"

#include <QDir>

namespace studio {
namespace {

QJsonObject allConnections(const Workspace& workspace) {
    QJsonObject all = readOptionalJson(workspace.connectionsFile());
    if (!all.contains("local"))
        all["local"] = QJsonObject{{"driver", "sqlite"}, {"database", "data.db"}};
    return all;
}

} // namespace

const Settings& connectionSettings() {
    static const Settings settings{{.key = "driver",
                                    .type = SettingType::Choice,
                                    .label = Text::tr("Kind"),
                                    .description = Text::tr("The kind of database."),
                                    .required = true,
                                    .choices = {"sqlite"}},
                                   {.key = "database",
                                    .label = Text::tr("Database"),
                                    .description = Text::tr("For SQLite, the file's path."),
                                    .required = true}};
    return settings;
}

QStringList connectionNames(const Workspace& workspace) {
    return allConnections(workspace).keys();
}

Connection::Connection(const Workspace& workspace, const QString& name) : m_workspace(workspace) {
    const QJsonObject all = allConnections(workspace);
    if (!all.contains(name))
        fail(ErrorKind::Definition, "connection",
             Text::tr("There is no connection named %1 in connections.json.").arg(quoted(name)), "connection");
    m_settings = all[name].toObject();
    validateSettings(m_settings, connectionSettings(), {}, placeOf("connections.json", name));
}

QString Connection::identity() const {
    return QDir::cleanPath(m_workspace.path(m_settings["database"].toString()));
}

int Connection::maxDecimalDigits() const {
    return realDigits;
}

std::unique_ptr<Stager> Connection::open(const Job& job) const {
    return openSqliteStager(identity(), m_workspace.lockFile("database " + identity()), job);
}

} // namespace studio
