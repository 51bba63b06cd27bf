// The kinds of database. All that differs between them is behind a Driver, and in its folder.
#pragma once

#include "core/target/stager.h"

namespace studio {

// The enumerators follow the order of their setting's choices.
enum class Tls { Off, Prefer, Require, Verify };

// A database that is a file has only the first two.
struct DatabaseAddress {
    Workspace workspace;
    QString identity; // of a file, its path
    QString host;
    int port = 0;
    QString database;
    QString user;
    QString password;
    Tls tls = Tls::Prefer;
    QString caFile;
    QString certificateFile;
    QString keyFile;
    int connectSeconds = 0;
};

struct Driver {
    QString id; // as "driver" in connections.json
    QString displayName;
    SqlDialect dialect;
    int defaultPort = 0;   // none, if a database is a file
    int decimalDigits = 0; // the most significant digits that a decimal keeps exactly
    std::function<std::unique_ptr<Stager>(const DatabaseAddress& address, const Job& job)> open;
    const char* passwordVariable = ""; // where its library looks if it is given none

    bool isServer() const { return defaultPort != 0; }
};

// The first is that of the connection "local".
const std::vector<Driver>& drivers();
// Null if there is none.
const Driver* findDriver(const QString& id);

} // namespace studio
