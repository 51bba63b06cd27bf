// A file can grow after a load has read it. Whichever of its versions are loaded, and in whatever order, no row is
// appended twice.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// Finds the earlier versions of a picked-up file. In mode append, it also finds the lines that the table has from any
// version, or doubts the file where they cannot be told.
void followGrowth(const RunContext& context, const FilePlan& plan, LoadSource& source);

} // namespace studio
