#include "core/read/xml/plain_xml.h"

#include "core/read/text/decoded_text.h"

#include <array>
#include <charconv>
#include <cstring>

namespace studio {
namespace {

enum XmlByteUse : uint8_t { InXmlText = 1, InXmlValue = 2, StartsXmlName = 4, InXmlName = 8 };

// Where each ASCII character stands for itself.
constexpr std::array<uint8_t, 256> xmlByteUses = [] {
    std::array<uint8_t, 256> uses{};
    for (size_t c = ' '; c < 0x80; ++c) {
        const bool isMarkup = c == '<' || c == '&';
        const bool isLetter = ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
        const bool isInName = isLetter || (c >= '0' && c <= '9') || c == '.' || c == '-';
        uses[c] = (isMarkup || c == ']' ? 0 : InXmlText) | (isMarkup || c == '"' || c == '\'' ? 0 : InXmlValue) |
                  (isLetter ? StartsXmlName : 0) | (isInName ? InXmlName : 0);
    }
    uses['\t'] = InXmlText;
    return uses;
}();

const char* afterXmlBytes(const char* at, XmlByteUse use) {
    while ((xmlByteUses[uint8_t(*at)] & use) != 0)
        ++at;
    return at;
}

// À to ÿ, without × and ÷.
bool isAccentedLetter(const char* at) {
    return *at == '\xC3' && (at[1] & 0xC0) == 0x80 && (at[1] | '\x20') != '\xB7';
}

bool isXmlCharacter(char32_t code) {
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xD800) ||
           (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code <= 0x10FFFF);
}

constexpr std::string_view cdataStart = "<![CDATA[";
// The longest thing that is told by its first bytes: &#x0010FFFF;
constexpr ptrdiff_t xmlLookAhead = 12;

} // namespace

size_t PlainXml::readMore(ByteSource& source, size_t count) {
    const size_t kept = rest().size();
    m_bytesBefore = position();
    std::memmove(m_buffer.data(), m_token, kept);
    m_buffer.resize(kept + count);
    m_token = m_at = m_end = m_buffer.data();
    m_buffer.resize(kept + source.readFully(m_buffer.data() + kept, count));
    m_end += m_buffer.size();
    return m_buffer.size() - kept;
}

std::string PlainXml::markupUpToHere() const {
    std::string markup = m_hasRoot && m_open.empty() ? "<root/>" : "";
    for (const OpenElement& element : m_open)
        markup.append("<").append(m_openNames, element.nameStart, element.nameSize).append(">");
    return markup.append(m_isInCdata ? cdataStart : "");
}

std::string_view PlainXml::elementAhead() const {
    if (m_isEmptyElement)
        return {m_token, m_at};
    const std::string start = "</" + m_openNames.substr(m_open.back().nameStart, m_open.back().nameSize);
    for (const char* at = m_at;
         (at = static_cast<const char*>(memmem(at, size_t(m_end - at), start.data(), start.size())));
         at += start.size()) {
        if (at[start.size()] == '>' || uint8_t(at[start.size()]) <= ' ')
            return {m_token, at};
    }
    return {};
}

void PlainXml::skip(std::string_view element) {
    const std::string_view content = element.substr(size_t(m_at - m_token));
    for (size_t at = content.find('\n'); at != content.npos; at = content.find('\n', at + 1))
        ++m_line;
    for (size_t at = content.find('\r'); at != content.npos; at = content.find('\r', at + 1))
        m_line += m_at[at + 1] != '\n' ? 1 : 0;
    m_at += content.size();
}

[[gnu::flatten]] PlainXml::Token PlainXml::next() {
    m_token = m_at;
    m_tokenLine = m_line;
    const Token token = takeToken();
    if (token == Token::NeedsMore || token == Token::Unusual) {
        m_at = m_token;
        m_line = m_tokenLine;
    }
    return token;
}

// What seems wrong near the end of the buffer may only be cut off.
PlainXml::Token PlainXml::stop() const {
    return m_end - m_at < xmlLookAhead ? Token::NeedsMore : Token::Unusual;
}

inline PlainXml::Token PlainXml::takeToken() {
    if (m_isEmptyElement) {
        m_isEmptyElement = false;
        return closeElement();
    }
    if (*m_at == '<' && !m_isInCdata)
        return m_at[1] == '/' ? takeCloseTag() : m_at[1] == '!' || m_at[1] == '?' ? takeSpecialMarkup() : takeOpenTag();
    if (!m_open.empty())
        return takeText();
    skipSpace();
    return m_at > m_token ? Token::Nothing : stop();
}

