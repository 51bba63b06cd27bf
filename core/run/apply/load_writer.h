#pragma once

#include "core/run/apply/resolution.h"
#include "core/run/apply/versions.h"
#include "core/run/file_tables.h"

namespace studio {

// Writes a load's files inside its transaction, and brings the load in line with what the tables took.
class LoadWriter {
public:
    // Opens the tables. It is given the load's outcome, which it revises.
    LoadWriter(const RunContext& context, Stager& stager, Load& load);

    // The first table that is not the one the load was staged against.
    QString outdatedTable() const;

    // Returns how many changes were left when it was clear that the load will be held.
    qint64 write(bool hasWaited, bool deletes);

private:
    struct Written {
        bool mustBeRepeated = false; // without the rows that proved to be bad
        qint64 untried = 0;
    };

    void completeTables();
    void noteIds(qint64 LoadFile::* id);
    void resolveReferences(size_t index, bool hasWaited);
    void equip(size_t index);
    Written writeOnce();
    Written writeUntilSettled();

    const RunContext& m_context;
    Stager& m_stager;
    Load& m_load;
    std::vector<TableWork> m_tables;
    std::vector<std::unique_ptr<TargetTable>> m_versionTables;
    std::vector<std::unique_ptr<Resolution>> m_resolutions;
    std::vector<bool> m_existed;
};

} // namespace studio
