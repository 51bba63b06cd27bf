// Finds what starts the comments of delimited text.
#pragma once

#include "core/read/csv/csv_detection.h"

namespace studio {

// The reading without the comments. Null if there are none, or if one of them may be a row or the header.
std::optional<CsvReading> detectComments(const QByteArray& text,
                                         const std::function<CsvReading(const std::string& comment)>& readingUnder);

} // namespace studio
