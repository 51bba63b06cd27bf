// JSON and JSON Lines: their settings, and the choice of the array of records.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format jsonFormat();
Format jsonLinesFormat();

} // namespace studio
