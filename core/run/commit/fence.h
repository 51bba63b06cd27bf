// Keeps a seat that has lost an import's lease from committing to the target. With a lock that cannot be lost, there
// is nothing to do.
//
// Only one session of the target at a time has the import's claim, and a new holder of the lease ends the old one's.
// Each commit leaves the lease's epoch in the target, and is refused if it finds a later one there.
#pragma once

#include "core/run/run_context.h"

namespace studio {

bool hasLeaseOn(const Workspace& workspace, const Load& load);
// Before the session waits for anything that an earlier holder may still have.
void claimTarget(const Workspace& workspace, History& history, Stager& stager, const Load& load);
// Inside the transaction, just before the commit is noted.
void passFence(const RunContext& context, Stager& stager, const Load& load);

} // namespace studio
