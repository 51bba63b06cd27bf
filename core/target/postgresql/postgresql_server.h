// PostgreSQL as a Server.
#pragma once

#include "core/target/server/server.h"

namespace studio {

std::unique_ptr<Server> openPostgreSql(const ServerAddress& address, const Job& job);

} // namespace studio
