#include "tests/support/test_database.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "tests/support/test_server.h"

#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>
#include <QtSql/QSqlRecord>

namespace studio::tests {

TestDatabase::TestDatabase(const QJsonObject& entry)
    : m_database(QSqlDatabase::addDatabase(entry["driver"] == "sqlite"       ? "QSQLITE"
                                           : entry["driver"] == "postgresql" ? "QPSQL"
                                                                             : "QMYSQL",
                                           randomToken())) {
    m_database.setDatabaseName(entry["database"].toString());
    m_database.setHostName(entry["host"].toString());
    m_database.setPort(entry["port"].toInt());
    m_database.setUserName(entry["user"].toString());
    m_database.setPassword(TestServer::password);
    reconnect();
}

TestDatabase::~TestDatabase() {
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

QStringList TestDatabase::rows(const QString& statement) const {
    QSqlQuery query(m_database);
    query.setNumericalPrecisionPolicy(QSql::HighPrecision);
    // Of several statements, exec() tells only how the first went.
    for (bool hasMore = query.exec(statement); hasMore && !query.isSelect();)
        hasMore = query.nextResult();
    if (query.lastError().isValid())
        fail(ErrorKind::Environment, statement, query.lastError().text());
    QStringList all;
    for (const int width = query.record().count(); query.next();) {
        QStringList cells;
        for (int column = 0; column < width; ++column)
            cells << (query.isNull(column) ? QString() : query.value(column).toString());
        all << cells.join(',');
    }
    return all;
}

QStringList TestDatabase::columnsOf(const QString& table) const {
    const QSqlRecord record = QSqlQuery("SELECT * FROM " + table + " WHERE 1 = 0", m_database).record();
    QStringList names;
    for (int column = 0; column < record.count(); ++column)
        names << record.fieldName(column);
    return names;
}

void TestDatabase::reconnect() {
    m_database.close();
    if (!m_database.open())
        fail(ErrorKind::Environment, {}, m_database.lastError().text());
}

} // namespace studio::tests
