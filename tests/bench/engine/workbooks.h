// Writes rows in the workbook formats that the product only reads.
#pragma once

#include "core/base/sql_session.h"

namespace studio::bench {

// By the path's suffix: xls, ods, xmlss or html. False for any other.
bool writeAsWorkbook(RowCursor& rows, const QString& path);

} // namespace studio::bench
