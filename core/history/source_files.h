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

// The source's own path, or else that of the store's copy of a file that was given.
QString pathAtThisSeat(const Workspace& workspace, const Load& load, const LoadSource& source);
// The same, once it can be read there.
QString readablePathOf(const Workspace& workspace, const Load& load, const LoadSource& source);

} // namespace studio
