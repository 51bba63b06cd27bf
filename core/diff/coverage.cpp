#include "core/diff/coverage.h"

namespace studio {

std::string_view Coverage::placeOf(Values row) {
    m_place.clear();
    for (const int column : m_columns) {
        const Value& value = row[size_t(column)];
        if (value.isNull() || (value.kind == Value::Kind::Text && value.text.empty()))
            return {};
        // The digits of decimals do not sort as their numbers do.
        encodeKeyPart(m_isRange && value.kind == Value::Kind::Decimal ? Value::ofReal(value.toReal()) : value, m_place);
    }
    return m_place.view();
}

std::string_view Coverage::placeOf(std::string_view encodedRow) {
    m_row.clear();
    decodeRow(encodedRow, m_row);
    return placeOf(m_row);
}

void Coverage::add(std::string_view place) {
    if (place.empty() || place == m_latest)
        return;
    if (!m_isRange) {
        const auto known = m_places.find(place);
        m_latest = *(known != m_places.end() ? known : m_places.insert(m_texts->copy(place)).first);
        return;
    }
    if (m_lowest.empty() || place < m_lowest)
        m_lowest = place;
    if (place > m_highest)
        m_highest = place;
}

void Coverage::add(const Coverage& other) {
    addEncoded(other.encoded());
}

bool Coverage::contains(std::string_view place) const {
    return !place.empty() && (m_isRange ? place >= m_lowest && place <= m_highest : m_places.contains(place));
}

std::vector<Value> Coverage::ends(Arena& arena) const {
    std::vector<Value> values;
    decodeKey(m_lowest, values, arena);
    decodeKey(m_highest, values, arena);
    return values;
}

std::string Coverage::encoded() const {
    ByteWriter bytes;
    bytes.putString(m_lowest);
    bytes.putString(m_highest);
    for (const std::string_view place : m_places)
        bytes.putString(place);
    return std::string(bytes.view());
}

void Coverage::addEncoded(std::string_view bytes) {
    for (ByteReader in(bytes); !in.atEnd();)
        add(in.string());
}

} // namespace studio
