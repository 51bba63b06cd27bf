// Bad or warn rows as a file that can be mended and loaded: each source row's fields, then _line and _reason.
#pragma once

#include "core/base/sql_session.h"
#include "core/history/problems.h"
#include "core/query/row_query.h"

namespace studio {

using ProblemPages = std::function<std::vector<Problem>(RowPage)>;

// The problems of one row must follow each other. Without any, it has the headers of the file with that index.
std::unique_ptr<RowCursor> exportOfProblems(const Load& load, int fileIndex, qint64 count, ProblemPages pages);
// Of those among them that belong to this file.
std::unique_ptr<RowCursor> exportOfProblems(const Load& load, int fileIndex, std::vector<Problem> problems);

} // namespace studio
