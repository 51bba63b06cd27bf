#include "core/read/csv/csv_reader.h"
#include "core/read/limits.h"
#include "tests/read/reading.h"

#include <random>

namespace studio::tests {

class CsvTest : public QObject {
    Q_OBJECT

    static QString tokens(const QByteArray& text, const CsvDialect& dialect, size_t chunkSize = defaultChunkSize) {
        CsvReader reader(std::make_shared<MemorySource>(text), "in.csv", dialect, chunkSize);
        const auto rows = attempt([&] { return rowsOf(reader); });
        return rows ? *rows : rows.error().message();
    }

private slots:
    void tokenizes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << QByteArray(text) << QString(expected);
        };
        add("line ends", "a\nb\r\nc\rd", "1:a 2:b 3:c 4:d");
        add("empty fields", ",a,\n\n", "1:|a| 2:");
        add("quotes", "\"a,b\",\"\",\"c\"\"d\"", "1:a,b||c\"d");
        add("breaks in quotes", "\"a\r\nb\rc\",d\ne", "1:a\r\nb\rc|d 4:e");
        add("spaces around quotes", " \"a\" , b ", "1:a| b ");
        add("quote inside", "12\" pan,b\"", "1:12\" pan|b\"");
        add("stray quote", "a,\"b\nc,d\n\"e\",f", "1:a|\"b!stray quote 2:c|d 3:e|f");
        add("invalid bytes", "a\xFF\nb", "1:a�!invalid in the encoding 2:b");
        add("open quote", "a\nb,\"c\nd",
            "in.csv, line 2: A quote opens here and never closes. The file may be cut off.");
    }
    void tokenizes() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(tokens(text, {}), expected);
    }

    void followsItsDialect() {
        QCOMPARE(tokens("a, b,c, 'd, e'", {", ", '\''}), "1:a|b,c|d, e");
        QCOMPARE(tokens("a\\,b,\"c\\\"d\",C:\\data,e\\\\", {",", '"', '\\'}), "1:a,b|c\"d|C:\\data|e\\");
        QCOMPARE(tokens("\"a\tb\"", {"\t", std::nullopt}), "1:\"a|b\"");
        QCOMPARE(tokens("\"title\r\n\na,b", {.skipLines = 2}), "3:a|b");
    }

    void anyTextIsTheSameInAnyChunks() {
        std::mt19937 random(5);
        const QByteArray alphabet = "ab,,\"\"\\ \r\n|";
        for (int round = 0; round < 3000; ++round) {
            QByteArray text;
            for (auto size = random() % 90; size > 0; --size)
                text += alphabet[qsizetype(random() % size_t(alphabet.size()))];
            const CsvDialect dialect{round % 3 == 0 ? ", " : ",", '"',
                                     round % 2 == 0 ? std::optional('\\') : std::nullopt};
            QVERIFY2(tokens(text, dialect, 1 + random() % 20) == tokens(text, dialect), text.toPercentEncoding());
        }
    }

    void marksRaggedRowsAndSkipsEmptyOnes() {
        const QByteArray text = "a,b,\n1\n\n,,\n1,2,,\n1,2,3\na,b\n";
        QCOMPARE(Sample("in.csv", text).wanting({"a"}).table(),
                 "a|b 2:1!too few fields 5:1|2 6:1|2|3!too many fields ");
        QCOMPARE(Sample("in.csv", "a,b\n1\n", "{'padShortRows':true}").table(), "a|b 2:1");
    }

    void withoutAHeaderTheUsualRowGivesTheWidth() {
        QCOMPARE(Sample("in.csv", "x,y\na,b,c\nd,e,f\n", "{'header':false}").table(),
                 "column1|column2|column3 1:x|y!too few fields 2:a|b|c 3:d|e|f");
    }

    void joinsAHeaderOfSeveralRows() {
        const QByteArray text = "List\nid,Price,,Stock\n,net,gross,\n1,2,3,4\n";
        const QString expected = "id|Price net|Price gross|Stock 4:1|2|3|4";
        QCOMPARE(Sample("in.csv", text, "{'headerRows':2}").wanting({"id", "price gross"}).table(), expected);
        QCOMPARE(Sample("in.csv", text, "{'headerRows':2}").table(), expected);
        QCOMPARE(Sample("in.csv", "List\n\na,b\nc,d\n1,2\n", "{'headerRows':2}").table(), "a c|b d 5:1|2");
    }

    void countsAFooterFromTheLastRowWithText() {
        const QByteArray text = "a,b\n1,2\n3,4\n\nTotal,6\n\n,\n\n";
        QCOMPARE(Sample("in.csv", text, "{'skipFooter':1}").table(), "a|b 2:1|2 3:3|4");
        QCOMPARE(Sample("in.csv", text, "{'skipFooter':2}").table(), "a|b 2:1|2 3:3|4");
        QCOMPARE(Sample("in.csv", text, "{'skipFooter':3}").table(), "a|b 2:1|2");
        VERIFY_CONTAINS(Sample("in.csv", text, "{'skipFooter':9}").error(), "skipFooter");
    }

    void aFooterLeavesTheEmptyRowsOfAHeaderInPlace() {
        QCOMPARE(Sample("in.csv", "a,b\n\n\n\n1,2\nEnd\n", "{'skipRows':0,'headerRows':4,'skipFooter':1}").table(),
                 "a|b 5:1|2");
    }

    void aLoadDetectsOnlyWhatMakesItsHeadersAppear() {
        QCOMPARE(Sample("in.csv", "x,y,z\n1,2,3\n\nID#Name\n1#A\n\nEnd of list\n").wanting({"id", "name"}).table(),
                 "ID|Name 5:1|A 7:End of list!too few fields");
        QCOMPARE(Sample("in.csv", "'id','name'\n'1','A'\n").wanting({"id"}).table(), "id|name 2:1|A");
        QCOMPARE(Sample("in.csv", "id,name\n'1','A'\n").wanting({"id"}).table(), "id|name 2:'1'|'A'");
    }

    void settingsWinOverDetection() {
        QCOMPARE(Sample("in.csv", "a;b\n1;2\n", "{'delimiter':','}").table(), "a;b 2:1;2");
        QCOMPARE(Sample("in.csv", "1,2\n3,4\n", "{'header':true}").table(), "1|2 2:3|4");
        QCOMPARE(Sample("in.csv", "a\tb\n1\t2\n", "{'delimiter':'\\\\t'}").table(), "a|b 2:1|2");
        QCOMPARE(Sample("in.csv", "a,b\n\xE8,\x80\n", "{'encoding':'windows-1252'}").table(), "a|b 2:è|€");
    }

    void refusesWhatIsPastALimit() {
        VERIFY_CONTAINS(Sample("in.csv", QByteArray("h,").repeated(maxColumns) + "h\n").error(), "2,000 columns");
        VERIFY_CONTAINS(tokens(QByteArray(100000, ','), {}), "2,000 columns");
        VERIFY_CONTAINS(tokens("a\n" + QByteArray(maxRecordBytes + 9, 'x'), {}), "line 2: The record is longer");
    }
};

STUDIO_TEST(CsvTest)

} // namespace studio::tests

#include "csv_test.moc"
