#include "core/target/driver.h"

#include "core/target/mariadb/mariadb_server.h"
#include "core/target/mysql/mysql_driver.h"
#include "core/target/postgresql/postgresql_server.h"
#include "core/target/sqlite/sqlite_stager.h"

namespace studio {

const std::vector<Driver>& drivers() {
    static const std::vector<Driver> all{sqliteDriver(), postgreSqlDriver(), mariaDbDriver(), mySqlDriver()};
    return all;
}

const Driver* findDriver(const QString& id) {
    const auto found = std::ranges::find(drivers(), id, &Driver::id);
    return found == drivers().end() ? nullptr : &*found;
}

} // namespace studio
