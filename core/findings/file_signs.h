// What only the reading of a file shows, and its staged changes do not.
#pragma once

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace studio {

// A cell such as 1.000, whose point was read as a decimal point but may group thousands.
struct TwoWayCell {
    qint64 rowNumber = 0;
    size_t column = 0;
};

struct FileSigns {
    std::optional<bool> hasLastLineEnd; // null unless the format has one record a line
    std::optional<QString> footerStart; // the first cell that "skipFooter" leaves out; null without a footer
    qint64 goodFooterLine = 0;          // its line, if that reads as a good row
    std::vector<TwoWayCell> twoWayCells;
    qint64 secondHeaderLine = 0; // where another table of the same width seems to start
    QStringList secondHeader;
};

} // namespace studio
