// The rows of a target table as it is now, in the order of its key.
#pragma once

#include "core/query/row_set.h"
#include "core/target/connection.h"

namespace studio {

// Counts them. Fails if the table does not exist.
SharedRowSet targetRows(const Connection& connection, const QString& table, const Job& job = {});

} // namespace studio
