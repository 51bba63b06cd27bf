// Every load that touched, rejected or warned of one key, and what other imports did to that row of the table.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load.h"
#include "core/query/row_set.h"

namespace studio {

struct KeyEvent {
    enum class Kind { Added, Changed, Deleted, Bad, Warned };

    Load load;
    size_t fileIndex = 0;
    qint64 line = 0; // 0 if the file lacked the key
    Kind kind = Kind::Added;
    QString detail; // the values, or the reason
    QString key;    // as that load has it
};

enum KeyEventColumn : int {
    EventKey,
    EventImport,
    EventLoad,
    EventStatus,
    EventStart,
    EventFile,
    EventLine,
    EventKind,
    EventDetail
};

// Newest first; a row's origin is a KeyEvent. The parts of a longer key are separated by commas.
// If no load has that key, it takes those spelled like it, such as 001007 for 1007, or else the first 50 rows with the
// text in a value.
SharedRowSet keyHistory(const Workspace& workspace, const QString& importName, const QString& key, const Job& job);

} // namespace studio
