// What MariaDB says of tables, and of the SQL that it runs unasked.
#pragma once

#include "core/target/server/server.h"

namespace studio {

ServerTableFacts inspectMariaDbTable(Server& server, const QString& schema, const QString& name);
// Works for a temporary table too.
void readMariaDbColumns(Server& server, ServerTableFacts& facts);
std::vector<ForeignKey> mariaDbForeignKeys(Server& server, const ServerTableFacts* table);
std::vector<Reaction> mariaDbReactions(Server& server, const QSet<QString>& schemas);

} // namespace studio
