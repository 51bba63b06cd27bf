// Writes a workspace, while it is in use, as a workspace in a folder.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

// The folder must be empty or absent. The copy has definitions, history and all files of loads, and whatever else lies
// in the workspace's folder: its SQLite databases, its inboxes, its lookup files. It takes no lock, so no load waits.
void backUpWorkspace(const Workspace& workspace, const QString& folder, const Job& job = {});

} // namespace studio
