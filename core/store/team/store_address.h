// Where a team's store is, in the words that libpq takes.
#pragma once

#include "core/base/job.h"

#include <QJsonObject>

#include <map>
#include <string>

namespace studio {

struct StoreAddress {
    QString identity; // postgresql://host:port/database
    std::map<std::string, std::string> options;
    int seconds = 0; // to try all of its hosts in

    // From "store" in a seat's store.json. It finds the password, and fails if there is none where that says.
    static StoreAddress of(const QJsonObject& settings, const QString& home, const Job& job);
    static QString identityOf(const QJsonObject& settings);
    // The same as that of a connection with these settings.
    static QString keychainAccountOf(const QJsonObject& settings);
};

} // namespace studio
