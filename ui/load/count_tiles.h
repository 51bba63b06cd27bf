// A load's statistics, as a row of figures that lead to their rows.
#pragma once

#include "core/history/load.h"

#include <QWidget>

namespace studio {

enum class Count { Read, Added, Changed, Deleted, Unchanged, Filtered, Bad, Warned };

class CountTiles : public QWidget {
    Q_OBJECT

public:
    CountTiles();
    void setCounts(const LoadCounts& counts);

signals:
    void chosen(studio::Count count);

private:
    class Tile;
    std::vector<Tile*> m_tiles;
};

} // namespace studio
