// Reads and writes one table on a server.
#pragma once

#include "core/target/server/server.h"

namespace studio {

// It notes its writes in `activity`.
std::unique_ptr<TargetTable> openServerTable(Server& server, const TableShape& shape, ServerTableFacts facts,
                                             Activity& activity);

} // namespace studio
