// Brings a staged file, its baseline and its counts in line with what happens when it is applied.
// Each revision is a new generation of the file, which counts only once history says so.
#pragma once

#include "core/run/apply/table_writer.h"
#include "core/run/run_context.h"
#include "core/transform/row.h"

namespace studio {

// Compares the changes with the table as it is now, since others may have edited it while the load waited.
void restage(const RunContext& context, Stager& stager, Load& load, size_t fileIndex, TargetTable& table);
void leaveOutDeletes(const RunContext& context, Load& load, size_t fileIndex);
using DescribeFault = std::function<Finding(const FaultyChange&)>;

// These three make bad rows of them.
void leaveOutAsBad(const RunContext& context, Load& load, size_t index, std::vector<FaultyChange> faults,
                   const DescribeFault& describe);
void leaveOutRefused(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> refused);
void leaveOutOfScope(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> outside);
// Makes warn rows of those that were not foreseen.
void warnOfScope(const RunContext& context, Load& load, size_t fileIndex, std::vector<FaultyChange> outside);

} // namespace studio
