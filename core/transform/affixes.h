#pragma once

#include "core/definition/definition.h"

#include <string>

namespace studio {

// Takes a column's symbols and units off a value. A number keeps its sign, wherever that stood among them.
class Affixes {
public:
    explicit Affixes(const Column& column);

    bool isEmpty() const { return m_strip.empty() && m_negative.empty(); }
    bool stripsPercent() const { return std::ranges::count(m_strip, "%") > 0; }
    // The view lasts until the next call.
    std::string_view stripped(std::string_view text) const;

private:
    bool takeSign(std::string_view& text) const;

    bool m_isNumber;
    std::vector<std::string> m_strip;    // the longest first, since "kg" must be tried before "g"
    std::vector<std::string> m_negative; // likewise, in lower case
    mutable std::string m_signed;
};

} // namespace studio
