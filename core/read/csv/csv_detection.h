// Finds the dialect and the table's place where the settings leave them open.
#pragma once

#include "core/read/csv/csv_reader.h"
#include "core/read/detection/layout_detection.h"

namespace studio {

struct CsvReading {
    CsvDialect dialect;
    DetectedLayout table;
};

// With wanted headers, the answer is whatever makes them appear. Else it is what gives the most even rows.
CsvReading detectCsv(const FileContent& content, const CsvDialect& given, const OpenRequest& request);

} // namespace studio
