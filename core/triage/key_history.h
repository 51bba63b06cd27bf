// Every load that touched, rejected or warned of one key.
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
};

enum KeyEventColumn : int { EventLoad, EventStatus, EventStart, EventFile, EventLine, EventKind, EventDetail };

// Newest first; a row's origin is a KeyEvent. The parts of a longer key are separated by commas.
SharedRowSet keyHistory(const Workspace& workspace, const QString& importName, const QString& key, const Job& job);

} // namespace studio
