// The bad rows of an import that nothing has made up for yet.
#pragma once

#include "core/history/history.h"

namespace studio {

struct OpenBadRows {
    qint64 count = 0;
    qint64 newCount = 0; // of those, the ones that first came with the supplier's latest file
    qint64 load = 0;     // the latest that has some
};

// A row stays open until a later applied load changes its key's row, mends it, or restates the whole table.
// The answer is kept in history until another load is the latest applied one, so asking often is cheap.
OpenBadRows openBadRows(const Workspace& workspace, History& history, const QString& importName, const Job& job);

} // namespace studio
