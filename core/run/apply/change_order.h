// Reads staged changes in an order that a table's constraints on its own rows accept at the first try.
#pragma once

#include "core/diff/change_batch.h"
#include "core/target/stager.h"

namespace studio {

// What makes one row of a table wait for another.
struct RowTies {
    std::vector<ForeignKey> ownReferences; // those whose parent is the table itself
    QList<QStringList> uniqueKeys;         // besides the import's key
};

// A parent is added before its children and deleted after them, and a unique value is given up before it is taken.
// Changes that do not wait for each other keep their order.
void readInWritingOrder(StagedReader& staged, ChangeKind kind, const RowTies& ties, const QString& spillFolder,
                        const Job& job, const ChangeBatch::Work& visit);

} // namespace studio
