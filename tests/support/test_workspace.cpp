#include "tests/support/test_workspace.h"

#include "core/base/json.h"
#include "core/base/sqlite.h"

#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>
#include <QtSql/QSqlRecord>

namespace studio::tests {
namespace {

QJsonObject withMembers(const QJsonObject& object, const QString& members) {
    QVariantMap merged = object.toVariantMap();
    merged.insert(jsonOf(members).toVariantMap());
    return QJsonObject::fromVariantMap(merged);
}

} // namespace

TestWorkspace::TestWorkspace(const TestServer* server) {
    const QJsonObject entry =
        server != nullptr ? server->connection() : QJsonObject{{"driver", "sqlite"}, {"database", "data.db"}};
    folder.write("connections.json", compactJson(QJsonObject{{"target", entry}}).toUtf8());
    const bool isPostgreSql = entry["driver"] == "postgresql";
    m_database = QSqlDatabase::addDatabase(server == nullptr ? "QSQLITE"
                                           : isPostgreSql    ? "QPSQL"
                                                             : "QMYSQL",
                                           folder.path());
    m_database.setDatabaseName(server == nullptr ? folder.path("data.db") : entry["database"].toString());
    m_database.setHostName(entry["host"].toString());
    m_database.setPort(entry["port"].toInt());
    m_database.setUserName(entry["user"].toString());
    m_database.setPassword(TestServer::password);
    reconnect();
    if (isPostgreSql) {
        sql("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    } else if (server != nullptr) {
        for (const char* statement : {"DROP DATABASE studio", "CREATE DATABASE studio", "USE studio"})
            sql(statement);
    }
}

TestWorkspace::~TestWorkspace() {
    m_database = {};
    QSqlDatabase::removeDatabase(folder.path());
}

void TestWorkspace::reconnect() {
    m_database.close();
    if (!m_database.open())
        fail(ErrorKind::Environment, {}, m_database.lastError().text());
}

void TestWorkspace::define(const QString& fileMembers, const QString& importMembers, const QString& name) const {
    QJsonObject file =
        jsonOf(R"("key": ["id"], "columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}])");
    file["table"] = name;
    const QJsonArray files{withMembers(file, fileMembers)};
    const QJsonObject import{{"version", 1}, {"name", name}, {"connection", "target"}, {"files", files}};
    folder.write("imports/" + name + ".json", compactJson(withMembers(import, importMembers)).toUtf8());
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
    QSqlQuery query(m_database);
    query.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!query.exec(statement))
        fail(ErrorKind::Environment, statement, query.lastError().text());
    QStringList rows;
    for (const int width = query.record().count(); query.next();) {
        QStringList cells;
        for (int column = 0; column < width; ++column)
            cells << (query.isNull(column) ? QString() : query.value(column).toString());
        rows << cells.join(',');
    }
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

QStringList TestWorkspace::columnsOf(const QString& table) const {
    const QSqlRecord record = QSqlQuery("SELECT * FROM " + table + " WHERE 1 = 0", m_database).record();
    QStringList names;
    for (int column = 0; column < record.count(); ++column)
        names << record.fieldName(column);
    return names;
}

QStringList TestWorkspace::problems(const Load& load, const QString& table) const {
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
