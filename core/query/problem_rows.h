// A load's bad or warn rows, one for each failed check.
#pragma once

#include "core/history/problems.h"
#include "core/query/row_set.h"

namespace studio {

// The headers of each file follow the first three.
enum ProblemColumn : int { ProblemLine, ProblemSince, ProblemReason, FirstProblemField };

// A row's origin is a Problem. -1 is every file. The key's fields are those of the first file that is shown.
SharedRowSet problemRows(const Workspace& workspace, const Load& load, ProblemKind kind, int fileIndex = -1,
                         const QList<int>& keyFields = {});

} // namespace studio
