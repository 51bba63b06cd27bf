// Every format, manipulator and processor, as it describes itself.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

Descriptors extensions();

} // namespace studio
