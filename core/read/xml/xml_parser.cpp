#include "core/read/xml/xml_parser.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/read_ahead.h"
#include "core/read/tree/cut_off.h"

#include <QRegularExpression>

#include <expat.h>

namespace studio {
namespace {

// Unless a document says that it stands alone, the library takes an unknown entity for one of an outside DTD, and drops
// it from an attribute without a word.
constexpr std::string_view standaloneDeclaration = "<?xml version='1.0' standalone='yes'?>";

// The file's own declaration stays in place as an instruction that means nothing.
std::shared_ptr<ByteSource> withoutDeclaration(std::shared_ptr<ByteSource> text) {
    QByteArray start = text->readUpTo(6);
    if (start.trimmed() == "<?xml" && start.startsWith('<'))
        start.replace("xml", "old");
    return withStart(start, readAheadOf(std::move(text)));
}

bool isXmlSpace(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; });
}

} // namespace

void decodeHexEscapes(std::string& text) {
    if (text.find("_x") == text.npos || !isValidUtf8(text))
        return;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString escaped = toQString(text);
    QString plain;
    qsizetype done = 0;
    for (const auto& found : escape.globalMatch(escaped)) {
        plain.append(QStringView(escaped).sliced(done, found.capturedStart() - done));
        plain.append(QChar(found.capturedView(1).toUShort(nullptr, 16)));
        done = found.capturedEnd();
    }
    // Half of a surrogate pair would become a question mark.
    if (plain.append(QStringView(escaped).sliced(done)).isValidUtf16())
        text = plain.toStdString();
}

template <class Work>
void XmlParser::handle(void* context, Work work) {
    auto& self = *static_cast<XmlParser*>(context);
    self.m_bytesWithoutEvent = 0;
    if (self.m_error)
        return;
    try {
        work(self);
    } catch (const std::exception&) {
        self.m_error = currentError();
        XML_StopParser(self.m_parser, XML_FALSE);
    }
}

XmlParser::XmlParser(std::shared_ptr<ByteSource> text, QString path, XmlEvents& events, size_t chunkSize)
    : m_source(withoutDeclaration(std::move(text))), m_path(std::move(path)), m_events(events), m_chunkSize(chunkSize),
      m_emptyMarkup(m_path, maxEmptyMarkupBytes) {}

inline void XmlParser::open(std::string_view name, XmlAttributes attributes) {
    if (++m_depth > maxNesting)
        failAsNestedTooDeeply(place());
    m_hasValue = m_hasValue || !std::ranges::all_of(attributes.all, isXmlSpace, &XmlAttribute::value);
    m_events.open(name, attributes);
}

inline void XmlParser::close(std::string_view name) {
    --m_depth;
    m_events.close(name);
}

inline void XmlParser::text(std::string_view piece) {
    m_hasValue = m_hasValue || !isXmlSpace(piece);
    m_events.text(piece);
}

void XmlParser::parsePlainChunk() {
    // The library alone deals with a long token, and with the end.
    const size_t count = m_plain.rest().size() < m_chunkSize ? m_plain.readMore(*m_source, m_chunkSize) : 0;
    if (count == 0)
        return handOverToLibrary();
    m_bytesRead += qint64(count);
    const qint64 firstLine = line();
    takePlainTokens();
    countEmptyMarkup(count, firstLine);
}

[[gnu::flatten]] void XmlParser::takePlainTokens() {
    while (!m_isPaused) {
        switch (m_plain.next()) {
        case PlainXml::Token::Open: open(m_plain.text(), m_plain.attributes()); break;
        case PlainXml::Token::Close: close(m_plain.text()); break;
        case PlainXml::Token::Text: text(m_plain.text()); break;
        case PlainXml::Token::Nothing: break;
        case PlainXml::Token::NeedsMore: return;
        case PlainXml::Token::Unusual: return handOverToLibrary();
        }
    }
}

void XmlParser::handOverToLibrary() {
    m_parser = XML_ParserCreate("UTF-8");
    const std::string markup = std::string(standaloneDeclaration) + m_plain.markupUpToHere();
    if (m_parser == nullptr || XML_Parse(m_parser, markup.data(), int(markup.size()), 0) == XML_STATUS_ERROR)
        throw std::bad_alloc();
    m_bytesRead = m_plain.position();
    m_bytesBeforeLibrary = m_bytesRead - qint64(markup.size());
    m_linesBeforeLibrary = m_plain.line() - 1;
    m_source = withStart(QByteArray(m_plain.rest().data(), qsizetype(m_plain.rest().size())), m_source);
    listenToLibrary();
}

void XmlParser::listenToLibrary() {
    XML_SetUserData(m_parser, this);
    XML_SetStartElementHandler(m_parser, [](void* context, const char* name, const char** attributes) {
        handle(context, [&](XmlParser& self) {
            self.m_attributes.clear();
            for (const char** pair = attributes; *pair != nullptr; pair += 2)
                self.m_attributes.push_back({pair[0], localName(pair[0]), pair[1]});
            self.open(localName(name), {self.m_attributes});
        });
    });
    XML_SetEndElementHandler(m_parser, [](void* context, const char* name) {
        handle(context, [&](XmlParser& self) { self.close(localName(name)); });
    });
    XML_SetCharacterDataHandler(m_parser, [](void* context, const char* piece, int size) {
        handle(context, [&](XmlParser& self) { self.text({piece, size_t(size)}); });
    });
    // Comments and the like count as events, so that many of them are not taken for one long tag.
    XML_SetDefaultHandlerExpand(m_parser, [](void* context, const char*, int) { handle(context, [](XmlParser&) {}); });
    refuseOutsideEntities();
}

