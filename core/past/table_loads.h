// The applied loads that wrote one table, whichever import they belong to, in the order in which they were applied.
#pragma once

#include "core/history/history.h"
#include "core/target/table_shape.h"

namespace studio {

// What one load did to the table.
struct TableLoad {
    Load load;
    size_t fileIndex = 0;
    FilePlan plan; // as it ran
    TableShape shape;
    bool followsAGap = false; // since the one before, the product wrote something that history does not have

    const LoadFile& file() const { return load.files[fileIndex]; }
    // Ignores letter case. -1 if there is none.
    int columnIndex(const QString& name) const;
    bool findsRowsAs(const TableLoad& other) const;
};

class TableLoads {
public:
    // Of the table that this file of the load wrote. Fails unless the load is applied.
    TableLoads(History& history, const Load& load, size_t fileIndex);

    const std::vector<TableLoad>& all() const { return m_applied; }
    // How many had been applied once this load was. Fails unless it is one of them.
    size_t countUntil(const Load& load) const;
    // Those that were applied after so many, and undone.
    QStringList undoneAfter(size_t count, size_t end) const;
    // Whether the token that the table has now is the one that the last of these loads left.
    bool explainsToken(const std::function<QString(const LoadFile&)>& tokenNow) const;
    // Whether a load of the table is being applied or undone.
    bool isUnsettled() const { return m_isUnsettled; }

private:
    std::vector<TableLoad> m_applied;
    std::vector<std::pair<size_t, qint64>> m_undone; // after how many applied ones, and its number
    QMap<QString, std::optional<LoadFile>> m_latest; // by constants; null after an undo, whose token nobody keeps
    bool m_isUnsettled = false;
};

} // namespace studio
