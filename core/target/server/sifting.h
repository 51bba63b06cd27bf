// Finds the few rows that a server refuses among many, without going through them one by one.
#pragma once

#include "core/target/server/server.h"

namespace studio {

using RowWork = std::function<void(std::span<const Values> rows)>;

// Does the work on as many rows at once as a statement should take. Where the server refuses, it takes that back and
// tries smaller parts. Returns the rows that are refused alone.
std::vector<Refusal> siftRows(Server& server, std::span<const Values> rows, const RowWork& work);
// The same for work that finds the rows by their keys.
std::vector<Refusal> siftByKey(Server& server, std::span<const Values> rows, const RowWork& work);

} // namespace studio
