#include "tests/read/reading.h"

namespace studio::tests {

class FixedTest : public QObject {
    Q_OBJECT

    static QString cut(const QByteArray& text, const QByteArray& more = {}) {
        const QByteArray fields = "[{'name':'id','start':1,'width':2},{'name':'name','start':3,'width':4},"
                                  "{'name':'n','start':8,'width':1}]";
        return Sample("in.txt", text, "{'type':'fixed','fields':" + fields + more + '}').table();
    }

private slots:
    void countsCharactersOrBytes() {
        QCOMPARE(cut("a Crèm 1\r\nb 😀東京x 2"), "id|name|n 1:a |Crèm|1 2:b |😀東京x|2");
        QCOMPARE(cut("a Crè 1\n", ",'widthUnit':'bytes'"), "id|name|n 1:a |Crè|1");
        QCOMPARE(cut("a Cr\xE8m 1\n", ",'widthUnit':'bytes','encoding':'windows-1252'"), "id|name|n 1:a |Crèm|1");
        QCOMPARE(cut("a \x93\x8C\x8B\x9E 1\n", ",'widthUnit':'bytes','encoding':'Shift_JIS'"), "id|name|n 1:a |東京|1");
    }

    void aCutOrInvalidCharacterMakesABadRow() {
        VERIFY_CONTAINS(cut("a Creè1\n", ",'widthUnit':'bytes'"), "!field ends inside a character");
        VERIFY_CONTAINS(cut("a Cr\xE8m 1\n"), "!invalid in the encoding");
    }

    void shortLinesEndInEmptyFields() { QCOMPARE(cut("a Pa\n\n   \nb\n"), "id|name|n 1:a |Pa| 4:b||"); }

    void skipsWhatSurroundsTheRows() {
        QCOMPARE(cut("List\nIDName N\n-- --- -\na Pan  1\n"), "id|name|n 4:a |Pan |1");
        QCOMPARE(cut("List\na Pan  1\n\nEnd\n", ",'skipRows':1,'skipFooter':2"), "id|name|n 2:a |Pan |1");
    }

    void needsItsFields() { VERIFY_CONTAINS(Sample("in.txt", "a", "{'type':'fixed'}").error(), "\"fields\""); }
};

STUDIO_TEST(FixedTest)

} // namespace studio::tests

#include "fixed_test.moc"
