// A team whose store is on a test server, with the seats that a test gives it.
#pragma once

#include "core/base/files.h"
#include "core/history/history.h"
#include "core/run/permissions.h"
#include "core/team/share.h"
#include "tests/support/test_main.h"
#include "tests/support/test_team.h"
#include "tests/support/test_workspace.h"

#include <QDir>

#include <list>

namespace studio::tests {

// Its own workspace is the founder's.
class Seats : public TestWorkspace {
public:
    static TestServer& postgreSql() { return TestServer::shared("postgresql"); }

    // Without a server, the target is SQLite.
    explicit Seats(const TestServer* target = &postgreSql(), const TestServer* store = &postgreSql())
        : TestWorkspace(target, store) {}

    // It allows what the founder does by now.
    Workspace join(const QJsonObject& own = {}) {
        return joinTeam(m_folders.emplace_back().path(), folder.path("store.json"), own);
    }

    void allowAll() const { workspace.seat().allow(permissionsOfWorkspace(workspace)); }

    // An import of files that arrive where every seat sees them. Each commit adds its load to the table `commits`.
    void defineShared(const QString& name, const QString& schedule = R"({"type": "onArrival"})",
                      const QString& moreSql = "SELECT 1") const {
        sql("CREATE TABLE IF NOT EXISTS commits (number INTEGER)");
        makeFolder(outside.path(name));
        define(R"("mode": "upsert")",
               QString(R"json("schedule": %1, "source": {"folder": "%2", "settleSeconds": 0}, "postProcessors": [
                   {"type": "sql", "sql": "INSERT INTO commits VALUES (:load)"}, {"type": "sql", "sql": "%3"}])json")
                   .arg(schedule, outside.path(name), moreSql),
               name);
        allowAll();
    }

    void arrive(const QString& path, const QString& rows) const {
        renameOver(outside.write("next", "id,name,qty\n" + rows.toUtf8().replace(' ', '\n') + '\n'),
                   outside.path(path));
    }

    bool isDrained(const QString& name) const { return QDir(outside.path(name)).isEmpty(QDir::Files); }

    // As sql() lists them.
    QString appliedLoads() const {
        QStringList ids;
        for (const Load& load : History(workspace).loadsWithStatus(LoadStatus::Applied))
            ids << QString::number(load.id);
        ids.sort();
        return ids.join(' ');
    }

    // Oldest first.
    QString statuses(const QString& name = "t") const {
        QStringList all;
        for (const Load& load : History(workspace).loads(name))
            all.prepend(nameOf(load.status));
        return all.join(' ');
    }

    ScratchFolder outside;

private:
    std::list<ScratchFolder> m_folders;
};

} // namespace studio::tests
