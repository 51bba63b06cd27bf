// The evaluated rows that share one key, within a memory budget.
#pragma once

#include "core/diff/evaluated_row.h"

namespace studio {

class KeyGroup {
public:
    explicit KeyGroup(const QString& spillFolder) : m_spilled(spillFolder, 0) {}

    void add(std::string_view encodedRow);
    void clear();
    // In the file's order. Past the budget, a row has a hash in place of its values, and lacks its source.
    std::span<EvaluatedRow> rows() { return m_rows; }
    // One of rows() with its values and its source. They last until the next call.
    EvaluatedRow whole(const EvaluatedRow& row);

private:
    void spill(EvaluatedRow& row, std::string_view encodedRow);

    std::vector<EvaluatedRow> m_rows;
    Arena m_bytes;
    size_t m_size = 0;
    SpillPile m_spilled;
    std::vector<SpillPile::Place> m_places; // for every row, or for none
    ByteWriter m_buffer;
};

} // namespace studio
