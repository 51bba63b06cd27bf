// Shows each row's key at the left edge of a table, once the key's own column is scrolled out of view.
#pragma once

#include <QList>
#include <QObject>

namespace studio {

class RowTable;
class ElidedLabel;

class PinnedKey : public QObject {
public:
    explicit PinnedKey(RowTable& table);

    // The table's columns that hold the key. With none, nothing is pinned.
    void setColumns(const QList<int>& columns);

private:
    void place();

    RowTable& m_table;
    ElidedLabel* m_title;
    QList<int> m_columns;
};

} // namespace studio
