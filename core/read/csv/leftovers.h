// The signs that a row was split by the wrong dialect.
#pragma once

#include "core/read/record.h"

namespace studio {

// The share of its cells that look as if another dialect would take them apart.
double shareOfLeftovers(const RecordView& row);
// Among all that may separate its cells, the share that was left inside them. A comma counts where no text would have
// one.
double shareOfUnusedSeparators(const RecordView& row);
// Whether a quote opens after a separator inside one cell, and closes in another.
bool tearsQuotesApart(const RecordView& row);

} // namespace studio
