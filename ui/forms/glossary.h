#pragma once

#include "core/definition/descriptor.h"

namespace studio {

// What the window says of a setting whose name is a term of the trade, or whose description is for those who write
// JSON.

// Otherwise, its own description.
QString explanationOf(const Setting& setting);
QString subPlanExplanation();

} // namespace studio
