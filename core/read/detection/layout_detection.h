// Finds a table among the rows of a grid: where its header is, whether it has one, and where it ends.
#pragma once

#include "core/read/detection/grid_sample.h"
#include "core/read/grid/header_reader.h"
#include "core/read/source_file.h"

namespace studio {

struct DetectedLayout {
    TableLayout layout;
    size_t firstRow = 0; // among the sample's rows
    qsizetype headersFound = 0;
    QStringList notes;
};

// The settings win. Wanted headers decide where the header is. Only without a definition is more than that detected.
DetectedLayout detectLayout(const GridSample& sample, const OpenRequest& request);
// Reads on through a short file to find the notes, or a second table, below the first.
void detectFooter(GridSample& sample, Reader& rest, const OpenRequest& request, DetectedLayout& detected);

} // namespace studio
