// What MariaDB says of tables.
#pragma once

#include "core/target/server/server.h"

namespace studio {

// As IN takes them.
inline const QString mariaDbSystemSchemas =
    QStringLiteral("('information_schema', 'mysql', 'performance_schema', 'sys')");

ServerTableFacts inspectMariaDbTable(Server& server, const QString& schema, const QString& name);
// Works for a temporary table too.
void readMariaDbColumns(Server& server, ServerTableFacts& facts);
// A table without a name stands for its whole schema.
std::vector<ForeignKey> mariaDbForeignKeys(Server& server, const ServerTableFacts* table);

} // namespace studio
