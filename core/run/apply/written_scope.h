// Finds the rows that turn out not to meet their scope once they are written. A default or a trigger may decide that.
#pragma once

#include "core/run/apply/table_writer.h"
#include "core/run/run_context.h"

namespace studio {

// Makes warn rows of them, or bad rows where no later load would find them. It then returns false: the writes must be
// taken back.
bool checkWrittenScope(const RunContext& context, Load& load, size_t fileIndex, TableWork& work);

} // namespace studio
