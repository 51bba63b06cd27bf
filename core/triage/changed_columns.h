// Which of a load's changed rows changed in each column.
#pragma once

#include "core/base/job.h"
#include "core/history/changes.h"

namespace studio {

// For each column, the numbers of its rows among the changed ones, in order.
using ChangedColumns = std::vector<std::vector<uint32_t>>;

ChangedColumns changedColumns(Changes& changes, const Job& job);

} // namespace studio
