// A MariaDB connection. It is opened without Qt SQL, whose driver in 6.4 cannot have the server's name checked.
#pragma once

#include "core/target/server/link.h"

namespace studio {

std::unique_ptr<ServerLink> connectToMariaDb(const DatabaseAddress& address, const Job& job);

} // namespace studio
