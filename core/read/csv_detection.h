// Finds the delimiter and the header's line where the settings leave them open.
#pragma once

#include "core/read/csv_reader.h"
#include "core/read/source_file.h"

namespace studio {

// With wanted headers, the answer is whatever makes them appear. Else it is what gives the most even rows.
CsvDialect detectDialect(ByteSource& text, const CsvDialect& given, const OpenRequest& request);

} // namespace studio
