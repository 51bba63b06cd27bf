// PostProcess, the second stage of a load: it applies the staged changes in one transaction.
#pragma once

#include "core/run/run_context.h"

namespace studio {

struct PostProcessOptions {
    bool hasWaited = false; // it was staged or held
    bool deletes = true;
};

// On return the load is committed and has its pending note, or it is held or superseded and the Stager must be
// dropped to roll back.
void postProcess(const RunContext& context, Stager& stager, Load& load, PostProcessOptions options);

} // namespace studio
