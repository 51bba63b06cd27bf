// Works out a row's past from each time that it was seen: before and after a load wrote it, and in the table now.
// The sightings are sorted on disk, so memory does not grow with the table.
#pragma once

#include "core/diff/spill_sorter.h"
#include "core/past/table_loads.h"
#include "core/target/stager.h"

namespace studio {

// Moments count through a table's loads: the one at index i sees rows at 2i, and leaves them at 2i + 1.
constexpr size_t momentAfter(size_t loadCount) {
    return (2 * loadCount) - 1;
}

class Sightings {
public:
    // Rows are encoded, and empty where there was none.
    using Visit = std::function<void(std::string_view key, std::string_view earlier, std::string_view later)>;

    struct Doubts {
        qint64 edited = 0;       // rows that were not found as a load had left them
        qint64 neverWritten = 0; // rows that only the table knows
        bool hasRepeatedKeys = false;
    };

    // Without a key in the shape, rows are told apart by all their values.
    Sightings(TableShape shape, const QString& spillFolder, Job job);

    void addLoad(const Workspace& workspace, const TableLoad& load, size_t index);
    // The table has the columns of the shape.
    void addTable(TargetTable& table);

    // Each may be called once, after the adding. The first gives its rows as `later`.
    // If the sightings go back to the table's creation, a row that no load wrote is an edit from outside.
    Doubts visitRowsAt(size_t moment, bool isFromCreation, const Visit& visit);
    Doubts visitDifferences(size_t earlier, size_t later, const Visit& visit);

private:
    using Row = std::vector<Value>;
    struct Seen {
        size_t moment;
        std::string row;
    };

    void add(size_t moment, Values keyRow, Values row);
    Row inShape(Values row, const std::vector<int>& places) const;
    void visitKeys(const std::function<void(std::string_view key, const std::vector<Seen>&)>& visit);
    void visitCounts(const std::function<bool(size_t moment)>& counts,
                     const std::function<void(std::string_view key, std::string_view row, qint64 count)>& visit);
    std::string rowAt(std::span<const Seen> seen, size_t moment) const;
    static bool wasEdited(std::span<const Seen> seen);

    TableShape m_shape;
    Job m_job;
    SpillSorter m_sorter;
    ByteWriter m_key;
    ByteWriter m_row;
};

} // namespace studio
