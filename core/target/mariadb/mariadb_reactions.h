// What MariaDB says of the SQL that it runs unasked, which is only as much as the user's privileges allow.
#pragma once

#include "core/target/server/server.h"

namespace studio {

std::vector<Reaction> mariaDbReactions(Server& server, const Activity& activity, bool hidesTriggers);
// Whether the session has run more writing statements than the load's own, in triggers and routines too.
bool hasRunOtherWrites(ServerLink& link, const Activity& activity);

} // namespace studio
