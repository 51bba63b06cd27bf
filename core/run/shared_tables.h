// Two imports that load one table without a scope each would undo each other's work.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// A sentence for each other import that would.
QStringList sharedTableWarnings(const Workspace& workspace, const Definition& definition);

// The other imports whose rows `wanted` is kept from less than `today` is: by a constant in the key, or by a scope.
// Without `today`, those that have such a constant and are not kept apart by it.
QStringList importsExposedBy(const Workspace& workspace, const Definition& wanted, const Definition* today);

// An import that makes some of a table's rows equal to its file: those in its scope, or else all.
struct TableKeeper {
    QString importName;
    QString scope; // as SQL, with the constants of its key
};

std::vector<TableKeeper> otherKeepersOf(const RunContext& context, Stager& stager, const FilePlan& file);

// Those whose definitions are valid, or were when they last loaded.
std::vector<Definition> otherImportsOfDatabase(const RunContext& context);
// There are many ways to spell a table's name.
bool isSameTable(Stager& stager, const QString& one, const QString& other);

} // namespace studio
