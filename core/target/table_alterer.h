// What a person can have done to an existing table. There is one TableAlterer for each kind of database.
#pragma once

#include "core/target/stager.h"

namespace studio {

// A new text column that joins a table's key. The rows that are there get one value in it.
struct NewKeyPart {
    static constexpr int longestValue = 64;

    QString table;
    QStringList key; // without it
    QString column;
    QString value;
};

// Changes an existing table in the ways that no load does by itself. Only run() writes.
class TableAlterer {
public:
    virtual ~TableAlterer() = default;

    virtual QString identityOf(const QString& table) = 0;
    // Those of all tables.
    virtual std::vector<ForeignKey> foreignKeys() = 0;
    // The statements that give a column the type that a load would create it with.
    virtual QStringList retyping(const TableShape& shape, size_t column) = 0;
    // The statements that add the column, and add it to each unique index that has the whole key.
    virtual QStringList widening(const NewKeyPart& part) = 0;
    // Outside a transaction. Each table is changed whole or not at all.
    virtual void run(const QStringList& statements) = 0;
};

} // namespace studio
