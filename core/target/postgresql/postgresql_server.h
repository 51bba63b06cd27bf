// PostgreSQL's driver, and PostgreSQL as a Server.
#pragma once

#include "core/target/driver.h"

namespace studio {

Driver postgreSqlDriver();

} // namespace studio
