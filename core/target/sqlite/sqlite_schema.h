// How a mapped shape is declared in SQLite, and whether an existing table can take it.
#pragma once

#include "core/base/sqlite.h"
#include "core/target/stager.h"

namespace studio {

struct SqliteTableFacts {
    bool exists = false;
    bool hasTriggers = false;
    bool mayDeferForeignKeys = false;
    bool hasConflictClause = false;
    std::optional<size_t> rowIdColumn; // the mapped column that is the row's id, which SQLite fills in if it is empty
    QStringList missingColumns;
    QStringList otherColumns;
    std::vector<size_t> numericJsonColumns; // which turn JSON that is just a number into one of their own
    QStringList keyCollations;              // as in the unique index, per part of the key
    QString confinement;                    // what the rows meet among which the key is unique; empty if they are all
};

// SQLite ignores the case of ASCII letters in names, and of no others.
QString sqliteTableIdentity(const QString& name);

SqlSpelling sqliteSpelling();
QString sqliteDeclaredType(ColumnType type);
SqliteTableFacts inspectSqliteTable(SqliteDatabase& database, const TableShape& shape, const QString& schema);
std::optional<TableDescription> describeSqliteTable(SqliteDatabase& database, const QString& table);
// Those that one table declares, or without a name those of all tables.
std::vector<ForeignKey> sqliteForeignKeys(SqliteDatabase& database, const QString& table = {});
QList<QStringList> sqliteUniqueKeys(SqliteDatabase& database, const QString& table);
// SQL for a value that no two rows of the table share.
QString sqliteRowAddress(SqliteDatabase& database, const QString& table);
// The statements that create the table, or add its missing columns.
QStringList sqliteCompletion(const TableShape& shape, const SqliteTableFacts& facts, const QString& schema);

} // namespace studio
