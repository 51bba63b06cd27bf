// A table as it was after a load, and its net changes between two loads. Both are rebuilt from the staged files of
// every import that wrote it, into a temporary file that lasts as long as the result. They block.
#pragma once

#include "core/query/change_rows.h"

namespace studio {

struct PastTable {
    QString table;
    SharedRowSet rows; // in key order, with the columns that the load mapped
    qint64 count = 0;
    QStringList notes; // a sentence for each way in which it may differ from what the table held
};

struct NetChanges {
    qint64 earlierLoad = 0;
    qint64 laterLoad = 0;
    TableChanges changes; // in the columns that the later load mapped; no row has a line
    std::array<qint64, allChangeKinds.size()> counts{};
    QStringList notes;
};

// Both fail unless the loads are applied. The file is one of `load`'s, and the other load may be earlier or later.
PastTable tableAfterLoad(const Workspace& workspace, qint64 load, size_t fileIndex, const Job& job = {});
NetChanges netChanges(const Workspace& workspace, qint64 otherLoad, qint64 load, size_t fileIndex, const Job& job = {});

} // namespace studio
