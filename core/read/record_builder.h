// Puts a record together from fields that come in any order, for formats whose own bytes do not determine them.
#pragma once

#include "core/read/record.h"

namespace studio {

class RecordBuilder {
public:
    bool has(size_t column) const { return column < m_cells.size() && m_cells[column].isSet; }
    // Valid until the next change.
    std::string_view text(size_t column) const;
    FieldKind kind(size_t column) const { return m_cells[column].kind; }
    void set(size_t column, std::string_view text, FieldKind kind = FieldKind::Text);
    // Extends a field that is set. The texts of all its extensions together are copied only a few times.
    void extend(size_t column, size_t droppedBytes, std::string_view text);

    size_t bytes() const { return m_bytes; }
    // Adds the record to the batch, with raw bytes that only equal fields give, and starts the next.
    void finish(Batch& batch, qint64 line, Fault fault = Fault::None, bool isHidden = false);
    void clear();

private:
    struct Slot {
        std::string text; // keeps its memory from record to record
        FieldKind kind = FieldKind::Text;
        bool isSet = false;
    };
    std::vector<Slot> m_cells;
    size_t m_width = 0;
    size_t m_bytes = 0;
};

} // namespace studio
