// What becomes of a load's files once it has come to rest, and of old loads. All of it needs the import's lock.
#pragma once

#include "core/history/history.h"

namespace studio {

// Archives the files that the import's loads took, and makes their hand-offs or drops them. It can be done again after
// a crash.
void moveLeftFiles(const Workspace& workspace, History& history, const QString& importName, const Job& job);
// The same for a load that has just come to rest. It never fails: the load tells what could not be moved.
void finishMovingFiles(const Workspace& workspace, History& history, Load& load, const Job& job);

// With their rows, logs and archived files. The latest load, the latest applied one and those that wait stay.
void removeOldLoads(const Workspace& workspace, History& history, const QString& importName, double keepDays,
                    const Job& job);
void removeAllLoads(const Workspace& workspace, History& history, const QString& importName);

} // namespace studio
