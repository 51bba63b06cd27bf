// The seats of a team that run schedules: which are alive, and what each is doing.
#pragma once

#include "core/store/team/roster.h"
#include "ui/common/row_table.h"

namespace studio {

class SeatTable : public RowTable {
    Q_OBJECT

public:
    SeatTable();
    void showRunners(const std::vector<TeamRunner>& runners);
};

} // namespace studio