inline PlainXml::Token PlainXml::takeOpenTag() {
    XmlAttribute element;
    ++m_at;
    if ((m_hasRoot && m_open.empty()) || !takeName(element))
        return stop();
    m_attributes.clear();
    if (!m_decodedValues.empty())
        m_decodedValues.clear();
    while (*m_at != '>') {
        const char* const beforeSpace = m_at;
        skipSpace();
        if (*m_at == '/' && m_at[1] == '>') {
            m_isEmptyElement = true;
            ++m_at;
        } else if (*m_at != '>') {
            if (const Token token = m_at > beforeSpace ? takeAttribute() : stop(); token != Token::Nothing)
                return token;
        }
    }
    ++m_at;
    const size_t start = m_open.empty() ? 0 : m_open.back().nameStart + m_open.back().nameSize;
    if (m_openNames.size() < start + element.fullName.size())
        m_openNames.resize(start + element.fullName.size());
    element.fullName.copy(&m_openNames[start], element.fullName.size());
    m_open.push_back({start, element.fullName.size(), element.fullName.size() - element.name.size()});
    m_hasRoot = true;
    m_text = element.name;
    return Token::Open;
}

inline PlainXml::Token PlainXml::takeAttribute() {
    constexpr size_t mostAttributes = 200; // each is compared with all before it
    XmlAttribute& attribute = m_attributes.emplace_back();
    if (!takeName(attribute))
        return stop();
    skipSpace();
    if (*m_at != '=')
        return stop();
    ++m_at;
    skipSpace();
    for (const XmlAttribute* earlier = m_attributes.data(); earlier != &attribute; ++earlier) {
        if (earlier->fullName.back() == attribute.fullName.back() && earlier->fullName == attribute.fullName)
            return Token::Unusual;
    }
    return m_attributes.size() > mostAttributes ? Token::Unusual : takeAttributeValue(attribute);
}

inline PlainXml::Token PlainXml::takeAttributeValue(XmlAttribute& attribute) {
    const char quote = *m_at;
    if (quote != '"' && quote != '\'')
        return stop();
    const char* const start = ++m_at;
    m_at = afterXmlBytes(m_at, InXmlValue);
    attribute.value = {start, m_at};
    if (*m_at != quote) {
        std::string& value = m_decodedValues.emplace_back(attribute.value);
        while (*m_at != quote) {
            const char* const character = m_at;
            if (*m_at == '&') {
                if (const Token token = takeReference(value); token != Token::Text)
                    return token;
            } else if (*m_at == '<' || !takeCharacter()) {
                return stop();
            } else if (uint8_t(*character) < ' ') {
                value += ' ';
            } else {
                value.append(character, m_at);
            }
        }
        attribute.value = value;
    }
    ++m_at;
    return Token::Nothing;
}

inline PlainXml::Token PlainXml::takeCloseTag() {
    if (m_open.empty())
        return Token::Unusual;
    m_at += 2;
    for (const char expected : std::string_view(&m_openNames[m_open.back().nameStart], m_open.back().nameSize)) {
        if (*m_at != expected)
            return stop();
        ++m_at;
    }
    skipSpace();
    if (*m_at != '>')
        return stop();
    ++m_at;
    return closeElement();
}

inline PlainXml::Token PlainXml::closeElement() {
    const OpenElement& element = m_open.back();
    m_text = {&m_openNames[element.nameStart + element.prefixSize], element.nameSize - element.prefixSize};
    m_open.pop_back();
    return Token::Close;
}

PlainXml::Token PlainXml::takeSpecialMarkup() {
    const auto takes = [this](std::string_view start) {
        m_at += rest().starts_with(start) ? start.size() : 0;
        return m_at > m_token;
    };
    if (takes("<!--"))
        return skipUpTo("--", "-->");
    // XmlParser gives the declaration this name.
    if (takes("<?old ") || takes("<?mso-application ") || takes("<?xml-stylesheet "))
        return skipUpTo("?>", "?>");
    m_isInCdata = !m_open.empty() && takes(cdataStart);
    return m_isInCdata ? Token::Nothing : stop();
}

