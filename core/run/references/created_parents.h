#pragma once

#include "core/run/run_context.h"

#include <set>

namespace studio {

// Takes away parents that a load added, unless something refers to them.

// The values are texts of the column's `take`.
void removeUnusedParents(const RunContext& context, Stager& stager, const Column& column, std::set<std::string> values);

// For undo, once the load's own rows are taken back.
void removeCreatedParents(const RunContext& context, Stager& stager, const Load& load, size_t fileIndex);

} // namespace studio
