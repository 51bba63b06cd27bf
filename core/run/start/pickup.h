// What a runner does for an import: the loads that its schedule asks for, and the tasks that it owes.
#pragma once

#include "core/history/load.h"
#include "core/source/inbox.h"
#include "core/source/remote/fetch.h"

namespace studio {

struct Pickup {
    QString importName;
    Inbox& inbox;
    bool needsFiles = false; // so an empty folder is a failed load
    std::function<void()> begins;
    std::optional<Error> fetchFailure; // which is then the failed load
    // If set, it gives way to other runners: to one that is at work on the import, or has recorded a load since this.
    std::optional<qint64> latestLoad;
};

// Only fetches what is new on the import's server, and records no load. Fails if it has none.
FetchOutcome fetchFiles(const Workspace& workspace, const QString& importName, const Job& job = {});

// Null if no files are ready. An invalid definition is a failed load; if the latest load says so already, this fails.
std::optional<Load> runPickup(const Workspace& workspace, const Pickup& pickup, const Job& job);

// Does nothing while somebody else works on the import, since they do its tasks.
void runOwedTasks(const Workspace& workspace, const QString& importName, const Job& job);

} // namespace studio
