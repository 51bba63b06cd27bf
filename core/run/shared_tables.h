// Two imports that load one table without a scope each would undo each other's work.
#pragma once

#include "core/definition/definition.h"
#include "core/definition/workspace.h"

namespace studio {

// A sentence for each other import that would.
QStringList sharedTableWarnings(const Workspace& workspace, const Definition& definition);

} // namespace studio
