// In a team, a fetched file waits in the store until a load has taken it, so that it outlives the seat that fetched it.
// A seat that works on the import gets a copy in its folder, and drops its copy of what another has taken.
#pragma once

#include "core/history/history.h"
#include "core/source/remote/fetched_files.h"

namespace studio {

// These two need the import's lock. The first saves what was fetched in the same step, and leaves nothing arriving.
void keepArrivals(const Workspace& workspace, History& history, const QString& importName, FetchedFiles& fetched);
void bringKeptArrivals(const Workspace& workspace, History& history, const QString& importName, const Job& job);

// In the step that records a load whose files will not be tried again.
void noteArrivalsTaken(History& history, const Load& load);
// Whether each seat drops its copy by itself.
bool isKeptArrival(History& history, const QString& importName, const LoadSource& source);
bool hasArrivalsElsewhere(const Workspace& workspace, History& history, const QString& importName);

// In the file store.
QString keptArrivalsKey(const QString& importName);

} // namespace studio
