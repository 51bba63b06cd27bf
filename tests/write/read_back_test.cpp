#include "core/read/source_file.h"
#include "core/write/formatter.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"
#include "tests/write/listed_rows.h"

#include <random>

namespace studio::tests {

class ReadBackTest : public QObject {
    Q_OBJECT

    size_t below(size_t bound) { return m_random() % bound; }

    QString anyText(bool mayHoldControls) {
        static const QStringList pieces{"a",  "Z",    "7", ",",  ";",  "\t",      "\"",     "'",     "\\",    "\n",
                                        "\r", "\r\n", " ", "<",  "&",  "]]>",     "<r>",    "</r>",  "=",     "@",
                                        ".",  ":",    "è", "東", "😀", "_x0041_", "_x0041", "&amp;", "\u00A0"};
        QString text;
        for (size_t count = below(6); count > 0; --count)
            text += mayHoldControls && below(40) == 0 ? QString(QChar(char16_t(0x1A + below(3))))
                                                      : pieces[qsizetype(below(size_t(pieces.size())))];
        return text;
    }

    Value anyValue(bool mayHoldControls) {
        switch (below(8)) {
        case 0: return {};
        case 1: return Value::ofInteger(int64_t(m_random()) >> below(64));
        case 2: return Value::ofDecimal(below(2) == 0 ? "-0.125" : "12345678901234567890.0625");
        case 3: return Value::ofReal(double(below(1000000)) / 8);
        default: return Value::ofText(m_texts.copy(anyText(mayHoldControls).toStdString()));
        }
    }

    std::mt19937_64 m_random{2026};
    Arena m_texts;

private slots:
    void whatIsWrittenIsReadBackEqual_data() {
        QTest::addColumn<QString>("suffix");
        for (const WritableFormat& format : writableFormats())
            QTest::newRow(qPrintable(format.suffix)) << format.suffix;
    }
    void whatIsWrittenIsReadBackEqual() {
        QFETCH(QString, suffix);
        const ScratchFolder folder;
        const QStringList packings{"", ".gz", "", ".zst", "", ".bz2", "", ".zip"};
        for (int round = 0; round < 80; ++round) {
            QStringList columns{"id"};
            for (size_t count = 1 + below(4); count > 0; --count)
                columns << (anyText(false) + QString::number(count)).trimmed();
            ListedRows::Rows rows(1 + below(12));
            QList<QStringList> expected;
            for (std::vector<Value>& row : rows) {
                row.push_back(Value::ofInteger(expected.size()));
                while (qsizetype(row.size()) < columns.size())
                    row.push_back(anyValue(suffix != "xml"));
                QStringList& texts = expected.emplace_back();
                for (const Value& value : row)
                    texts << value.toQString();
            }
            ListedRows cursor(columns, rows);
            const QString path = folder.path("out." + suffix + packings[round % packings.size()]);
            QCOMPARE(writeRows(cursor, path, WriteMode::Overwrite), expected.size());

            for (const size_t chunkSize : {size_t(1), 2 + below(8), 10 + below(200), defaultChunkSize}) {
                const SourceFile file = openSourceFile({.path = path,
                                                        .wantedHeaders = {{"id"}, {columns[1]}},
                                                        .hasDefinition = true,
                                                        .chunkSize = chunkSize});
                QCOMPARE(file.reader->headers(), columns);
                for (const QStringList& texts : expected) {
                    const auto row = file.reader->read();
                    QVERIFY(row && row->fault() == Fault::None);
                    QStringList read = row->texts();
                    read.resize(columns.size());
                    QCOMPARE(read, texts);
                }
                QVERIFY(!file.reader->read());
            }
        }
    }
};

STUDIO_TEST(ReadBackTest)

} // namespace studio::tests

#include "read_back_test.moc"
