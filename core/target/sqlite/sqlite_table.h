// Reads and writes one SQLite table.
#pragma once

#include "core/target/sqlite/sqlite_schema.h"

namespace studio {

// The write that a table is making itself, so that the Stager can tell it from its side effects.
struct OwnWrite {
    QString table;
    int action = 0; // SQLite's authorizer code
};

std::unique_ptr<TargetTable> openSqliteTable(SqliteDatabase& database, const TableShape& shape, const QString& schema,
                                             OwnWrite& ownWrite);

} // namespace studio
