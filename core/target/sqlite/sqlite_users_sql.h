// What SQLite needs for the SQL that a user wrote: names that stay names, and errors that are sorted by blame.
#pragma once

#include "core/base/sqlite.h"

namespace studio {

// SQLite takes an unknown "name" for a string, and old triggers and views rely on that. It never does so with `name`.
QString withStrictNames(const QString& sql);
QString strictName(const QString& name);

// As SqliteStatement::step, but it fails with ErrorKind::Input if the same data would fail again.
bool stepBlamingData(SqliteDatabase& database, SqliteStatement& statement);
// The same, for a statement that has failed and been reset.
[[noreturn]] void failBlamingData(SqliteDatabase& database, const SqliteStatement& statement);
void runBlamingData(SqliteDatabase& database, SqliteStatement& statement);

} // namespace studio
