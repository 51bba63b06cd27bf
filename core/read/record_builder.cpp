#include "core/read/record_builder.h"

#include <charconv>

namespace studio {

std::string_view RecordBuilder::text(size_t column) const {
    return m_cells[column].text;
}

void RecordBuilder::set(size_t column, std::string_view text, FieldKind kind) {
    if (column >= m_cells.size())
        m_cells.resize(column + 1);
    Slot& cell = m_cells[column];
    cell.text = text;
    cell.kind = kind;
    cell.isSet = true;
    m_width = std::max(m_width, column + 1);
    m_bytes += text.size();
}

void RecordBuilder::extend(size_t column, size_t droppedBytes, std::string_view text) {
    std::string& kept = m_cells[column].text;
    kept.replace(kept.size() - droppedBytes, droppedBytes, text);
    m_bytes += text.size();
}

void RecordBuilder::finish(Batch& batch, qint64 line, Fault fault, bool isHidden) {
    // Each field is its length in digits, a letter for its kind, and its text. That stays valid UTF-8.
    constexpr size_t longestLength = 10;
    char* const raw = batch.arena.allocate(1 + m_bytes + m_width * (longestLength + 1));
    char* end = raw;
    *end++ = char((isHidden ? 'A' : 'a') + int(fault));
    const size_t firstField = batch.fields.size();
    for (const Slot& cell : std::span(m_cells).first(m_width)) {
        end = std::to_chars(end, end + longestLength, cell.text.size()).ptr;
        *end++ = char('a' + int(cell.kind));
        batch.fields.emplace_back(std::string_view(end, cell.text.size()), cell.kind);
        end += cell.text.copy(end, cell.text.size());
    }
    batch.entries.push_back({firstField, m_width, {raw, size_t(end - raw)}, line, fault, isHidden});
    clear();
}

void RecordBuilder::clear() {
    // Or each column would keep the memory of the longest text that it ever had.
    constexpr size_t mostKeptBytes = size_t(32) << 10;
    for (Slot& cell : std::span(m_cells).first(m_width)) {
        cell.text.clear();
        if (cell.text.capacity() > mostKeptBytes)
            cell.text.shrink_to_fit();
        cell.kind = FieldKind::Text;
        cell.isSet = false;
    }
    m_width = m_bytes = 0;
}

} // namespace studio
