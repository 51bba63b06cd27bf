// The tables bad_rows and warn_rows, which have the same columns in every store.
#pragma once

#include "core/history/problem_store.h"

namespace studio {

QString problemTable(ProblemKind kind);

// In the order of the tables.
inline const QString problemColumns =
    QStringLiteral("load, import_name, file, line, row_key, column_name, reason, cause, data, key_parts, file_index, "
                   "row_number, source_hash, first_load, generation, piece");

// Of `data` or `key_parts`, in the order they were written.
QStringList textsInJson(std::string_view json);

// What follows ORDER BY, but for the id.
QString orderOf(const ProblemQuery& query, const QString& collation = {});

} // namespace studio
