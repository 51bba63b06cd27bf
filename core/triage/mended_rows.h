// Loads a few rows that a person corrected, and nothing else.
#pragma once

#include "core/history/problems.h"

namespace studio {

// The rows' fields are the corrected ones. They are kept in edits/ as an export of bad rows, which deletes nothing.
Load loadMendedRows(const Workspace& workspace, const Load& load, const std::vector<Problem>& rows, const Job& job);

} // namespace studio
