// What an import needs of the seat that runs it.
//
// Each use of a program, a secret or a path asks the seat itself. These lists are for saying it all before a run
// starts.
#pragma once

#include "core/definition/definition.h"
#include "core/definition/workspace.h"

namespace studio {

// With files that are given, and to take them from its source.
Permissions permissionsToLoad(const Workspace& workspace, const Definition& definition);
Permissions permissionsToPickUp(const Workspace& workspace, const Definition& definition);
// Both together.
Permissions permissionsOf(const Workspace& workspace, const Definition& definition);
// None if they cannot be read.
Permissions permissionsOfNotices(const Workspace& workspace);
// Of all imports that can be read, and of all else that the workspace names.
Permissions permissionsOfWorkspace(const Workspace& workspace);

// Whether this seat is among those that can see the import's folder.
bool seesSourceOf(const Workspace& workspace, const Operation& operation);

// Fails with the reason why this seat cannot run it.
void requireSeatFor(const Workspace& workspace, const Definition& definition, bool picksUp);

} // namespace studio
