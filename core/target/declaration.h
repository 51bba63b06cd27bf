// Edits of CREATE statements.
#pragma once

#include "core/base/sql_text.h"

#include <QStringList>

namespace studio {

// A statement as the catalog gives it, split at its first list in parentheses: a table's columns and constraints, or an
// index's columns. Comments aside, all that is not edited stays as it was written.
struct Declaration {
    static Declaration of(const QString& sql, SqlDialect dialect);

    QString text() const { return head + '(' + parts.join(", ") + ')' + tail; }
    // The part that declares this column. Fails if there is none.
    QString& column(const QString& name);
    // Whether each name starts one of the parts, as in an index.
    bool lists(const QStringList& names) const;

    SqlDialect dialect;
    QString head;
    QStringList parts;
    QString tail;
};

// Whether a part of a table declares a primary key or a unique constraint with all these columns.
bool isUniqueOver(const QString& part, const QStringList& names, SqlDialect dialect);
bool isTableConstraint(const QString& part, SqlDialect dialect);
// With one more name in its first list.
QString withListed(const QString& sql, const QString& name, SqlDialect dialect);
// A column's declaration with another type, and the same constraints and default.
QString withDeclaredType(const QString& column, const QString& type, SqlDialect dialect);

} // namespace studio
