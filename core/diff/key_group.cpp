#include "core/diff/key_group.h"

namespace studio {

void KeyGroup::add(std::string_view encodedRow) {
    constexpr size_t budget = size_t(16) << 20;
    m_size += encodedRow.size();
    if (m_rows.empty() || m_size <= budget)
        return m_rows.push_back(EvaluatedRow::decode(m_bytes.copy(encodedRow)));
    // Values are compared with each other, so either all are hashes or none is.
    while (m_places.size() < m_rows.size()) {
        EvaluatedRow& earlier = m_rows[m_places.size()];
        m_buffer.clear();
        earlier.encode(m_buffer);
        spill(earlier, m_buffer.view());
    }
    EvaluatedRow& row = m_rows.emplace_back(EvaluatedRow::decode(encodedRow));
    row.key = m_rows.front().key;
    row.findings = m_bytes.copy(row.findings);
    spill(row, encodedRow);
}

void KeyGroup::spill(EvaluatedRow& row, std::string_view encodedRow) {
    m_places.push_back(m_spilled.add(encodedRow));
    row.values = m_bytes.copy(hashOf(row.values).toHex().toStdString());
    row.source = {};
    row.labels = {};
}

void KeyGroup::clear() {
    m_rows.clear();
    m_bytes.clear();
    m_size = 0;
    m_spilled.clear();
    m_places.clear();
}

EvaluatedRow KeyGroup::whole(const EvaluatedRow& row) {
    EvaluatedRow full = row;
    if (!m_places.empty()) {
        const auto stored = EvaluatedRow::decode(m_spilled.at(m_places[size_t(&row - m_rows.data())], m_buffer));
        full.values = stored.values;
        full.source = stored.source;
        full.labels = stored.labels;
    }
    return full;
}

} // namespace studio
