// Makes a kept version of an import today's again. Each function blocks.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

// The other imports whose sub-plan would change if this version were restored.
QStringList importsChangedByRestoring(const Workspace& workspace, const QString& importName, const QString& hash);
// Fails if the version lacks the key's constant or the scope that keeps the import from the rows of another.
void checkRestoringKeepsApart(const Workspace& workspace, const QString& importName, const QString& hash);
// Saves it as the newest version. The import keeps its name, and stays paused or not. Fails, changing nothing, if it
// would leave any import invalid, or not apart.
void restoreVersion(const Workspace& workspace, const QString& importName, const QString& hash);

} // namespace studio
