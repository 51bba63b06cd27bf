// Process, the first stage of a load: it reads the files and stages what differs. It writes no target table.
#pragma once

#include "core/run/accepted_changes.h"
#include "core/run/run_context.h"

namespace studio {

struct ProcessOptions {
    bool full = false;
    bool deletes = true;
    bool isAppliedAtOnce = false; // unless a guard holds it
    AcceptedChanges accepted;
};

// Takes a load that has its sources, and pre-processes them first. When it returns, the staged files are durable,
// and the load has its findings.
void process(const RunContext& context, Stager& stager, Load& load, const ProcessOptions& options);

} // namespace studio
