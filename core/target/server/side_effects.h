// Works out from SQL text which tables a transaction may have written besides its own.
#pragma once

#include "core/target/stager.h"

#include <QSet>

namespace studio {

// SQL that the server runs of its own accord. Cascades, views and partitions are put as the SQL that they amount to.
struct Reaction {
    // The catalogs' queries use these numbers.
    enum class On {
        Write = 0,
        Delete = 1,
        Call = 2,
        Update = 3,        // of `column`
        BeforeWrite = 4,   // where it can alter the row
        WriteByOthers = 5, // by any SQL but the load's own
    };

    On on;
    QString subject; // a table or a routine
    QString sql;     // empty if it cannot be read
    QString column;
};

// Each row has the members, of which the last may be left out.
std::vector<Reaction> reactionsOfRows(const QList<QStringList>& rows);

// Names are without their schema.
struct Activity {
    QSet<QString> writtenTables;
    QSet<QString> tablesDeletedFrom;
    QList<std::pair<QString, QStringList>> updatedTables; // each with its key, which an update leaves alone
    QSet<QString> usersSql;
    QSet<QString> loadedTables; // by any import, as identities
    qint64 ownWrites = 0;       // statements that succeeded
};

struct SideEffects {
    std::vector<SideEffect> found; // it errs towards too many
    bool isInDoubt = false;        // some SQL is hidden, or is put together at run time
};

SideEffects sideEffectsOf(const Activity& activity, const std::vector<Reaction>& reactions, SqlDialect dialect);

} // namespace studio
