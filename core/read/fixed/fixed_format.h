// Text whose fields stand at fixed places in each line.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format fixedFormat();

} // namespace studio
