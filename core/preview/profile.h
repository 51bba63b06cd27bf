// Exact facts about one column in the good rows of a complete preview.
#pragma once

#include "core/preview/preview.h"

namespace studio {

struct ColumnProfile {
    qint64 empty = 0;
    qint64 distinct = 0;
    QString smallest;
    QString largest;
    QString mostCommon;
    qint64 mostCommonCount = 0;
};

ColumnProfile profileColumn(const Preview& preview, size_t column, const Job& job);

} // namespace studio
