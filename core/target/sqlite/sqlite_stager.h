// SQLite's driver and its Stager.
#pragma once

#include "core/target/driver.h"

namespace studio {

Driver sqliteDriver();

} // namespace studio
