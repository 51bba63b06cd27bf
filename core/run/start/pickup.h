// Loads of the files in an import's folder, as a schedule asks for them.
#pragma once

#include "core/base/job.h"
#include "core/history/load.h"
#include "core/run/inbox.h"

namespace studio {

struct Pickup {
    QString importName;
    Inbox& inbox;
    bool needsFiles = false; // so an empty folder is a failed load
    QStringList onProblem;   // for when the definition is too faulty to say
    std::function<void()> begins;
};

// It makes the folder if that lies in the workspace; elsewhere, an absent one may be a share that is not mounted.
Arrivals lookForFiles(const Workspace& workspace, const Definition& definition, Inbox& inbox, bool isScheduled);
// Null if no files are ready. An invalid definition is a failed load; if the latest load says so already, this fails.
std::optional<Load> runPickup(const Workspace& workspace, const Pickup& pickup, const Job& job);

} // namespace studio
