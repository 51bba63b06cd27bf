#include "core/read/xml/xml_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/xml/xml_text.h"

namespace studio {

bool isDataAttribute(std::string_view name) {
    return name != "xmlns" && !name.starts_with("xmlns:") && !name.starts_with("xsi:") && name != "xml:space";
}

XmlReader::XmlReader(std::shared_ptr<ByteSource> text, const QString& path, const QString& records, size_t chunkSize)
    : TreeReader(path), m_parser(withInvalidBytesMasked(std::move(text)), path, *this, chunkSize),
      m_records(localName(records.toStdString())) {}

bool XmlReader::fill(Batch& batch) {
    m_batch = &batch;
    if (!m_elements.empty() && m_parser.bytesParsed() - m_recordStart > qint64(maxRecordBytes))
        failAsRecordTooLong(placeOfRecord());
    return m_parser.advance();
}

void XmlReader::open(std::string_view name, XmlAttributes attributes) {
    if (m_elements.empty()) {
        if (name != m_records) {
            m_hasOtherData = m_hasOtherData || (attributes.pairs[0] != nullptr &&
                                                isDataAttribute(attributes.pairs[0]) && m_parser.depth() > 1);
            return;
        }
        m_hasRecords = true;
        startRecord(currentLine());
        m_recordStart = m_parser.position();
        m_text.clear();
        m_elements.push_back({0, 0});
    } else {
        m_elements.back().hasChildren = true;
        m_elements.push_back({m_name.size(), m_text.size()});
        appendName("", name);
    }
    const size_t nameSize = m_name.size();
    for (const char** pair = attributes.pairs; *pair != nullptr; pair += 2) {
        if (!isDataAttribute(pair[0]))
            continue;
        appendName("@", localName(pair[0]));
        put(pair[1]);
        m_name.resize(nameSize);
    }
}

void XmlReader::close(std::string_view name) {
    if (m_elements.empty())
        return;
    const Element element = m_elements.back();
    m_elements.pop_back();
    const bool isRecord = m_elements.empty();
    // Text around markup, as in "a <b>big</b> box", is kept whole.
    if (element.hasOwnText || (!element.hasChildren && !isRecord)) {
        if (isRecord)
            appendName("", name);
        put(std::string_view(m_text).substr(element.textStart));
    }
    m_name.resize(element.outerNameSize);
    if (isRecord)
        endRecord(*m_batch);
}

void XmlReader::text(std::string_view piece) {
    const bool isBlank = piece.find_first_not_of(" \t\r\n") == piece.npos;
    if (m_elements.empty()) {
        m_hasOtherData = m_hasOtherData || !isBlank;
        return;
    }
    if (!isBlank)
        m_elements.back().hasOwnText = true;
    if (m_text.append(piece).size() > maxRecordBytes)
        failAsRecordTooLong(placeOfRecord());
}

void XmlReader::appendName(std::string_view prefix, std::string_view name) {
    decodeHexEscapes(m_scratch.assign(name));
    m_name.append(m_name.empty() ? "" : ".").append(prefix).append(m_scratch);
}

void XmlReader::put(std::string_view value) {
    putField(m_name, unmasked(value, m_scratch), FieldKind::Text, Repeats::MakeAList);
}

} // namespace studio
