// Splits ordinary XML into tokens, several times faster than Expat. It judges nothing: at the first thing that is not
// ordinary, such as a DOCTYPE or a mistake, it stops, and Expat goes on from there.
#pragma once

#include "core/read/byte_source.h"
#include "core/read/xml/xml_events.h"

#include <deque>
#include <vector>

namespace studio {

class PlainXml {
public:
    enum class Token { Open, Close, Text, Nothing, NeedsMore, Unusual };

    // Returns how many bytes came.
    size_t readMore(ByteSource& source, size_t count);
    Token next();

    // Of the latest token, until the next one or readMore(). A tag's text is its name without a prefix.
    std::string_view text() const { return m_text; }
    XmlAttributes attributes() const { return {m_attributes}; }
    qint64 line() const { return m_tokenLine; }
    qint64 position() const { return m_bytesBefore + (m_token - m_buffer.data()); }

    // After Open: the markup from that tag up to the first one that could close it. Empty if that is not at hand.
    std::string_view elementAhead() const;
    // For an element that is known to be well formed. The next token closes it.
    void skip(std::string_view element);

    // After NeedsMore or Unusual: what is not read yet, and markup that brings another parser to this place.
    std::string_view rest() const { return {m_token, m_end}; }
    std::string markupUpToHere() const;

private:
    Token takeToken();
    Token takeOpenTag();
    Token takeAttribute();
    Token takeAttributeValue(XmlAttribute& attribute);
    Token takeCloseTag();
    Token takeSpecialMarkup();
    Token skipUpTo(std::string_view mark, std::string_view ending);
    Token takeText();
    Token takeSpecialText();
    Token takeReference(std::string& decoded);
    Token closeElement();
    bool takeName(XmlAttribute& named);
    bool takeCharacter();
    bool takeLineBreak();
    void skipSpace();
    Token stop() const;

    std::string m_buffer; // its closing NUL ends every loop
    const char* m_token = m_buffer.data();
    const char* m_at = m_token;
    const char* m_end = m_token;
    qint64 m_bytesBefore = 0;
    qint64 m_line = 1;
    qint64 m_tokenLine = 1;

    struct OpenElement {
        size_t nameStart = 0;
        size_t nameSize = 0;
        size_t prefixSize = 0;
    };
    std::vector<OpenElement> m_open;
    std::string m_openNames;
    bool m_hasRoot = false;
    bool m_isInCdata = false;
    bool m_isEmptyElement = false;

    std::string_view m_text;
    std::vector<XmlAttribute> m_attributes;
    std::deque<std::string> m_decodedValues;
    std::string m_decodedText;
};

} // namespace studio
