// How many places a grid shows of a decimal column that has no scale. No digit is ever hidden.
#pragma once

#include "core/query/row_set.h"

namespace studio {

// Without a scale it has those of money, since a stored number does not remember its trailing zeros.
int leastShownPlaces(ColumnType type, std::optional<int> scale);
// The set's columns, with more places where the first of its `count` rows usually have more.
RowColumns withUsualPlaces(const RowSet& set, qint64 count, const Job& job);

} // namespace studio
