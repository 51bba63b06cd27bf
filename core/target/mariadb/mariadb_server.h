// MariaDB as a Server.
#pragma once

#include "core/target/server/server.h"

namespace studio {

std::unique_ptr<Server> openMariaDb(const ServerAddress& address, const Job& job);

} // namespace studio
