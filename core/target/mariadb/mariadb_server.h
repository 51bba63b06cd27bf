// MariaDB's driver, and the Server for all that speak its protocol and its SQL.
#pragma once

#include "core/target/driver.h"

namespace studio {

// What sets one of those servers apart.
struct MariaDbVariant {
    QString id;
    QString displayName;
    QString sessionSettings;    // besides those that all have, as SET takes them
    QString privilegedSettings; // those that most loads can do without, if the user may not make them
    QString exactCollation;     // of utf8mb4: it tells abc from ABC, and "a" from "a "
    QString instanceSql;        // one row, which tells the server from any other
    bool hidesTriggers = false; // from a user without the privilege TRIGGER
};

Driver driverOfVariant(const MariaDbVariant& variant);
Driver mariaDbDriver();

} // namespace studio
