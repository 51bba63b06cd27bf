// Searches, filters and sorts any RowSet.
#pragma once

#include "core/query/row_set.h"

namespace studio {

// Answers the search, the column filters and the sort of a query in one pass over these rows, and takes the filters
// out. Numbers sort before text, and empty cells come last in both directions. Equal rows keep their order.
RowNumbers scanRows(const RowSet& set, const RowNumbers& numbers, RowQuery& query, const Job& job);

} // namespace studio
