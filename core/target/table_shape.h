#pragma once

#include "core/base/value.h"
#include "core/definition/definition.h"

#include <functional>

namespace studio {

// The part of a table that an import maps.

struct TableColumn {
    QString name;
    ColumnType type = ColumnType::Text;
    std::optional<int> scale;
};

// A comparison of a mapped column with a value, which the rows in scope meet.
struct Bound {
    int column = 0;
    const char* comparison = "=";
    std::string value; // encoded
};

// How a database spells the parts of a condition.
struct SqlSpelling {
    std::function<QString(const QString& column)> name;
    std::function<QString(const Value& value)> literal;
    // The column as text that no collation folds. Empty if it does not hold text.
    std::function<QString(const QString& column)> exactText;
};

struct TableShape {
    QString table;
    std::vector<TableColumn> columns;
    std::vector<int> key;
    QString scope;
    bool marksDeletes = false; // if so, the last column is the mark
    std::vector<Bound> bounds;
    std::string markedAt;       // if set, the scope has the rows with this mark in place of those with none
    bool keepsVersions = false; // a key has many rows, of which only the one without a mark counts

    static TableShape of(const FilePlan& file);
    // Its history table. The mark is valid_to, and valid_from and load stand before it.
    static TableShape ofVersions(const FilePlan& file);

    // Just these columns, in this order, for writing. The key keeps those of its own.
    TableShape narrowedTo(const std::vector<int>& kept) const;
    void bind(int column, const char* comparison, const Value& value);

    QStringList columnNames() const;
    QStringList keyNames() const;
    bool isKey(size_t column) const { return std::ranges::count(key, int(column)) > 0; }
    // The indexes of the columns, as a new table has them.
    std::vector<size_t> declarationOrder() const;

    // The line break ends a comment in the user's text.
    QString scopeCondition() const { return '(' + scope + "\n)"; }
    // What the rows in scope meet. Empty if every row counts.
    QString condition(const SqlSpelling& spelling) const;
};

// " WHERE a AND b", without the empty ones.
QString whereAll(QStringList conditions);

} // namespace studio
