#include "tests/read/reading.h"

#include <QStringEncoder>

namespace studio::tests {

class EncodingTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const QByteArray& encoding, const QString& text) {
        return QStringEncoder(encoding.constData()).encode(text);
    }

    // The values under v, with a ! for each row that is invalid in the encoding.
    static QString valuesOf(const QByteArray& encoding, const QByteArray& content) {
        const SourceFile file = Sample("in.csv", content, "{'encoding':'" + encoding + "'}").wanting({"v"}).open();
        QStringList values;
        while (const auto row = file.reader->read())
            values << (row->fault() == Fault::InvalidBytes ? "!" : row->texts().value(1));
        return values.join(' ');
    }

private slots:
    void invalidOrCutOffBytesMakeOneBadRow_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("invalid");
        for (const auto& [encoding, hex] :
             std::initializer_list<std::pair<const char*, const char*>>{{"UTF-8", "e69d"},
                                                                        {"Shift_JIS", "81"},
                                                                        {"Shift_JIS", "fd"},
                                                                        {"EUC-JP", "8fa1"},
                                                                        {"ISO-2022-JP", "e8"},
                                                                        {"GBK", "81"},
                                                                        {"GB18030", "8130"},
                                                                        {"Big5", "a4"},
                                                                        {"EUC-KR", "b0"},
                                                                        {"UTF-16LE", "00d8"},
                                                                        {"UTF-16BE", "dc00"},
                                                                        {"UTF-32LE", "00001100"},
                                                                        {"UTF-32BE", "0000d800"}})
            QTest::addRow("%s %s", encoding, hex) << QByteArray(encoding) << QByteArray::fromHex(hex);
    }
    void invalidOrCutOffBytesMakeOneBadRow() {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, invalid);
        const QByteArray start = encoded(encoding, "id,v\n1,山\n2,a");
        QCOMPARE(valuesOf(encoding, start + invalid + encoded(encoding, "\n3,山\n")), "山 ! 山");
        QCOMPARE(valuesOf(encoding, start + invalid), "山 !");
        QCOMPARE(valuesOf(encoding, start + encoded(encoding, "山").chopped(1)), "山 !");
    }

    void aCharacterMaySpanTwoChunks() {
        for (const QByteArray encoding : {"UTF-16LE", "UTF-32BE", "GB18030"}) {
            const QString text = QString("😀山\uFFFD").repeated(40'000);
            QVERIFY(valuesOf(encoding, encoded(encoding, "id,v\n1," + text)) == text);
        }
    }

    void aByteOrderMarkWinsAndComesOff() {
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            const QByteArray text = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(u"a,b\n1,山");
            QCOMPARE(Sample("in.csv", text, "{'encoding':'Big5'}").table(), "a|b 2:1|山");
        }
        QCOMPARE(valuesOf("UTF-16", encoded("UTF-16LE", "id,v\n1,山")), "山");
    }
};

STUDIO_TEST(EncodingTest)

} // namespace studio::tests

#include "encoding_test.moc"
