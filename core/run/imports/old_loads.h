// Removes loads with their rows, logs and archived files. Both need the import's lock.
#pragma once

#include "core/history/history.h"

namespace studio {

// The latest load, the latest applied one, and those that wait or for which anything is owed stay.
void removeOldLoads(const Workspace& workspace, History& history, const QString& importName, double keepDays,
                    const Job& job);
void removeAllLoads(const Workspace& workspace, History& history, const QString& importName);

// It needs no lock.
bool hasOldLoads(History& history, const QString& importName, double keepDays, const Job& job);

} // namespace studio
