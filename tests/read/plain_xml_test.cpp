#include "core/read/read_ahead.h"
#include "core/read/xml/xml_parser.h"
#include "tests/read/reading.h"

namespace studio::tests {
namespace {

class XmlTranscript : public XmlEvents {
public:
    // In chunks of one byte, the library does all the parsing.
    XmlTranscript(const QByteArray& document, size_t chunkSize)
        : m_parser(std::make_shared<MemorySource>(document), "in", *this, chunkSize) {
        const Error error = errorOf([this] {
            while (m_parser.advance()) {
            }
        });
        // How much text comes before a mistake depends on the chunks.
        events += error.cause.isEmpty() ? m_text : '!' + error.place.toStdString();
    }

    std::string events;

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        events.append(std::exchange(m_text, {})).append("<").append(name);
        events += ' ' + std::to_string(m_parser.line()) + '@' + std::to_string(m_parser.position());
        for (const XmlAttribute& attribute : attributes.all)
            events.append(" ").append(attribute.fullName).append(attribute.name).append("=").append(attribute.value);
        events += '>';
    }
    void close(std::string_view name) override {
        events.append(std::exchange(m_text, {})).append("</").append(name).append(">");
        if (name == "b")
            m_parser.pause();
    }
    void text(std::string_view piece) override { m_text += piece; }

    XmlParser m_parser;
    std::string m_text;
};

QByteArray usualDocument() {
    return "<?xml version='1.0'?>\r\n<!-- a - b -->\n<g:list xmlns:g='urn:g'>\n"
           " <b id = \"1'\" g:n='&lt;\t&#10;\r\né'>R&amp;D &#x1F642;&#233; ]] 東京\r</b >\n"
           "<Größe/><c><![CDATA[<&]]\r\n]]]></c><b x='' /></g:list>\n<!---->";
}

class FailingSource : public ByteSource {
public:
    explicit FailingSource(const QByteArray& bytes) : m_bytes(bytes) {}

    size_t read(char* into, size_t capacity) override {
        const size_t count = m_bytes.read(into, capacity);
        if (count == 0)
            fail(ErrorKind::Input, "in", "Cut off.");
        return count;
    }

private:
    MemorySource m_bytes;
};

} // namespace

class PlainXmlTest : public QObject {
    Q_OBJECT

private slots:
    void needsNoLibraryForUsualMarkup() {
        MemorySource source(usualDocument().replace("<?xml", "<?old"));
        PlainXml plain;
        plain.readMore(source, defaultChunkSize);
        for (auto token = plain.next(); token != PlainXml::Token::NeedsMore; token = plain.next())
            QVERIFY(token != PlainXml::Token::Unusual);
        QVERIFY(plain.rest().empty());
    }

    void readsAsTheLibraryDoes() {
        QByteArrayList insertions = QByteArray("< > / & ; ' \" = : - ] 1 × <b> </b> <b/> -- ]]> <![CDATA[ <?pi?> &e; "
                                               "&#0; &#xD800; &#X41; &#; &#99999999999; <!DOCTYPE\tl> \tid='2' \r \n "
                                               "\x01 \xC3 \xEF\xBF\xBF \xED\xA0\x80 \xC0\x80")
                                        .split(' ');
        insertions << " " << QByteArray(1, '\0');
        std::mt19937 random(1);
        int wellFormed = 0;
        for (int round = 0; round < 6000; ++round) {
            QByteArray document = usualDocument();
            for (int edits = round % 3; edits > 0; --edits)
                document.replace(qsizetype(random() % document.size()), qsizetype(random() % 2),
                                 insertions[qsizetype(random() % insertions.size())]);
            if (round % 7 == 0)
                document.truncate(qsizetype(random() % document.size()));
            const std::string expected = XmlTranscript(document, 1).events;
            wellFormed += expected.find("!in") == expected.npos ? 1 : 0;
            for (const size_t chunkSize : {size_t(8 + random() % 60), size_t(1000)}) {
                const std::string actual = XmlTranscript(document, chunkSize).events;
                QVERIFY2(actual == expected, document + "\n" + actual.c_str() + "\n" + expected.c_str());
            }
        }
        QVERIFY(wellFormed > 2000 && wellFormed < 5000);
    }

    void readingAheadKeepsEveryByteBeforeAFailure() {
        QByteArray bytes;
        for (int number = 0; bytes.size() < 11'000'000; ++number)
            bytes += QByteArray::number(number).repeated(100);
        QVERIFY(readAheadOf(std::make_shared<MemorySource>(bytes))->readUpTo(size_t(bytes.size()) + 1) == bytes);
        const auto failing = readAheadOf(std::make_shared<FailingSource>(bytes));
        QByteArray read;
        while (read.size() < bytes.size())
            read += failing->readUpTo(size_t(std::min<qsizetype>(99'999, bytes.size() - read.size())));
        QVERIFY(read == bytes);
        QCOMPARE(errorOf([&] { failing->readUpTo(1); }).cause, "Cut off.");
    }
};

STUDIO_TEST(PlainXmlTest)

} // namespace studio::tests

#include "plain_xml_test.moc"
