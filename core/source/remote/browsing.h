// Looks at a server for a person who sets up an import. Nothing here counts as fetched.
#pragma once

#include "core/source/remote/remote.h"

namespace studio {

// An Error about an unknown server has its fingerprint in this property.
inline const QString fingerprintProperty = QStringLiteral("fingerprint");
// And this one if another key was trusted for it.
inline const QString changedKeyProperty = QStringLiteral("changed key");

// It is a plain value, and its functions block. The import may be unsaved, and faulty in its other settings.
struct RemoteBrowser {
    Workspace workspace;
    QJsonObject import;
    QString typedPassword; // used instead of the variable and the keychain

    // Folders first, then the newest files.
    std::vector<RemoteFile> list(const Job& job) const;
    // Returns its path, in the workspace's cache.
    QString fetchSample(const RemoteFile& file, const Job& job) const;
    // Puts the typed password in the keychain, if there is one and the import looks for it only there.
    void keepPassword(const Job& job) const;
};

} // namespace studio
