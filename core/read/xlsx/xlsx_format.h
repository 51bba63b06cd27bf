// Excel workbooks, in the transitional and the strict form of Office Open XML.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format xlsxFormat();

} // namespace studio
