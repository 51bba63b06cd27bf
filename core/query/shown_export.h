// The export of a grid.
#pragma once

#include "core/query/found_rows.h"

namespace studio {

// Rows as a grid shows them. A cell of `withOld` shows two values, so NAME_before stands before its column.
std::unique_ptr<RowCursor> exportOfShown(const FoundRows& rows, const QList<int>& columns, const Job& job,
                                         const QList<int>& withOld = {});

} // namespace studio
