// One XML part of a package as a program sees it that knows no extensions (ECMA-376 part 3).
#pragma once

#include "core/read/xml/xml_parser.h"

#include <set>

namespace studio {

// Passes on one branch of each mc:AlternateContent, and nothing of an extLst.
class XlsxPart : private XmlEvents {
public:
    XlsxPart(std::shared_ptr<ByteSource> text, const QString& path, XmlEvents& events,
             size_t chunkSize = defaultChunkSize)
        : m_parser(std::move(text), path, *this, chunkSize), m_events(events) {}

    XmlParser& parser() { return m_parser; }
    const XmlParser& parser() const { return m_parser; }

private:
    struct Alternatives {
        int depth = 0;
        bool isChosen = false;
        bool hidesCells = false;
    };
    static constexpr int nothingHidden = std::numeric_limits<int>::max();

    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    void notePrefixes(XmlAttributes attributes);
    bool knowsAll(std::string_view prefixes) const;

    XmlParser m_parser;
    XmlEvents& m_events;
    std::vector<Alternatives> m_alternatives; // those that are open
    std::set<std::string, std::less<>> m_knownPrefixes;
    int m_hiddenFrom = nothingHidden; // the depth of the element that is being passed over
};

} // namespace studio
