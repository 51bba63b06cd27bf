// The binary workbooks of Excel 5 to 2003.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format xlsFormat();

} // namespace studio
