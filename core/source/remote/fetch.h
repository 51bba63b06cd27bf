// Brings what is new on an import's server into its folder.
#pragma once

#include "core/history/history.h"

namespace studio {

struct FetchedFile {
    QString name;
    qint64 size = 0;
};

struct FetchOutcome {
    std::vector<FetchedFile> files; // oldest first
    QString unsettled;              // a file that is still changing there, and is left for a later fetch
};

// Needs the import's lock, and a definition with a server. Files that came whole before a failure stay fetched.
FetchOutcome fetchNewFiles(const Workspace& workspace, History& history, const Definition& definition, const Job& job);

QStringList patternsToFetch(const Definition& definition);

} // namespace studio
