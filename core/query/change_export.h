// Changes as a file: the columns and _line; for changed rows, also each column's old value as NAME_before.
#pragma once

#include "core/query/change_rows.h"

namespace studio {

// The rows must have been found in this set.
std::unique_ptr<RowCursor> exportOfChanges(const ChangeRows& set, const FoundRows& rows, const Job& job);

} // namespace studio
