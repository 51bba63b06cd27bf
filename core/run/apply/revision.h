// Brings a staged file, its baseline and its counts in line with what happens when it is applied.
// Each revision is a new generation of the file, which counts only once history says so.
#pragma once

#include "core/run/apply/table_writer.h"
#include "core/run/run_context.h"

namespace studio {

// Compares the changes with the table as it is now, since others may have edited it while the load waited.
void restage(const RunContext& context, Load& load, size_t fileIndex, TargetTable& table);
void leaveOutDeletes(const RunContext& context, Load& load, size_t fileIndex);
// Makes bad rows of them.
void leaveOutRefused(const RunContext& context, Load& load, size_t fileIndex, std::vector<RefusedChange> refused);

} // namespace studio
