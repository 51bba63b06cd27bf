// What a workbook's number format says about a cell: whether its number is a date, a time or a padded code.
#pragma once

#include <QString>

#include <limits>
#include <vector>

namespace studio {

struct CellStyle {
    // The part of a format, between semicolons, that shows the whole numbers of a range.
    struct Section {
        double least = 0;
        double most = std::numeric_limits<double>::max();
        size_t paddedDigits = 0; // 5 for 00000
    };

    bool showsDate = false;
    bool showsTime = false;
    std::vector<Section> sections; // the first that fits counts; empty unless one of them pads

    static CellStyle ofBuiltIn(int formatId);
    static CellStyle ofCode(const QString& formatCode);

    size_t paddedDigitsOf(double number) const;
};

} // namespace studio
