// OpenDocument spreadsheets, as LibreOffice saves them.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format odsFormat();

} // namespace studio
