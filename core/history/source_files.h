// Knowing a load's source file again.
#pragma once

#include "core/base/files.h"
#include "core/base/job.h"
#include "core/definition/workspace.h"
#include "core/history/load.h"

#include <QFileInfo>

namespace studio {

// As a load records it. Fails if the file is absent or empty.
QString hashOfFile(const QString& path, const Job& job = {});
// Whether its path still holds the bytes that the load had.
bool isUnchanged(const LoadSource& source);

// Where this seat can read the source now: at its own path, or else in the store's copy of a file that was given.
QString readablePathOf(const Workspace& workspace, const Load& load, const LoadSource& source);
// For a team, since its other seats may not see the path that a file was given by. It never fails.
void keepGivenFilesForTeam(const Workspace& workspace, const Load& load);

} // namespace studio
