// Moves a workspace from its folder into a team's store, and makes further folders its seats.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

struct Shared {
    QString store;
    qint64 imports = 0;
    qint64 loads = 0;
    QStringList cautions; // what other seats will lack
};

// The copy is one transaction, and store.json is written after it, so it can be run again after a crash. It changes
// none of the folder's files. It waits for running loads, and fails if a runner is open or the store is in use.
// Afterwards the workspace must be opened anew.
Shared shareWorkspace(const Workspace& workspace, const QString& connection, const Job& job = {});

// `own` replaces settings of the store, such as "user". It fails unless the folder is empty and the store answers.
Workspace joinTeam(const QString& folder, const QString& storeFile, const QJsonObject& own = {});

} // namespace studio
