// The tables of a web page, which many programs export under the name .xls.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format htmlFormat();

} // namespace studio
