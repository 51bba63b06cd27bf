// Measures a load, and finds the measures of the recent ones.
#pragma once

#include "core/findings/inquiry.h"

namespace studio {

Measures measure(const MeasuredFile& file);

// Those of the applied loads before this one, oldest first. A load that has none is measured now, and keeps them.
std::vector<Measures> recentMeasures(const Workspace& workspace, History& history, const Load& load, size_t fileIndex,
                                     const Job& job);

} // namespace studio
