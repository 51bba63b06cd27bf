#pragma once

#include "core/run/apply/row_bag.h"
#include "core/run/apply/table_writer.h"
#include "core/run/run_context.h"

namespace studio {

// Writes the changes that take a file's load back to the work's staged file, and checks each row that has a key against
// what the load left. Returns the rows that no key can find: those that a file without one added, or marked ones
// outside a partial index.
RowBag stageWayBack(const RunContext& context, const Load& load, size_t fileIndex, TableWork& work);

QString quotedKey(const Change& change);

} // namespace studio
