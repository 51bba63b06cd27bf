// What PostgreSQL's catalog says of tables, and of the SQL that it runs unasked.
#pragma once

#include "core/target/server/server.h"

namespace studio {

ServerTableFacts inspectPostgreSqlTable(Server& server, const QString& schema, const QString& name);
std::vector<ForeignKey> postgreSqlForeignKeys(Server& server, const ServerTableFacts* table);
std::vector<Reaction> postgreSqlReactions(ServerLink& link);
QStringList postgreSqlWrittenTables(ServerLink& link);

} // namespace studio
