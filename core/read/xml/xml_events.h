// What a reader of XML is told, in UTF-8 and without namespace prefixes.
#pragma once

#include <span>
#include <string_view>

namespace studio {

inline std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct XmlAttribute {
    std::string_view fullName;
    std::string_view name;
    std::string_view value;
};

struct XmlAttributes {
    // Empty if there is none.
    std::string_view operator[](std::string_view name) const {
        for (const XmlAttribute& attribute : all) {
            if (attribute.name == name && !attribute.fullName.starts_with("xmlns:"))
                return attribute.value;
        }
        return {};
    }

    std::span<const XmlAttribute> all;
};

class XmlEvents {
public:
    virtual ~XmlEvents() = default;
    virtual void open(std::string_view name, XmlAttributes attributes) = 0;
    virtual void close(std::string_view /*name*/) {}
    // One run of text may come in pieces.
    virtual void text(std::string_view /*piece*/) {}
};

} // namespace studio
