// Copies history between a studio.db and a team's store, row for row and in constant memory.
#pragma once

#include "core/base/sqlite.h"
#include "core/store/team/team_store.h"

namespace studio {

// Some rows of one of the store's tables.
struct StoredRows {
    QString table;
    QString id; // the column that orders them, which is the rowid in studio.db
    QString columns;
    QString condition = "true";
};

// Each row is its id, and then its columns.
void visitStoredRows(TeamStore& store, const StoredRows& rows, const Job& job,
                     const std::function<void(const StoreRow&)>& visit);
// Into the table of the same name.
void copyRowsToFile(TeamStore& store, const StoredRows& rows, SqliteDatabase& file, const Job& job);

// Both need a transaction of the store, a studio.db of today's version, and an empty history to copy into.
// The first reads the copy back, and fails if it differs.
void copyHistoryToTeam(SqliteDatabase& file, TeamStore& store, const Job& job);
void copyHistoryToFile(TeamStore& store, SqliteDatabase& file, const Job& job);

} // namespace studio
