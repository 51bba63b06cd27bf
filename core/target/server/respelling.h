#pragma once

#include "core/target/server/server.h"

namespace studio {

// Asks a server how it spells the values of its own types, so that the same file again is no change.

// As TargetTable::respell.
std::vector<Refusal> respellOnServer(Server& server, const ServerColumn& column, ColumnType type,
                                     std::span<Value> values, Arena& arena);

} // namespace studio
