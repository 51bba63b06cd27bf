// Alters tables in SQLite.
#pragma once

#include "core/base/sqlite.h"
#include "core/target/table_alterer.h"

namespace studio {

// SQLite cannot alter a type or a constraint. For those, one transaction copies the table into a new one, and gives
// that its name, indexes and triggers: section 7 of https://sqlite.org/lang_altertable.html
std::unique_ptr<TableAlterer> sqliteAlterer(SqliteDatabase& database);

} // namespace studio
