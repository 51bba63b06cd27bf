// How a commit to the target and history's record of it stay in step, whenever the process dies.
//
// The transaction writes a random commit marker. Before it commits, history durably notes that marker and what
// the load will then be. Whoever finds such a note later asks the target whether the marker arrived.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// Replaces the tokens of the tables that the transaction wrote, and commits. `load` gets the note.
void commitLoad(const RunContext& context, Stager& stager, Load& load, const Load& outcome);
// Asks the target, on a connection of its own. Fails if it cannot be reached.
bool wasCommitted(const Workspace& workspace, History& history, const Load& load, const Job& job);
// Turns the load into its outcome, and records what is owed for it. It can be done again after a crash.
void finishCommit(const Workspace& workspace, History& history, Load& load, const Job& job);
} // namespace studio
