// How a grid shows changes: old beside new in each cell that changed. A row's subject is its line.
#pragma once

#include "core/query/change_rows.h"
#include "core/query/measured_changes.h"
#include "ui/common/row_grid.h"

namespace studio {

// For the changes of one table. The line and the key come first, then the column in front, if there is one.
GridLook lookOfChanges(const std::shared_ptr<const ChangeRows>& set, int columnInFront);

// Puts the difference, the percentage and the direction after the column that they measure.
GridLook withMeasures(GridLook look, const MeasuredChanges& set);

} // namespace studio
