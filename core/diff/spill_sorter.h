// Sorts any number of entries by their key's bytes within a memory budget, spilling sorted runs to disk.
#pragma once

#include "core/diff/spill_pile.h"

#include <vector>

namespace studio {

// For one thread. Give each thread its own, and read them together with one SortedCursor.
class SpillSorter {
public:
    static constexpr size_t defaultBudget = size_t(40) << 20;

    explicit SpillSorter(QString spillFolder, size_t budget = defaultBudget);

    void add(std::string_view key, std::string_view payload);
    // Call once, after the last add().
    void finish() { sort(); }

private:
    friend class SortedCursor;

    // Most comparisons are settled by the key's first 16 bytes, without touching the entry.
    struct Slot {
        uint64_t high;
        uint64_t low;
        uint32_t offset;
        uint32_t size;
    };
    struct Run {
        qint64 start;
        qint64 end;
    };

    std::string_view entryAt(const Slot& slot) const { return m_entries.view().substr(slot.offset, slot.size); }
    void sort();
    void spill();

    QString m_spillFolder;
    size_t m_budget;
    ByteWriter m_entries;
    std::vector<Slot> m_slots;
    std::unique_ptr<QTemporaryFile> m_file;
    std::vector<Run> m_runs;
    SpillPile m_largePayloads; // a merge holds an entry of each run, so these stay on disk until their turn
};

class SortedCursor {
public:
    explicit SortedCursor(const std::vector<const SpillSorter*>& sorters);
    ~SortedCursor();
    Q_DISABLE_COPY_MOVE(SortedCursor)

    bool next();
    // Valid until the next call of next().
    std::string_view key() const;
    std::string_view payload() const { return m_payload; }

private:
    class RunCursor;

    std::vector<std::unique_ptr<RunCursor>> m_heap; // the smallest key first
    bool m_hasStarted = false;
    std::string_view m_payload;
    ByteWriter m_largePayload;
};

} // namespace studio
