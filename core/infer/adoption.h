// Maps a file onto a table that already exists, with the table's names, types, key and references.
#pragma once

#include "core/infer/matching.h"

namespace studio {

struct Adoption {
    QJsonObject file;
    QStringList notes; // what a person should know before taking it
};

// `file` is an entry of "files", and there is one match for each of the table's columns. A column keeps its other
// settings. Those without a match go, unless they are to be added to the table. The columns of `inherited`, a
// sub-plan's "file", stay in their places with their types, and are left empty if they have no match.
Adoption adoptTable(QJsonObject file, const QList<OfferedColumn>& offered, const TargetSample& target,
                    const QList<ColumnMatch>& matches, bool addsOthers, const QJsonObject& inherited = {});
// What a column needs to fill a foreign key from the parent's column `match`.
QJsonObject withReference(QJsonObject column, const ParentLink& link, const QString& match);
// The parent's column that this one is looked up in when it fills the foreign key. Empty if it is stored as it is.
QString matchedParentColumn(const OfferedColumn& offered, const ParentLink& link);

} // namespace studio
