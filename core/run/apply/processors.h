// Runs a load's post-row processors and post-processors against the target database.
#pragma once

#include "core/run/post_processor.h"
#include "core/run/run_context.h"

namespace studio {

// For each added or changed row, in the file's order.
void runPostRowProcessors(const RunContext& context, Stager& stager, const Load& load);
bool hasPostProcessors(const Definition& definition, PostStage stage);
// In the transaction, the first failure ends it. After the commit all of them run, and then it fails with the first.
void runPostProcessors(const RunContext& context, Stager& stager, const Load& load, PostStage stage);

} // namespace studio
