// Every setting of a definition, a sub-plan and the workspace's lookups.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

const Settings& importSettings();
const Settings& fileSettings();
const Settings& columnSettings();
const Settings& guardSettings();
const Settings& subPlanSettings();
const Settings& sharedCodeSettings();

} // namespace studio
