// What a new load shares with a decision on an earlier one: locks, the commit, and the record of how it went.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// Runs work that may commit, and finishes the commit if there was one. Returns the error if there was none.
// If the database cannot say which, the load keeps its pending note for a later start to settle.
Result<void> transact(const RunContext& context, Load& load, const std::function<void(Stager&)>& work);
void refuseReplaceWithoutDeletes(const Definition& definition);

} // namespace studio
