// A foreign key, in the same terms on every database.
#pragma once

#include <QStringList>

#include <vector>

namespace studio {

// Tables are named as TargetTable::identity() spells them.
struct ForeignKey {
    // What becomes of a row when its parent goes or changes.
    enum class Action { None, Cascade, Reset };

    QStringList columns;
    QString parent;
    QStringList parentColumns;
    QString table;
    QString sqlTable; // these two are as FROM takes them
    QString sqlParent;
    Action onDelete = Action::None;
    Action onUpdate = Action::None;
    bool isReadable = true; // whether this user sees every row of `table`
};

// One row for each column of each key, in order: something that tells the key from the one before, the members above,
// the actions as SQL spells them, and 1 if the table is readable.
std::vector<ForeignKey> foreignKeysOfRows(const QList<QStringList>& rows);

std::vector<ForeignKey> keysTo(const QString& parent, std::vector<ForeignKey> keys);

} // namespace studio
