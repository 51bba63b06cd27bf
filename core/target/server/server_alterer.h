// Alters tables on a server.
#pragma once

#include "core/target/server/server.h"
#include "core/target/server/server_schema.h"
#include "core/target/table_alterer.h"

namespace studio {

// What the alterers of all servers share.
class ServerAlterer : public TableAlterer {
public:
    explicit ServerAlterer(Server& server) : m_server(server) {}

    QString identityOf(const QString& table) override { return factsOf(table).identity(); }
    std::vector<ForeignKey> foreignKeys() override { return m_server.foreignKeys(nullptr); }
    // Sent together, they are one transaction where the server has such for tables. Elsewhere a table has only one.
    void run(const QStringList& statements) override { m_server.link().run(statements.join(";\n").toStdString()); }

protected:
    ServerTableFacts factsOf(const QString& table) { return inspectServerTable(m_server, table); }
    QString altering(const ServerTableFacts& table, const QStringList& changes) const {
        return "ALTER TABLE " + m_server.sqlName(table) + "\n  " + changes.join(",\n  ");
    }
    QString adding(const NewKeyPart& part, const QString& type) const {
        m_server.checkName(part.column);
        return "ADD COLUMN " + m_server.quote(part.column) + ' ' + type + " NOT NULL DEFAULT " +
               m_server.quoteText(part.value);
    }

    Server& m_server;
};

} // namespace studio
