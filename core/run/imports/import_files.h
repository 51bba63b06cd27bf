// Copies, deletes and pauses imports. Each function blocks, and fails with the reason.
#pragma once

#include "core/run/imports/renaming.h"

namespace studio {

void failIfNameIsTaken(const Workspace& workspace, History& history, const QString& name);
// The imports that run after it.
QStringList dependentsOf(const Workspace& workspace, const QString& name);

// The copy has no history. It has a folder of its own, and is paused if it has a schedule, since it still loads the
// same tables.
void duplicateImport(const Workspace& workspace, const QString& name, const QString& newName);
// With its history and archive. Its tables and its folder stay. Refused while another import runs after it.
void deleteImport(const Workspace& workspace, const QString& name, const Job& job = {});
// Waiting loads and the baseline stay valid.
void pauseImport(const Workspace& workspace, const QString& name, bool isPaused);

} // namespace studio
