// How a mapped shape is declared on a server, and whether an existing table can take it.
#pragma once

#include "core/target/server/server.h"

namespace studio {

// Takes a name as a definition has it: products, sales.products or "price.list".
ServerTableFacts inspectServerTable(Server& server, const QString& table);
// The name that a definition would use.
QString tableSettingOf(const QString& schema, const QString& name, const QString& defaultSchema);
SqlSpelling serverSpelling(const Server& server, const ServerTableFacts& facts);

// What the rows meet among which the key is unique. Empty if they are all, and null if there is no such index.
std::optional<QString> confinementOf(Server& server, const TableShape& shape, const ServerTableFacts& facts);

// Fails, saying what to change, unless the table is absent or can take the shape.
void checkServerTable(Server& server, const TableShape& shape, const ServerTableFacts& facts);

QString columnDeclarations(const Server& server, const TableShape& shape);
// The statements that create the table, or add its missing columns. If there are two, the second adds the index.
QStringList serverCompletion(const Server& server, const TableShape& shape, const ServerTableFacts& facts);

// Fails unless this user may make these writes to the columns that the table has.
void rehearseWrites(Server& server, const ServerTableFacts& facts, const TableShape& shape,
                    const std::vector<Write>& writes);

} // namespace studio
