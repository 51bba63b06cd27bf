// Makes history true again: after a process died, or a definition was edited under a waiting load.
#pragma once

#include "core/base/files.h"
#include "core/history/history.h"

namespace studio {

// Held for as long as anything works on the import's loads, in any process. Waits for it.
FileLock lockImport(const Workspace& workspace, const QString& importName, const Job& job);
// Needs the import's lock. Fails if a commit is in doubt and its database cannot be reached.
void recoverImport(const Workspace& workspace, History& history, const QString& importName, const Job& job);
// For every import that nobody is running. A load whose database cannot be reached stays as it is.
void recoverWorkspace(const Workspace& workspace, History& history, const Job& job);

} // namespace studio
