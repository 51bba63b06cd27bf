// MySQL's driver. MariaDB's client and Server do the work.
#pragma once

#include "core/target/driver.h"

namespace studio {

Driver mySqlDriver();

} // namespace studio
