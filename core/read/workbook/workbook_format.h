// What the formats of workbooks share: their settings, the choice of a sheet, and finding the table on it.
#pragma once

#include "core/read/source_file.h"

namespace studio {

// Completes a format that has its descriptor's names, its suffixes, `recognises` and `openWorkbook`.
Format asWorkbookFormat(Format format);

} // namespace studio
