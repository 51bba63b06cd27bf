#pragma once

#include "core/diff/row_finder.h"
#include "core/run/run_context.h"

namespace studio {

// Keeps a file's history table in step with its rows, in the load's transaction.
class Versions {
public:
    // Both tables are complete.
    Versions(const RunContext& context, const Load& load, size_t fileIndex, TargetTable& rows, TargetTable& versions,
             bool isNew);
    ~Versions() = default;
    Q_DISABLE_COPY_MOVE(Versions)

    // Before the writes: takes in what the table has without a version, as versions of load 0.
    void catchUp();
    // After them: closes and opens those of the keys that the load wrote.
    void record();
    // The other way round, for undo.
    void takeBack(Stager& stager);

private:
    void visitKeys(ChangeKind kind, const std::function<void(const Change&)>& visit) const;
    void lookUpVersion(const Change& asked, const StoredRow& row);
    void compare(const Change& asked, const StoredRow& current);
    void write(std::span<const Change> changes);
    void write(Write write, Values cells);
    void flush();

    const RunContext& m_context;
    const Load& m_load;
    size_t m_index;
    const FilePlan& m_plan;
    TableShape m_shape;
    TargetTable& m_rows;
    TargetTable& m_versions;
    bool m_isEmpty;
    std::string m_time;
    std::string m_timeBefore;
    qint64 m_author = 0; // the load that new versions name
    RowFinder m_rowFinder;
    RowFinder m_versionFinder;
    ChangeBatch m_writes;
    std::vector<Value> m_values;
    ByteWriter m_tracked;
    ByteWriter m_closed;
    ByteWriter m_opened;
};

} // namespace studio
