// The XML spreadsheets of Excel 2003.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format xmlssFormat();

} // namespace studio
