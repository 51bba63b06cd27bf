// An existing table, as someone who wants to map a file onto it sees it.
#pragma once

#include "core/definition/definition.h"

namespace studio {

struct DescribedColumn {
    QString name;
    QString declaredType;
    std::optional<ColumnType> type; // empty if no column of an import can be loaded into it
    std::optional<int> scale;
    bool isRequired = false;
    bool isComputed = false;
    bool isPadded = false;   // a query gives its text with spaces at the end
    bool isFilledIn = false; // by a default or a counter, if an insert leaves it out
};

struct TableDescription {
    QString sqlName; // quoted and qualified
    std::vector<DescribedColumn> columns;
    QStringList key; // the primary key, or else a unique index; empty if there is neither
    QString rowId;   // SQL for a row's address, if the database has one

    // Ignores letter case. Null if there is none.
    const DescribedColumn* find(const QString& name) const {
        const auto isIt = [&](const DescribedColumn& column) {
            return column.name.compare(name, Qt::CaseInsensitive) == 0;
        };
        const auto found = std::ranges::find_if(columns, isIt);
        return found == columns.end() ? nullptr : &*found;
    }
};

} // namespace studio
