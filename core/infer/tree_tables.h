// Proposes one entry of "files" for each table that a person picked in the tree of a JSON or XML file.
#pragma once

#include "core/base/job.h"
#include "core/read/tree/outline.h"

#include <QJsonArray>
#include <QJsonObject>

namespace studio {

struct PickedTable {
    QList<int> place; // in the outline: the index of each child on the way from its root
    QString table;
};

struct TreeRequest {
    QString path;
    QJsonObject entry; // its format and pre-processors hold for all the new ones
    OutlineNode root;
    QList<PickedTable> tables; // parents first
    bool isWholeFeed = true;   // or only some parents, each with all its children
};

struct TreeProposal {
    QJsonArray entries; // one for each table
    QStringList notes;
};

// Fails, saying why, if a child cannot be tied to its parent.
TreeProposal proposeTreeTables(const TreeRequest& request, const Job& job);

} // namespace studio
