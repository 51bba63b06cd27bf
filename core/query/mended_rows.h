// The bad rows of a load that have reached the table since, by an edit, a mended export or a cure.
#pragma once

#include "core/history/history.h"

#include <QHash>

namespace studio {

struct MendedRows {
    QHash<qint64, qint64> loadByRow; // by the row's number in its file
    std::vector<qint64> problems;    // their numbers in problemRows(), rising
};

// Looks no further than the supplier's next file, whose lines are other rows.
MendedRows mendedRowsOf(const Workspace& workspace, const Load& load, size_t fileIndex, const Job& job);

} // namespace studio
