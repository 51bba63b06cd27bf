#include "core/read/xlsx/xlsx_part.h"

#include "core/base/text.h"

namespace studio {

[[gnu::flatten]] void XlsxPart::open(std::string_view name, XmlAttributes attributes) {
    const int depth = m_parser.depth();
    if (depth > m_hiddenFrom) {
        if (name == "c" && !m_alternatives.empty())
            m_alternatives.back().hidesCells = true;
    } else if (name == "AlternateContent") {
        notePrefixes(attributes);
        m_alternatives.push_back({depth});
    } else if (!m_alternatives.empty() && depth == m_alternatives.back().depth + 1) {
        notePrefixes(attributes);
        bool& isChosen = m_alternatives.back().isChosen;
        if (!isChosen && (name == "Fallback" || (name == "Choice" && knowsAll(attributes["Requires"]))))
            isChosen = true;
        else
            m_hiddenFrom = depth;
    } else if (name == "extLst") {
        m_hiddenFrom = depth;
    } else {
        if (depth == 1)
            notePrefixes(attributes);
        m_events.open(name, attributes);
    }
}

[[gnu::flatten]] void XlsxPart::close(std::string_view name) {
    const int depth = m_parser.depth() + 1;
    if (depth >= m_hiddenFrom) {
        if (depth == m_hiddenFrom)
            m_hiddenFrom = nothingHidden;
    } else if (m_alternatives.empty() || depth > m_alternatives.back().depth + 1) {
        m_events.close(name);
    } else if (depth == m_alternatives.back().depth) {
        if (m_alternatives.back().hidesCells && !m_alternatives.back().isChosen)
            fail(ErrorKind::Input, m_parser.path(),
                 Text::tr("The workbook has cells that only the program which wrote it can read. Save it as a plain "
                          ".xlsx or as CSV."));
        m_alternatives.pop_back();
    }
}

void XlsxPart::text(std::string_view piece) {
    if (m_hiddenFrom == nothingHidden)
        m_events.text(piece);
}

void XlsxPart::notePrefixes(XmlAttributes attributes) {
    constexpr size_t mostPrefixes = 100;
    for (const XmlAttribute& attribute : attributes.all) {
        const std::string_view uri = attribute.value;
        const bool isStandard =
            uri.starts_with("http://schemas.openxmlformats.org/") || uri.starts_with("http://purl.oclc.org/ooxml/");
        if (isStandard && m_knownPrefixes.size() < mostPrefixes && attribute.fullName.starts_with("xmlns:"))
            m_knownPrefixes.emplace(attribute.name);
    }
}

bool XlsxPart::knowsAll(std::string_view prefixes) const {
    const QStringList needed = toQString(prefixes).split(' ', Qt::SkipEmptyParts);
    return !needed.isEmpty() && std::ranges::all_of(needed, [this](const QString& prefix) {
        return m_knownPrefixes.contains(prefix.toStdString());
    });
}

} // namespace studio
