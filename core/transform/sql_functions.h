// The functions that expressions can call, and which of them always give the same answer.
#pragma once

#include "core/base/sql_text.h"
#include "core/base/sqlite.h"
#include "core/transform/codes.h"

namespace studio {

// upper() and lower() that know Unicode, and REGEXP.
void addTextFunctions(SqliteDatabase& database);
// lookup(INDEX, x) and known(INDEX, x). The list must outlive the database.
void addCodeFunctions(SqliteDatabase& database, std::vector<const CodeTable*>& tables);

// For completion in an editor.
QStringList expressionFunctionNames();
// A word that belongs to the grammar of expressions, and so cannot be a column's bare name.
bool isSqlKeyword(const SqlToken& token);
// False for the clock, chance, and any function not known to be safe: SQLite calls date('now') deterministic.
bool isRepeatableSql(const SqlToken& token, const SqlToken& next);
// Whether a condition on a table's row depends on that row alone.
bool isRepeatableCondition(const QString& sql);

} // namespace studio
