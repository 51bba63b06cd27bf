// The bytes of one file on their way into a team's store and out of it, a packed chunk at a time.
#pragma once

#include "core/store/team/team_store.h"

namespace studio {

struct StoredContent {
    QString id;
    qint64 size = 0;
    qint64 modified = 0; // in milliseconds since 1970
};

// Inside a transaction.
StoredContent uploadContent(StoreLink& link, const QString& path);
// It replaces the file in one step, and gives it the time that it had.
void downloadContent(TeamStore& store, const StoredContent& content, const QString& path);

} // namespace studio
