// Delimited text: its settings, and the readers that it is made of.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format csvFormat();

} // namespace studio
