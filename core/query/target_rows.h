// The rows of a target table as it is now, in the order of its key.
#pragma once

#include "core/definition/definition.h"
#include "core/query/row_set.h"
#include "core/target/connection.h"

namespace studio {

// Counts them. Fails if the table does not exist. An import's plan adds its key and the places of its decimals.
SharedRowSet targetRows(const Connection& connection, const QString& table, const Job& job = {},
                        const FilePlan& plan = {});

} // namespace studio
