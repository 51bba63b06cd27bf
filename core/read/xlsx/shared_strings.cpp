#include "core/read/xlsx/shared_strings.h"

#include "core/read/limits.h"

namespace studio {

void RichText::open(std::string_view element) {
    m_isInGuide = m_isInGuide || element == "rPh";
    m_isInText = element == "t" && !m_isInGuide;
}

void RichText::close(std::string_view element) {
    m_isInGuide = m_isInGuide && element != "rPh";
    m_isInText = false;
}

void RichText::add(std::string_view piece) {
    if (m_isInText)
        m_text += piece;
}

std::string_view RichText::finish() {
    decodeHexEscapes(m_text);
    return m_text;
}

std::optional<std::string_view> SharedStrings::at(size_t index) {
    while (index >= m_strings.size() && advance()) {
    }
    return index < m_strings.size() ? std::optional(m_strings[index]) : std::nullopt;
}

void SharedStrings::finish() {
    while (advance()) {
    }
}

bool SharedStrings::advance() {
    if (m_part.parser().bytesParsed() + qint64(m_strings.size() * sizeof(std::string_view)) > maxWorkbookPartBytes)
        failAsWorkbookTooLarge(m_part.parser().place());
    return m_part.parser().advance();
}

void SharedStrings::open(std::string_view name, XmlAttributes) {
    if (name == "si")
        m_current.clear();
    m_current.open(name);
}

void SharedStrings::close(std::string_view name) {
    m_current.close(name);
    if (name == "si")
        m_strings.push_back(m_texts.copy(m_current.finish()));
}

void SharedStrings::text(std::string_view piece) {
    m_current.add(piece);
    if (m_current.size() > maxRecordBytes)
        failAsRecordTooLong(m_part.parser().place());
}

} // namespace studio
