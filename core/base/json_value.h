#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace studio {

// A JSON value in a cell. Equal values have one spelling: no spaces, keys in order, and numbers in plain digits.

// Its scalars keep every digit.
struct JsonValue {
    enum class Kind { Literal, Number, String, List, Object };

    Kind kind = Kind::Literal;
    std::string text; // of a string, without its quotes
    std::string key;  // of a member of an object
    std::vector<JsonValue> members;

    // Null unless it is JSON, at most 100 deep, with no key twice and with numbers in a real's range.
    static std::optional<JsonValue> parse(std::string_view json);

    std::string spelled() const;

    template <class Test>
    bool hasAny(const Test& test) const {
        bool has = test(*this);
        for (const JsonValue& member : members)
            has = has || member.hasAny(test);
        return has;
    }
};

// Text that is no JSON stays as it is.
std::string canonicalJson(std::string_view json);

} // namespace studio
