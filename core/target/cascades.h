// Follows foreign keys, to count the rows of other tables that a write would take with it.
#pragma once

#include "core/target/stager.h"

namespace studio {

struct LinkedTables {
    std::vector<ForeignKey> keys; // of the whole database
    std::function<QString(const QString& name)> quote;
    // A value stands between each two pieces of the query.
    std::function<void(const QStringList& pieces, Values values, const TableRows::Visit& visit)> select;
};

// As TargetTable::cascadesOf. The shape has the columns' real names.
std::vector<Cascade> countCascades(const LinkedTables& tables, const QString& table, const TableShape& shape,
                                   Write write, Values cells);

} // namespace studio
