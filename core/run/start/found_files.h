// Finds a new load's files: those that were given, those of an earlier load, or the next ones of the import's Source.
#pragma once

#include "core/history/history.h"
#include "core/source/inbox.h"

namespace studio {

struct FoundFiles {
    std::vector<LoadSource> sources; // as a Load has them
    std::vector<LoneFile> passedOver;
    QStringList strays;
    qint64 replays = 0;
    QString remark; // for the load's log
};

// Each of these fails with the reason why there are none.
FoundFiles givenFiles(const Definition& definition, const QStringList& paths);
FoundFiles filesOfLoad(const Workspace& workspace, const Definition& definition, const Load& earlier);
FoundFiles arrivedFiles(const WantedFiles& wanted, const Arrivals& arrivals);

WantedFiles wantedFilesOf(const Workspace& workspace, const Definition& definition, bool isScheduled);
KnownFiles knownFilesOf(History& history, const Definition& definition);
// It makes the folder if that lies in the workspace; elsewhere, an absent one may be a share that is not mounted.
Arrivals lookForFiles(const Workspace& workspace, const WantedFiles& wanted, Inbox& inbox);

// "a.csv stays in the import's folder, because it matches no file pattern."
QString describeStrays(const QStringList& names);

} // namespace studio
