// Works out from SQL text which tables a transaction may have written besides its own, since servers do not say.
#pragma once

#include "core/target/stager.h"

#include <QSet>

namespace studio {

// SQL that the server runs of its own accord. Cascades and views are put as the SQL that they amount to.
struct Reaction {
    enum class On { Write, Delete, Call };

    On on;
    QString subject; // a table or a routine
    QString sql;
};

// Each row has the three members.
std::vector<Reaction> reactionsOfRows(const QList<QStringList>& rows);

// Names are without their schema.
struct Activity {
    QSet<QString> writtenTables;
    QSet<QString> tablesDeletedFrom;
    QSet<QString> usersSql;
};

// It errs towards too many. It cannot see a name that is put together at run time.
std::vector<SideEffect> sideEffectsOf(const Activity& activity, const std::vector<Reaction>& reactions,
                                      SqlDialect dialect);

} // namespace studio
