#include "tests/read/reading.h"

namespace studio::tests {

class LinesTest : public QObject {
    Q_OBJECT

    static QString loaded(const QByteArray& text, const QByteArray& settings = "{}") {
        return Sample("in.csv", text, settings).wanting({"a"}).table();
    }
    static StrayLines strayLinesOf(const QByteArray& text) {
        const Sample sample("in.csv", text, "{'skipFooter':0}");
        const SourceFile file = sample.open();
        rowsOf(*file.reader);
        return file.reader->strayLines();
    }
    static QString typeOf(const QString& name, const QByteArray& text) {
        return Sample(name, text).open().format["type"].toString();
    }

private slots:
    void skipsCommentsOutsideQuotes() {
        const QByteArray text = "// \"x\r\na,b\n1,\"2\n// 3\"\n// 4,5\n/6,7\n//";
        QCOMPARE(loaded(text, "{'comment':'//'}"), "a|b 3:1|2\n// 3 6:/6|7");
        QCOMPARE(loaded("a,b\n# 1,2\n"), "a|b 2:# 1|2");
        QCOMPARE(
            loaded("1 2\n# x\n3 4\n", "{'type':'fixed','comment':'#','fields':[{'name':'a','start':1,'width':1}]}"),
            "a 1:1 3:3");
    }

    void takesNoRowForAComment() {
        for (const char* text :
             {"a,b\n#1,2\n3,4\n", "a,b,c\n1,2,3\n#4,5\n6,7,8\n", "a,b\n#N/A,2\n3,4\n", "a#b\n#1\n2#3\n"})
            QVERIFY2(!Sample("in.csv", text).open().format.contains("comment"), text);
        const SourceFile file = Sample("in.csv", "a,b\n1,2\n# note\n3,4\n").open();
        QCOMPARE(file.format["comment"], "#");
        VERIFY_CONTAINS(file.notes.join(' '), "such as line 3");
    }

    void skipsAndCountsRepeatedHeaders() {
        const QByteArray text = "a,b\n1,2\n\fA, b\n3,4\n\xEF\xBB\xBF\"a\",b\na,5\n";
        QCOMPARE(loaded(text), "a|b 2:1|2 4:3|4 6:a|5");
        QCOMPARE(strayLinesOf(text).repeatedHeaders, 2);
        QCOMPARE(loaded("a\nx\na\n"), "a 2:x 3:a");
        QCOMPARE(loaded("a,p\n,net\n1,2\na,p\n,net\n,net\n", "{'headerRows':2}"), "a|p net 3:1|2 6:|net");
        QCOMPARE(strayLinesOf("a,b\n" + QByteArray("1,2\n").repeated(50) + "A,B\n1,2\n").repeatedHeaders, 1);
    }

    void noticesASecondTable() {
        QCOMPARE(strayLinesOf("id,qty\na,1\nb,2\n\nSites\nsite,staff\nn,4\n").secondHeaderLine, 6);
        QCOMPARE(strayLinesOf("id,name,town\na,Ann,Ulm\nid,name,boss\nb,Bo,Cy\n").secondHeaderLine, 3);
        for (const char* text :
             {"id,qty\na,1\n\nb,n/a\nc,2\n", "id,qty\n\na,1\n\nb,many\n\nc,2\n", "id,qty\na,1\nb,many\n"})
            QCOMPARE(strayLinesOf(text).secondHeaderLine, 0);
    }

    void dropsOnlyAFinalControlZ() {
        QCOMPARE(loaded("a,b\n1,2\x1A"), "a|b 2:1|2");
        QCOMPARE(loaded("a,b\n1,\"2\"\r\n\x1A\x1A\r\n"), "a|b 2:1|2");
        QCOMPARE(loaded("a,b\n1,2\x1A\n3,4\n"), "a|b 2:1|2\x1A 3:3|4");
        QCOMPARE(Sample("in.json", "[{\"a\":1}]\x1A").table(), "a 1:1");
    }

    void readsACodeThatIsWrittenAsAFormula() {
        QCOMPARE(loaded("a,b\n=\"007\",=\"1,\"\"5\"\n\"=\"\"08\"\"\",=\"\""), "a|b 2:007|1,\"5 3:08|");
        QCOMPARE(loaded("a,b\n=1+2,=\"x\"&\"y\"\n=\"open,2\n"), "a|b 2:=1+2|=\"x\"&\"y\" 3:=\"open|2");
        QCOMPARE(loaded("a||b\n=\"0|\" ||=\"1\"|\n", "{'delimiter':'||'}"), "a|b 2:0||=\"1\"|");
    }

    void findsAlignedColumnsOnlyWhereNothingElseIsSet() {
        const QByteArray text = "a   name\n1   Big pan\n22  Pot\n";
        QCOMPARE(loaded(text), "a|name 2:1   |Big pan 3:22  |Pot");
        QCOMPARE(Sample("in.txt", text, "{'type':'csv'}").open().format["type"], "csv");
        QCOMPARE(typeOf("in.txt", "1   2.5  3\n10  4.0  5\n7   1.5  9\n"), "fixed");
        QCOMPARE(typeOf("in.txt", "a  ,b\n1  ,2\n3  ,4\n"), "csv");
        QCOMPARE(typeOf("in.txt", "name\nAda  Byron\nBob  Stone\n"), "csv");
    }

    void theContentTellsTheFormat() {
        QCOMPARE(typeOf("in.csv", " [\n{\"a\": 1}]"), "json");
        QCOMPARE(typeOf("in.txt", "{\"a\": 1}\n{\"a\": 2}\n"), "jsonl");
        QCOMPARE(typeOf("in.jsonl", "[\n{\"a\": 1}\n]"), "json");
        QCOMPARE(typeOf("in.json", "<r>\n<i><a>1</a></i></r>"), "xml");
        QCOMPARE(typeOf("in.xml", "a;b\n1;2\n"), "csv");
        for (const char* text :
             {"<DATE>,<OPEN>\n1,2\n", "<DATE>\t<OPEN>\n1\t2\n", "[id],[name]\n1,2\n", "{\"a\":1};x\n{\"a\":2};y\n"})
            QCOMPARE(typeOf("in.csv", text), "csv");
        QCOMPARE(Sample("in.json", "[{\"a\":1}]", "{'type':'csv'}").open().format["type"], "csv");
    }
};

STUDIO_TEST(LinesTest)

} // namespace studio::tests

#include "lines_test.moc"
