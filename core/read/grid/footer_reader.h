// Leaves out the last rows of a grid. Empty rows count, except those after the last row with text.
#pragma once

#include "core/read/reader.h"

namespace studio {

// The rows themselves if the count is 0.
std::unique_ptr<Reader> withoutFooter(std::unique_ptr<Reader> rows, int count);
// The rows that a reader inside this one has left out, once all are read. They last as long as the reader.
std::vector<RecordView> footerOf(const Reader& reader);

} // namespace studio
