#include "core/target/mysql/mysql_driver.h"

#include "core/target/mariadb/mariadb_server.h"

namespace studio {

// Its settings keep long IN lists as index lookups, and allow temporary tables in an XA transaction.
Driver mySqlDriver() {
    return driverOfVariant({.id = "mysql",
                            .displayName = "MySQL",
                            .sessionSettings = "range_optimizer_max_mem_size = 0",
                            .privilegedSettings = "xa_detach_on_prepare = OFF",
                            .exactCollation = "utf8mb4_0900_bin",
                            .instanceSql = "SELECT @@server_uuid, database()",
                            .hidesTriggers = true});
}

} // namespace studio
