#include "core/read/xml/xml_parser.h"

#include "core/base/text.h"
#include "core/read/limits.h"

#include <QRegularExpression>

#include <expat.h>

namespace studio {

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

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
    text = plain.append(QStringView(escaped).sliced(done)).toStdString();
}

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = pairs; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == name && !std::string_view(pair[0]).starts_with("xmlns:"))
            return pair[1];
    }
    return {};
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
    : m_source(std::move(text)), m_path(std::move(path)), m_events(events), m_chunkSize(chunkSize),
      m_parser(XML_ParserCreate("UTF-8")) {
    if (m_parser == nullptr)
        throw std::bad_alloc();
    XML_SetUserData(m_parser, this);
    XML_SetStartElementHandler(m_parser, [](void* context, const char* name, const char** attributes) {
        handle(context, [&](XmlParser& self) {
            if (++self.m_depth > maxNesting)
                failAsNestedTooDeeply(self.place());
            self.m_events.open(localName(name), {attributes});
        });
    });
    XML_SetEndElementHandler(m_parser, [](void* context, const char* name) {
        handle(context, [&](XmlParser& self) {
            --self.m_depth;
            self.m_events.close(localName(name));
        });
    });
    XML_SetCharacterDataHandler(m_parser, [](void* context, const char* piece, int size) {
        handle(context, [&](XmlParser& self) { self.m_events.text({piece, size_t(size)}); });
    });
    refuseOutsideEntities();
}

XmlParser::~XmlParser() {
    XML_ParserFree(m_parser);
}

// The library bounds how far entities expand. Left alone, it would drop those that it cannot resolve.
void XmlParser::refuseOutsideEntities() {
    static constexpr auto refuse = [](void* context, const char* name) {
        handle(context, [&](XmlParser& self) {
            fail(ErrorKind::Input, self.place(),
                 Text::tr("The entity %1 is defined outside the file, and is never fetched.")
                     .arg(quoted(QString::fromUtf8(name))));
        });
    };
    XML_SetSkippedEntityHandler(m_parser, [](void* context, const char* name, int) { refuse(context, name); });
    XML_SetEntityDeclHandler(m_parser, [](void* context, const char* name, int, const char* value, int, const char*,
                                          const char*, const char*, const char*) {
        if (value == nullptr)
            refuse(context, name);
        handle(context, [](XmlParser& self) {
            if (++self.m_entities > maxXmlEntities)
                fail(ErrorKind::Input, self.place(),
                     Text::tr("The file defines more than the limit of %1 entities.").arg(grouped(maxXmlEntities)));
        });
    });
}

bool XmlParser::advance() {
    if (m_hasEnded)
        return false;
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
    if (XML_ParseBuffer(m_parser, int(count), int(m_hasEnded)) != XML_STATUS_OK)
        failAsLibraryDid(m_hasEnded);
    return !m_hasEnded;
}

qint64 XmlParser::line() const {
    return qint64(XML_GetCurrentLineNumber(m_parser));
}

void XmlParser::failAsLibraryDid(bool isAtEnd) const {
    if (m_error)
        throw Failure(*m_error);
    const XML_Error code = XML_GetErrorCode(m_parser);
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        fail(ErrorKind::Input, place(), Text::tr("Entities expand past the limit of 100 times the file's size."));
    const bool isCut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                       code == XML_ERROR_PARTIAL_CHAR || code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    fail(ErrorKind::Input, place(),
         isAtEnd && isCut ? Text::tr("The XML ends before it is complete. The file may be cut off.")
                          : Text::tr("This is not valid XML: %1.").arg(QString::fromUtf8(XML_ErrorString(code))));
}

} // namespace studio
