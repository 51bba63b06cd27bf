// XML as a stream of events in UTF-8, without namespace prefixes. Nothing outside the file is ever fetched.
#pragma once

#include "core/base/error.h"
#include "core/read/byte_source.h"
#include "core/read/empty_stretch.h"
#include "core/read/xml/plain_xml.h"

#include <optional>
#include <set>

struct XML_ParserStruct;

namespace studio {

// Undoes _x0020_, the way that workbooks and XML names spell a character which they cannot hold.
void decodeHexEscapes(std::string& text);

class XmlParser {
public:
    // Takes UTF-8, whatever the document declares.
    XmlParser(std::shared_ptr<ByteSource> text, QString path, XmlEvents& events, size_t chunkSize = defaultChunkSize);
    ~XmlParser();
    Q_DISABLE_COPY_MOVE(XmlParser)

    // Parses one chunk. False once the document has ended.
    bool advance();
    // From an event: makes advance() return now. The next call goes on from here.
    void pause();
    // From open(): the element's markup without its closing tag, as far as one can tell without parsing it. It may be
    // empty. It stays valid until the next advance(), and is right if position() is at its end in close().
    std::string_view elementAhead() const { return m_parser == nullptr ? m_plain.elementAhead() : std::string_view(); }
    // Goes on with close(). The markup must be that of an element which was parsed before.
    void skip(std::string_view element) {
        m_plain.skip(element);
        m_hasValue = true;
    }
    qint64 line() const;
    int depth() const { return m_depth; }
    // In bytes: where the current event is, and between chunks, how far parsing has come.
    qint64 position() const;
    qint64 bytesParsed() const { return m_isPaused ? position() : m_bytesRead; }
    const QString& path() const { return m_path; }
    QString place() const { return placeInFile(m_path, line()); }

private:
    template <class Work>
    static void handle(void* context, Work work);
    void open(std::string_view name, XmlAttributes attributes);
    void close(std::string_view name);
    void text(std::string_view piece);
    void parsePlainChunk();
    void takePlainTokens();
    void handOverToLibrary();
    void listenToLibrary();
    void countEmptyMarkup(size_t bytes, qint64 firstLine);
    void refuseOutsideEntities();
    void parseChunk();
    [[noreturn]] void failAsUndeclaredEntity() const;
    [[noreturn]] void failAsLibraryDid() const;

    std::shared_ptr<ByteSource> m_source;
    QString m_path;
    XmlEvents& m_events;
    size_t m_chunkSize;
    PlainXml m_plain;
    XML_ParserStruct* m_parser = nullptr; // until m_plain gives up
    qint64 m_linesBeforeLibrary = 0;
    qint64 m_bytesBeforeLibrary = 0;
    std::vector<XmlAttribute> m_attributes;
    std::optional<Error> m_error; // an exception must not cross the library
    qint64 m_bytesRead = 0;
    size_t m_bytesWithoutEvent = 0;
    int m_depth = 0;
    std::set<QString> m_entities;
    EmptyStretch m_emptyMarkup;
    bool m_hasValue = false; // in the latest chunk
    bool m_isPaused = false;
    bool m_hasEnded = false;
};

} // namespace studio
