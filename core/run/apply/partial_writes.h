#pragma once

#include "core/diff/staged_file.h"
#include "core/target/stager.h"

#include <map>

namespace studio {

// Writes rows without the columns that are left to the table: a new row gets its defaults there, and an old one keeps
// its values to the byte.
class PartialWrites {
public:
    static bool areNeededFor(const FilePlan& file);

    // Undo restores a row as it was, and so takes no defaults.
    PartialWrites(Stager& stager, const FilePlan& file, bool takesDefaults);

    bool takes(Write write) const { return write == Write::Update || (write == Write::Insert && m_takesDefaults); }
    // As TargetTable::write, with the change of each row.
    std::vector<Refusal> write(Write write, Values cells, const std::function<Change(size_t row)>& changeOf);

private:
    std::vector<int> columnsToUpdate(Values after, std::string_view before) const;
    TargetTable& tableFor(Write write, const std::vector<int>& columns);

    Stager& m_stager;
    const FilePlan& m_file;
    bool m_takesDefaults;
    TableShape m_shape;
    QList<Owner> m_owners;
    std::map<std::pair<Write, std::vector<int>>, std::unique_ptr<TargetTable>> m_tables;
};

// The columns that an insert of this row writes.
std::vector<int> columnsGiven(const FilePlan& file, Values row);

} // namespace studio
