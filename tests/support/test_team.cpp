#include "tests/support/test_team.h"

#include "core/store/team/store_schema.h"
#include "core/target/connection_settings.h"
#include "core/team/share.h"
#include "tests/support/test_database.h"

namespace studio::tests {

bool testsTeams() {
    return QStringList{"", "team"}.contains(qEnvironmentVariable("STUDIO_TEST_DRIVER"));
}

void emptyStore(const TestServer& server) {
    TestDatabase(server.connection())
        .rows("SET client_min_messages = error; DROP SCHEMA IF EXISTS import_studio CASCADE");
}

Workspace shareFolder(const QString& folder, const TestServer& server) {
    emptyStore(server);
    saveConnection(Workspace(folder), "store", server.connection());
    shareWorkspace(Workspace(folder), "store");
    return Workspace(folder);
}

QString userWithRole(Role role, const TestServer& server) {
    const TestDatabase owner(server.connection());
    const auto exists = [&](const QString& name) {
        return !owner.rows("SELECT to_regrole('" + name + "')").front().isEmpty();
    };
    for (const QString& statement : roleStatements()) {
        if (!statement.startsWith("CREATE ROLE"))
            owner.rows(statement);
        else if (!exists(statement.section(' ', 2, 2).remove(';')))
            server.runAsAdministrator(statement);
    }
    QString user = "some_" + nameOf(role);
    if (!exists(user))
        server.runAsAdministrator(
            QString("SET password_encryption = md5; CREATE USER %1 PASSWORD '%2' IN ROLE import_studio_%3")
                .arg(user, QString(TestServer::password).replace('\'', "''"), nameOf(role)));
    return user;
}

} // namespace studio::tests
