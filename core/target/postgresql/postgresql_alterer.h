// Alters tables in PostgreSQL.
#pragma once

#include "core/target/server/server.h"

namespace studio {

std::unique_ptr<TableAlterer> postgreSqlAlterer(Server& server);

} // namespace studio
