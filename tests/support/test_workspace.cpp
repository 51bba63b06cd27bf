#include "tests/support/test_workspace.h"

#include "core/base/json.h"
#include "core/base/sqlite.h"
#include "tests/support/test_team.h"

namespace studio::tests {
namespace {

QJsonObject withMembers(const QJsonObject& object, const QString& members) {
    QVariantMap merged = object.toVariantMap();
    merged.insert(jsonOf(members).toVariantMap());
    return QJsonObject::fromVariantMap(merged);
}

} // namespace

TestWorkspace::TestWorkspace(const TestServer* server, const TestServer* store)
    : m_database(server != nullptr ? server->connection()
                                   : QJsonObject{{"driver", "sqlite"}, {"database", folder.path("data.db")}}) {
    const QJsonObject entry =
        server != nullptr ? server->connection() : QJsonObject{{"driver", "sqlite"}, {"database", "data.db"}};
    folder.write("connections.json", compactJson(QJsonObject{{"target", entry}}).toUtf8());
    if (store != nullptr) {
        workspace = shareFolder(folder.path(), *store);
        m_store.emplace(store->connection());
    }
    if (entry["driver"] == "postgresql") {
        sql("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    } else if (server != nullptr) {
        for (const char* statement : {"DROP DATABASE studio", "CREATE DATABASE studio", "USE studio"})
            sql(statement);
    }
}

void TestWorkspace::define(const QString& fileMembers, const QString& importMembers, const QString& name) const {
    QJsonObject file =
        jsonOf(R"("key": ["id"], "columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}])");
    file["table"] = name;
    const QJsonArray files{withMembers(file, fileMembers)};
    const QJsonObject import{{"version", 1}, {"name", name}, {"connection", "target"}, {"files", files}};
    write({DocumentKind::Import, name}, compactJson(withMembers(import, importMembers)).toUtf8());
}

// In a folder it is written as a person would, and without the wait for the disk.
void TestWorkspace::write(const DocumentId& id, const QByteArray& bytes) const {
    if (m_store)
        workspace.definitions().write(id, bytes);
    else
        folder.write(documentPath(id), bytes);
}

RunRequest TestWorkspace::requestFor(const QStringList& files, RunRequest request) const {
    if (request.importName.isEmpty())
        request.importName = "t";
    for (const QString& lines : files)
        request.files << folder.write(request.importName + QString::number(request.files.size()) + ".csv",
                                      lines.toUtf8() + '\n');
    return request;
}

Load TestWorkspace::runFiles(const QStringList& files, const RunRequest& request, const Job& job) const {
    return runImport(workspace, requestFor(files, request), job);
}

Load TestWorkspace::run(const QString& rows, const RunRequest& request, const Job& job) const {
    return runFiles({"id,name,qty\n" + QString(rows).replace(' ', '\n')}, request, job);
}

QString TestWorkspace::sql(const QString& statement) const {
    QStringList rows = m_database.rows(statement);
    rows.sort();
    return rows.join(' ');
}

void TestWorkspace::sqlEach(const QStringList& statements) const {
    for (const QString& statement : statements)
        sql(statement);
}

QString TestWorkspace::stored(const QString& table, const QString& columns) const {
    return columnsOf(table).isEmpty() ? QString() : sql("SELECT " + columns + " FROM " + table);
}

QStringList TestWorkspace::problems(const Load& load, const QString& table) const {
    if (m_store)
        return m_store->rows(
            QString("SELECT line || ': ' || reason FROM import_studio.%1 WHERE load = %2 ORDER BY line, problem")
                .arg(table)
                .arg(load.id));
    SqliteDatabase history(folder.path("studio.db"));
    SqliteStatement rows =
        history.prepare("SELECT line || ': ' || reason FROM " + table + " WHERE load = ? ORDER BY line");
    QStringList all;
    for (rows.bindAll({load.id}); rows.step();)
        all << rows.text(0);
    return all;
}

QString summaryOf(const Load& load) {
    QStringList words{nameOf(load.status)};
    const QJsonObject counts = load.counts().toJson();
    for (const QString name : {"added", "changed", "unchanged", "deleted", "bad", "filtered", "warned"}) {
        if (counts[name].toInteger() != 0)
            words << name + '=' + QString::number(counts[name].toInteger());
    }
    if (load.errorKind)
        words << load.reason;
    return words.join(' ');
}

QString numberedRows(int count, const QString& nameAndQty) {
    QStringList rows;
    for (int number = 1; number <= count; ++number)
        rows << 'k' + QString::number(number) + ',' + nameAndQty;
    return rows.join(' ');
}

QJsonObject jsonOf(const QString& members) {
    return parseJsonObject('{' + members.toUtf8() + '}', members);
}

} // namespace studio::tests
