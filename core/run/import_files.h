// Renames, copies, deletes and pauses imports. Each function blocks, and fails with the reason.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"

namespace studio {

// Its history, baselines, archive and append markers follow, as do the imports that run after it. Its files go on
// arriving in the same folder. Waits for a run in progress.
void renameImport(const Workspace& workspace, const QString& name, const QString& newName, const Job& job = {});
// The copy has no history. It has a folder of its own, and is paused if it has a schedule, since it still loads the
// same tables.
void duplicateImport(const Workspace& workspace, const QString& name, const QString& newName);
// With its history and archive. Its tables and its folder stay. Refused while another import runs after it.
void deleteImport(const Workspace& workspace, const QString& name, const Job& job = {});
// Waiting loads and the baseline stay valid.
void pauseImport(const Workspace& workspace, const QString& name, bool isPaused);

} // namespace studio
