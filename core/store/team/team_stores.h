// The stores of a workspace that a team keeps in PostgreSQL. Making one connects to nothing.
#pragma once

#include "core/store/definition_store.h"
#include "core/store/file_store.h"
#include "core/store/locks.h"
#include "core/store/seat.h"

namespace studio {

class TeamStore;

std::unique_ptr<DefinitionStore> definitionsOfTeam(std::shared_ptr<TeamStore> store);
std::unique_ptr<FileStore> filesOfTeam(std::shared_ptr<TeamStore> store);
std::unique_ptr<Locks> locksOfTeam(std::shared_ptr<TeamStore> store);
std::unique_ptr<Seat> seatInTeam(std::shared_ptr<TeamStore> store);

} // namespace studio
