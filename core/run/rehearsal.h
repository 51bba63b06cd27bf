#pragma once

#include "core/base/job.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"

namespace studio {

// Tries an import against its database without a file: tables, privileges, lookups, references and SQL. It writes
// nothing.

struct Rehearsal {
    QStringList creates; // the statements that a load would run first
    QStringList cautions;
};

// Fails as a load would.
Rehearsal rehearseImport(const Workspace& workspace, const Definition& definition, const Job& job);

} // namespace studio
