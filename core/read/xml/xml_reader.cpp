#include "core/read/xml/xml_reader.h"

#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/xml/xml_text.h"

namespace studio {

bool isDataAttribute(std::string_view name) {
    return name != "xmlns" && !name.starts_with("xmlns:") && !name.starts_with("xsi:") && name != "xml:space";
}

XmlReader::XmlReader(std::shared_ptr<ByteSource> text, const QString& path, const TreePass& pass, size_t chunkSize)
    : TreeReader(path, pass), m_parser(withInvalidBytesMasked(std::move(text)), path, *this, chunkSize),
      m_records(localName(pass.records.toStdString())) {}

bool XmlReader::fill(Batch& batch) {
    m_batch = &batch;
    m_recordMarkup = {}; // the next chunk moves it
    if (!m_elements.empty() && !goesByDepth() && m_parser.bytesParsed() - m_recordStart > qint64(maxRecordBytes))
        failAsRecordTooLong(placeOfRecord());
    return m_parser.advance();
}

bool XmlReader::openRecord(std::string_view name, XmlAttributes attributes) {
    if (goesByDepth() ? !isAtRecordDepth() : name != m_records) {
        m_hasOtherData =
            m_hasOtherData || (!attributes.all.empty() && isDataAttribute(attributes.all[0].fullName) && depth() > 1);
        return false;
    }
    m_hasRecords = true;
    m_recordMarkup = goesByMarkup() ? m_parser.elementAhead() : std::string_view();
    if (!m_recordMarkup.empty() && passOver(m_recordMarkup, currentLine(), *m_batch)) {
        m_parser.skip(m_recordMarkup);
        m_passedOver = 1;
        return false;
    }
    startRecord(currentLine());
    m_repeats.startRecord();
    m_filled.clear();
    m_recordStart = m_parser.position();
    m_text.clear();
    m_elements.push_back({0, 0, !goesByDepth() || findWanted(std::string(name)).index});
    return true;
}

bool XmlReader::openField(std::string_view name) {
    if (m_passedOver > 0) {
        ++m_passedOver;
        return false;
    }
    m_elements.back().hasChildren = true;
    Element element{m_name.size(), m_text.size(), m_elements.back().keepsText};
    appendName("", name);
    if (!element.keepsText) {
        const WantedFields::Match wanted = findWanted(m_name);
        element.keepsText = wanted.index.has_value();
        if (!wanted.index && !wanted.holdsWanted) {
            m_name.resize(element.outerNameSize);
            m_passedOver = 1;
            return false;
        }
    }
    m_elements.push_back(element);
    m_repeats.open(name);
    return true;
}

void XmlReader::open(std::string_view name, XmlAttributes attributes) {
    descend();
    if (!(m_elements.empty() ? openRecord(name, attributes) : openField(name)))
        return;
    const size_t nameSize = m_name.size();
    for (const XmlAttribute& attribute : attributes.all) {
        if (!isDataAttribute(attribute.fullName))
            continue;
        appendName("@", attribute.name);
        put(attribute.value);
        m_name.resize(nameSize);
    }
}

void XmlReader::closeRecord() {
    if (m_repeats.hasRepeats()) {
        for (const auto& [column, path] : m_filled)
            padList(column, path->position() + 1);
    }
    const size_t sizeBefore = m_batch->size();
    endRecord(*m_batch);
    if (!m_recordMarkup.empty() && m_parser.position() == m_recordStart + std::ssize(m_recordMarkup))
        noteMarkup(m_recordMarkup, sizeBefore, *m_batch);
}

void XmlReader::close(std::string_view name) {
    if (m_passedOver > 0) {
        --m_passedOver;
    } else if (!m_elements.empty()) {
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
        m_repeats.close();
        if (isRecord)
            closeRecord();
    }
    ascend();
}

void XmlReader::text(std::string_view piece) {
    const bool isBlank = piece.find_first_not_of(" \t\r\n") == piece.npos;
    if (m_elements.empty()) {
        m_hasOtherData = m_hasOtherData || !isBlank;
        return;
    }
    if (!m_elements.back().keepsText)
        return;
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
    const XmlRepeats::Path& path = m_repeats.current();
    if (const auto column = putInList(m_name, unmasked(value, m_scratch), m_repeats.hasRepeats() ? path.position() : 0))
        m_filled.emplace_back(*column, &path);
}

} // namespace studio
