#pragma once

#include "core/base/value.h"
#include "core/definition/definition.h"

#include <unordered_set>

namespace studio {

// The part of a table that a file restates. A row's *place* is the encoded values that say whether it lies in it.

class Coverage {
public:
    explicit Coverage(const RestatedPart& part) : m_columns(part.columns), m_isRange(part.isRange) {}

    // Empty if one of the values is. The view lasts until the next call.
    std::string_view placeOf(Values row);
    std::string_view placeOf(std::string_view encodedRow);

    // An empty place is never covered.
    void add(std::string_view place);
    void add(const Coverage& other);
    bool contains(std::string_view place) const;

    // The lowest and highest value of a range that covers anything, and is not of decimals.
    std::vector<Value> ends(Arena& arena) const;

    std::string encoded() const;
    void addEncoded(std::string_view bytes);

private:
    std::vector<int> m_columns;
    bool m_isRange;
    std::string m_lowest;
    std::string m_highest;
    std::unordered_set<std::string_view> m_places;
    std::string_view m_latest;
    std::unique_ptr<Arena> m_texts = std::make_unique<Arena>();
    std::vector<Value> m_row;
    ByteWriter m_place;
};

} // namespace studio
