// A test's own connection to a database. It goes through Qt's drivers, and not through the code under test.
#pragma once

#include <QJsonObject>
#include <QtSql/QSqlDatabase>

namespace studio::tests {

class TestDatabase {
public:
    // As an entry of connections.json. A server's user has TestServer::password.
    explicit TestDatabase(const QJsonObject& entry);
    ~TestDatabase();
    Q_DISABLE_COPY_MOVE(TestDatabase)

    // The cells of each row are joined by commas; NULL is empty.
    QStringList rows(const QString& statement) const;
    QString text(const QString& statement) const { return rows(statement).join(' '); }
    QStringList columnsOf(const QString& table) const;
    void reconnect();

private:
    QSqlDatabase m_database;
};

} // namespace studio::tests
