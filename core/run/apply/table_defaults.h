#pragma once

#include "core/target/stager.h"
#include <map>

namespace studio {

// Inserts rows without those of their empty columns that are to get the table's default.
class DefaultingInserts {
public:
    DefaultingInserts(Stager& stager, const FilePlan& file);

    // As TargetTable::write.
    std::vector<Refusal> insert(Values cells);

private:
    Stager& m_stager;
    const FilePlan& m_file;
    TableShape m_shape;
    std::map<std::vector<int>, std::unique_ptr<TargetTable>> m_tables; // by the columns that are written
};

// The columns that an insert of this row writes.
std::vector<int> columnsGiven(const FilePlan& file, Values row);

} // namespace studio
