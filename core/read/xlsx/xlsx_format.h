// Excel workbooks: their settings, and the readers that they are made of.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format xlsxFormat();

} // namespace studio