// The first mark must start the ending.
PlainXml::Token PlainXml::skipUpTo(std::string_view mark, std::string_view ending) {
    while (!std::string_view(m_at, m_end).starts_with(mark)) {
        if (!takeCharacter())
            return stop();
    }
    if (!std::string_view(m_at, m_end).starts_with(ending))
        return stop();
    m_at += ending.size();
    return Token::Nothing;
}

inline PlainXml::Token PlainXml::takeText() {
    do {
        m_at = afterXmlBytes(m_at, InXmlText);
    } while ((*m_at == '\n' || uint8_t(*m_at) >= 0x80) && takeCharacter());
    m_text = {m_token, m_at};
    return m_text.empty() ? takeSpecialText() : Token::Text;
}

PlainXml::Token PlainXml::takeSpecialText() {
    if (*m_at == '&' && !m_isInCdata) {
        m_decodedText.clear();
        const Token token = takeReference(m_decodedText);
        m_text = m_decodedText;
        return token;
    }
    if (*m_at == ']' && rest().size() < 3)
        return Token::NeedsMore;
    if (rest().starts_with("]]>")) {
        m_at += 3;
        return std::exchange(m_isInCdata, false) ? Token::Nothing : Token::Unusual;
    }
    if (!takeCharacter())
        return stop();
    m_text = *m_token == '\r' ? std::string_view("\n") : std::string_view(m_token, m_at);
    return Token::Text;
}

PlainXml::Token PlainXml::takeReference(std::string& decoded) {
    static constexpr std::array<std::pair<std::string_view, char>, 5> named{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    const std::string_view ahead(m_at, size_t(std::min(xmlLookAhead, m_end - m_at)));
    const size_t end = ahead.find(';');
    if (end == ahead.npos)
        return stop();
    const std::string_view name = ahead.substr(1, end - 1);
    if (const auto* const known = std::ranges::find(named, name, &decltype(named)::value_type::first);
        known != named.end()) {
        decoded += known->second;
    } else if (name.starts_with('#')) {
        const bool isHex = name.starts_with("#x");
        uint32_t code = 0;
        const auto read = std::from_chars(name.data() + (isHex ? 2 : 1), &ahead[end], code, isHex ? 16 : 10);
        const char32_t character = code;
        if (read.ptr != &ahead[end] || !isXmlCharacter(character))
            return Token::Unusual;
        decoded += QString::fromUcs4(&character, 1).toStdString();
    } else {
        return Token::Unusual;
    }
    m_at += end + 1;
    return Token::Text;
}

inline bool PlainXml::takeName(XmlAttribute& named) {
    const char* const start = m_at;
    if ((xmlByteUses[uint8_t(*m_at)] & StartsXmlName) == 0 && !isAccentedLetter(m_at))
        return false;
    const char* local = start;
    for (m_at = afterXmlBytes(m_at, InXmlName); *m_at == ':' || isAccentedLetter(m_at);
         m_at = afterXmlBytes(m_at, InXmlName)) {
        local = *m_at == ':' && local == start ? m_at + 1 : local;
        m_at += *m_at == ':' ? 1 : 2;
    }
    named.fullName = {start, m_at};
    named.name = {local, m_at};
    return true;
}

// Any that XML allows. CRLF counts as one.
bool PlainXml::takeCharacter() {
    if (uint8_t(*m_at) < 0x80) {
        if (*m_at < ' ' && *m_at != '\t')
            return takeLineBreak();
        ++m_at;
        return true;
    }
    const std::string_view ahead(m_at, m_end);
    const size_t length =
        ahead.starts_with("\xEF\xBF\xBE") || ahead.starts_with("\xEF\xBF\xBF") ? 0 : leadingCharacterLength(ahead);
    m_at += length;
    return length > 0;
}

inline bool PlainXml::takeLineBreak() {
    // A CR at the end of the buffer may be half of one.
    if (*m_at != '\n' && (*m_at != '\r' || m_at + 1 == m_end))
        return false;
    m_at += *m_at == '\r' && m_at[1] == '\n' ? 2 : 1;
    ++m_line;
    return true;
}

inline void PlainXml::skipSpace() {
    while (uint8_t(*m_at) <= ' ') {
        if (*m_at == ' ' || *m_at == '\t')
            ++m_at;
        else if (!takeLineBreak())
            return;
    }
}

} // namespace studio
