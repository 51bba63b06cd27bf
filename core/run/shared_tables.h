// Two imports that load one table without a scope each would undo each other's work.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// A sentence for each other import that would.
QStringList sharedTableWarnings(const Workspace& workspace, const Definition& definition);

// An import that makes some of a table's rows equal to its file: those in its scope, or else all.
struct TableKeeper {
    QString importName;
    QString scope;
};

std::vector<TableKeeper> otherKeepersOf(const RunContext& context, Stager& stager, const FilePlan& file);

} // namespace studio
