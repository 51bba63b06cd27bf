// What a workbook's number format says about a cell: whether its number is a date, a time or a padded code.
#pragma once

#include "core/base/decimal.h"
#include "core/read/record.h"

namespace studio {

struct CellStyle {
    bool showsDate = false;
    bool showsTime = false;
    size_t paddedDigits = 0; // 5 for 00000

    static CellStyle ofBuiltIn(int formatId);
    static CellStyle ofCode(const QString& formatCode);
};

// A number cell as a field, which points into the stored text or into `scratch`.
Field numberCell(std::string_view stored, CellStyle style, bool countsFrom1904, std::string& scratch);

} // namespace studio
