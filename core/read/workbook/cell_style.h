// What a workbook's number format says about a cell: whether its number is a date, a time, a percentage or a code.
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
        std::string picture; // of a code, such as 00000-0000; empty unless it pads
    };

    bool showsDate = false;
    bool showsTime = false;
    bool showsPercent = false;
    std::vector<Section> sections; // the first that fits counts; empty unless one of them pads

    static CellStyle ofBuiltIn(int formatId);
    static CellStyle ofCode(const QString& formatCode);

    std::string_view pictureOf(double number) const;
};

} // namespace studio
