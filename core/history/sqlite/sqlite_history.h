// History in the workspace's studio.db.
#pragma once

#include "core/base/sqlite.h"
#include "core/history/history.h"

namespace studio {

// Creates it, or brings it up to this version. Fails on a newer one.
HistoryStores openSqliteHistory(const Workspace& workspace, const Job& job);

// The two share a connection, so that one step can write both.
std::unique_ptr<LoadStore> sqliteLoadStore(std::shared_ptr<SqliteDatabase> database);
std::unique_ptr<ProblemStore> sqliteProblemStore(std::shared_ptr<SqliteDatabase> database, const QString& path);

// For a store that answers a query from a copy of its rows. After the second, the database can no longer be written.
void createProblemTable(SqliteDatabase& database, const QString& name);
std::vector<qint64> findProblemsIn(SqliteDatabase& database, const ProblemQuery& query);

} // namespace studio
