// The Stager for a database server.
#pragma once

#include "core/target/server/server.h"

namespace studio {

std::unique_ptr<Stager> openServerStager(std::unique_ptr<Server> server, const Job& job);

} // namespace studio
