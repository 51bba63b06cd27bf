// Renames an import, whole or not at all, whenever the process dies.
//
// History first notes the intent. Writing the definition under its new name then decides it, and whoever next finds
// the note does the rest, or drops the note if there is no such definition.
#pragma once

#include "core/history/history.h"

namespace studio {

// Its history, baselines, archive and append markers follow, as do the imports that run after it. Its files go on
// arriving in the same folder. Waits for a run in progress.
void renameImport(const Workspace& workspace, const QString& name, const QString& newName, const Job& job = {});

// Those that a dead process left. The first fails only if one from or to that name cannot be finished; the second,
// never.
void finishRenameOf(const Workspace& workspace, History& history, const QString& name, const Job& job);
void finishRenames(const Workspace& workspace, History& history, const Job& job);

} // namespace studio
