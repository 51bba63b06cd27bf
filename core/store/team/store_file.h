// store.json, which makes a folder a seat of a team: the way to the store, and what definitions may do at this seat.
#pragma once

#include "core/store/team/allow_list.h"

namespace studio {

struct StoreFile {
    QJsonObject store; // as an entry of connections.json, but "port" may list one for each host
    AllowList allowed;

    static QString pathIn(const QString& folder) { return folder + "/store.json"; }
    // Both fail with the place of a fault.
    static StoreFile parse(const QByteArray& text, const QString& path);
    static StoreFile read(const QString& path);
    QByteArray toText() const;
    // Returns once it would survive a power cut.
    void write(const QString& path) const;
};

// Whether a path in a workspace's folder is among those that the product itself keeps there, or lies under one.
bool isWorkspacesOwn(const QString& relativePath);

} // namespace studio
