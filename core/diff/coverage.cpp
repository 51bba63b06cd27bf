#include "core/diff/coverage.h"

namespace studio {

namespace {

// So that the bytes of decimals sort as their numbers do.
void putInOrder(std::string_view digits, ByteWriter& out) {
    const bool isNegative = digits.starts_with('-');
    const uint64_t flip = isNegative ? ~uint64_t(0) : 0;
    digits.remove_prefix(isNegative ? 1 : 0);
    out.putByte(uint8_t(Value::Kind::Decimal));
    out.putByte(isNegative ? 0 : 1);
    out.putFixed(std::min(digits.find('.'), digits.size()) ^ flip);
    for (const char digit : digits)
        out.putByte(uint8_t(uint8_t(digit) ^ flip));
    out.putByte(uint8_t(flip));
}

// SQLite has times as text, which another program may have spelled 2026-03-04T13:05:00.000Z.
std::string_view asWeSpellTimes(std::string_view text, std::string& scratch) {
    constexpr size_t dateSize = 10;
    if (text.size() < 19 || text[4] != '-' || text[7] != '-' || text[13] != ':' || text[16] != ':')
        return text;
    scratch = text.substr(0, text.size() - (text.ends_with('Z') ? 1 : 0));
    scratch[dateSize] = ' ';
    if (scratch.size() > 19 && scratch[19] == '.')
        scratch.erase(scratch.find_last_not_of('0') + 1);
    return std::string_view(scratch).substr(0, scratch.size() - (scratch.ends_with('.') ? 1 : 0));
}

} // namespace

std::string_view Coverage::placeOf(Values row) {
    m_place.clear();
    for (const int column : m_columns) {
        const Value& value = row[size_t(column)];
        if (value.isNull() || (value.kind == Value::Kind::Text && value.text.empty()))
            return {};
        if (m_isRange && value.kind == Value::Kind::Decimal)
            putInOrder(value.text, m_place);
        else if (std::string scratch; m_isRange && value.kind == Value::Kind::Text)
            encodeKeyPart(Value::ofText(asWeSpellTimes(value.text, scratch)), m_place);
        else
            encodeKeyPart(value, m_place);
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