XmlParser::~XmlParser() {
    XML_ParserFree(m_parser);
}

// The library bounds how far entities expand.
void XmlParser::refuseOutsideEntities() {
    XML_SetEntityDeclHandler(m_parser, [](void* context, const char* name, int, const char* value, int, const char*,
                                          const char*, const char*, const char*) {
        handle(context, [&](XmlParser& self) {
            if (value == nullptr)
                fail(ErrorKind::Input, self.place(),
                     Text::tr("The entity %1 is defined outside the file, and is never fetched.")
                         .arg(quoted(QString::fromUtf8(name))));
            self.m_entities.insert(QString::fromUtf8(name));
            if (self.m_entities.size() > maxXmlEntities)
                fail(ErrorKind::Input, self.place(),
                     Text::tr("The file defines more than the limit of %1 entities.").arg(grouped(maxXmlEntities)));
        });
    });
}

bool XmlParser::advance() {
    if (!std::exchange(m_isPaused, false)) {
        if (m_hasEnded)
            return false;
        m_parser == nullptr ? parsePlainChunk() : parseChunk();
    } else if (m_parser == nullptr) {
        takePlainTokens();
    } else if (XML_ResumeParser(m_parser) == XML_STATUS_ERROR) {
        failAsLibraryDid();
    }
    return m_isPaused || !m_hasEnded;
}

void XmlParser::parseChunk() {
    if (m_bytesWithoutEvent > maxRecordBytes)
        failAsRecordTooLong(place());
    // A long tag doubles the chunk each time, so it is scanned only a few times.
    const size_t wanted =
        std::min(std::max(m_chunkSize, m_bytesWithoutEvent), maxRecordBytes + 1 - m_bytesWithoutEvent);
    auto* const buffer = static_cast<char*>(XML_GetBuffer(m_parser, int(wanted)));
    if (buffer == nullptr)
        throw std::bad_alloc();
    const size_t count = m_source->readFully(buffer, wanted);
    m_bytesRead += qint64(count);
    m_bytesWithoutEvent += count;
    m_hasEnded = count == 0;
    const qint64 firstLine = line();
    if (XML_ParseBuffer(m_parser, int(count), int(m_hasEnded)) == XML_STATUS_ERROR)
        failAsLibraryDid();
    countEmptyMarkup(count, firstLine);
}

void XmlParser::countEmptyMarkup(size_t bytes, qint64 firstLine) {
    if (std::exchange(m_hasValue, false))
        m_emptyMarkup.end();
    else if (m_bytesWithoutEvent == 0)
        m_emptyMarkup.addBytes(bytes, firstLine);
}

void XmlParser::pause() {
    if (!std::exchange(m_isPaused, true) && m_parser != nullptr)
        XML_StopParser(m_parser, XML_TRUE);
}

qint64 XmlParser::position() const {
    return m_parser == nullptr ? m_plain.position() : m_bytesBeforeLibrary + qint64(XML_GetCurrentByteIndex(m_parser));
}

qint64 XmlParser::line() const {
    return m_parser == nullptr ? m_plain.line() : m_linesBeforeLibrary + qint64(XML_GetCurrentLineNumber(m_parser));
}

// The library stands at the entity or at the tag that holds it, but does not name it.
void XmlParser::failAsUndeclaredEntity() const {
    static const QRegularExpression reference(R"(&(?!(?:amp|lt|gt|quot|apos);)([^#;\s]+);)");
    int offset = 0;
    int size = 0;
    const char* const input = XML_GetInputContext(m_parser, &offset, &size);
    const QString rest = input == nullptr ? QString() : QString::fromUtf8(input + offset, size - offset);
    for (const auto& found : reference.globalMatch(rest.left(rest.indexOf('<', 1)))) {
        if (!m_entities.contains(found.captured(1)))
            fail(ErrorKind::Input, place(),
                 Text::tr("The entity %1 is not defined in the file, and is never fetched.")
                     .arg(quoted(found.captured(1))));
    }
    fail(ErrorKind::Input, place(), Text::tr("An entity here refers to one that is not defined in the file."));
}

void XmlParser::failAsLibraryDid() const {
    if (m_error)
        throw Failure(*m_error);
    const XML_Error code = XML_GetErrorCode(m_parser);
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        fail(ErrorKind::Input, place(), Text::tr("Entities expand past the limit of 100 times the file's size."));
    if (code == XML_ERROR_UNDEFINED_ENTITY)
        failAsUndeclaredEntity();
    const bool isCut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                       code == XML_ERROR_PARTIAL_CHAR || code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    if (m_hasEnded && isCut)
        failAsCutOff(place(), Text::tr("The XML ends before it is complete. The file may be cut off."));
    fail(ErrorKind::Input, place(),
         Text::tr("This is not valid XML: %1.").arg(QString::fromUtf8(XML_ErrorString(code))));
}

} // namespace studio
