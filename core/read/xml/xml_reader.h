// Makes a record of each XML element of one name.
#pragma once

#include "core/read/tree/outline.h"
#include "core/read/tree/tree_reader.h"
#include "core/read/xml/xml_parser.h"
#include "core/read/xml/xml_repeats.h"

namespace studio {

class XmlReader : public TreeReader, private XmlEvents {
public:
    XmlReader(std::shared_ptr<ByteSource> text, const QString& path, const TreePass& pass, size_t chunkSize);

    bool hasFoundRecords() const override { return m_hasRecords || !m_hasOtherData; }

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_parser.line(); }

private:
    struct Element {
        size_t outerNameSize;
        size_t textStart;
        bool keepsText = true; // it, or an element around it, may be a field
        bool hasChildren = false;
        bool hasOwnText = false;
    };

    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    bool openRecord(std::string_view name, XmlAttributes attributes);
    bool openField(std::string_view name);
    void closeRecord();
    void appendName(std::string_view prefix, std::string_view name);
    void put(std::string_view value);

    XmlParser m_parser;
    std::string m_records;
    bool m_hasRecords = false;
    bool m_hasOtherData = false;
    qint64 m_recordStart = 0; // in bytes
    std::string_view m_recordMarkup;
    Batch* m_batch = nullptr;
    std::vector<Element> m_elements; // those open inside a record, the record first
    int m_passedOver = 0;            // open elements in which nothing is wanted
    XmlRepeats m_repeats;
    std::vector<std::pair<size_t, const XmlRepeats::Path*>> m_filled; // the record's columns
    std::string m_name;
    std::string m_text;
    std::string m_scratch;
};

// Namespace declarations and xsi:nil are about the document, and are no fields.
bool isDataAttribute(std::string_view name);
// The elements that could be the records, the likeliest first.
QList<RepeatingPath> findXmlPaths(std::shared_ptr<ByteSource> text, const QString& path, qint64 enoughRecords);

Outline outlineXml(std::shared_ptr<ByteSource> text, const QString& path);

} // namespace studio
