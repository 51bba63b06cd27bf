// Makes history true again: after a process died, or a definition was edited under a waiting load.
// It runs no export and no program, and moves no supplier's file: that is the outbox's work.
#pragma once

#include "core/history/history.h"

namespace studio {

QString importLockSubject(const QString& importName);
// Held for as long as anything works on the import's loads, in any process. The first waits for it.
Lock lockImport(const Workspace& workspace, const QString& importName, const Job& job);
Lock tryToLockImport(const Workspace& workspace, const QString& importName);

// Needs the import's lock. Fails if a commit is in doubt and its database cannot be reached.
void recoverImport(const Workspace& workspace, History& history, const QString& importName, const Job& job);
// For every import that nobody is running. A load whose database does not answer at once stays as it is.
void recoverWorkspace(const Workspace& workspace, History& history, const Job& job);

} // namespace studio
