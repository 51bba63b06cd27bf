// A load's rows as a table, for a file or a terminal.
#pragma once

#include "core/base/sql_session.h"
#include "core/diff/staged_file.h"
#include "core/history/problems.h"

namespace studio {

// One row for each source row: its fields, then _line and _reason. Such a file can be mended and loaded.
std::unique_ptr<RowCursor> problemRows(const Workspace& workspace, const ProblemQuery& query);
// The same, for those of the given problems that belong to one file.
std::unique_ptr<RowCursor> problemRows(const Load& load, int fileIndex, std::vector<Problem> problems);
// The mapped columns and _line; for changed rows, also each column's old value as NAME_before. -1 is every file.
std::unique_ptr<RowCursor> changeRows(const Workspace& workspace, const Load& load, ChangeKind kind,
                                      int fileIndex = -1);

} // namespace studio
