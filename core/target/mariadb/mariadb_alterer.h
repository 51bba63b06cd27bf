// Alters tables in MariaDB and MySQL.
#pragma once

#include "core/target/server/server.h"

namespace studio {

// `keyCharacters` is how many an index can have in all.
std::unique_ptr<TableAlterer> mariaDbAlterer(Server& server, int keyCharacters, int charactersPerOtherKeyPart);

} // namespace studio
