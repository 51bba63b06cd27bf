#include "core/read/limits.h"
#include "tests/read/reading.h"

namespace studio::tests {

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEachNumberAsWritten() {
        const Sample sample("in.json", "[{\"a\":12345678901234567890123,\"b\":-0.10,\"c\":1.5E+400,\"d\":\"1,5\"}]");
        QCOMPARE(sample.table(), "a|b|c|d 1:12345678901234567890123|-0.10|1.5E+400|1,5");
        const auto row = sample.open().reader->read();
        QCOMPARE(row->fields[1].kind(), FieldKind::Number);
        QCOMPARE(row->fields[3].kind(), FieldKind::Text);
    }

    void namesNestedFieldsAndKeepsListsAsJson() {
        QCOMPARE(Sample("in.json",
                        "[\r\n{\"id\":\"\\u00e8\\n\",\"p\":null},\r\n\r\n"
                        "{\"p\":{\"net\":1,\"tax\":{\"on\":true}},\"tags\":[1,\"a\\\"\",{\"k\":[null]},[]]},{},null]")
                     .table(),
                 "id|p.net|p.tax.on|tags 2:è\n 4:|1|true|[1,\"a\\\"\",{\"k\":[null]},[]]");
    }

    void rawBytesAreEqualJustWhenTheFieldsAre() {
        const SourceFile file = Sample("in.jsonl", "{\"a\":1,\"b\":\"x\"}\n{ \"b\":\"x\", \"a\":1 }\n"
                                                   "{\"a\":\"1\",\"b\":\"x\"}\n{\"a\":\"1x\",\"b\":\"\"}")
                                    .open();
        const auto raw = [&](size_t index) { return std::string(file.reader->peek(index)->raw); };
        QVERIFY(raw(0) == raw(1) && raw(0) != raw(2) && raw(2) != raw(3));
    }

    void findsTheRecords() {
        const QByteArray text =
            "{\"links\":[{\"to\":1},{\"to\":2},{\"to\":3}],\"data\":{\"items\":[{\"id\":1},{\"id\":2}]}}";
        QCOMPARE(Sample("in.json", text, "{'records':'data.items'}").table(), "id 1:1 1:2");
        QCOMPARE(Sample("in.json", text).wanting({"ID"}).table(), "id 1:1 1:2");
        VERIFY_CONTAINS(Sample("in.json", text).open().notes.join(' '), "\"data.items\"");
        VERIFY_CONTAINS(Sample("in.json", text, "{'records':'items'}").error(), "could be \"links\", \"data.items\"");
        VERIFY_CONTAINS(Sample("in.json", "{\"a\":[{\"id\":1}],\"b\":[{\"id\":2}]}").wanting({"id"}).error(),
                        "\"records\"");
        QCOMPARE(Sample("in.json", "{\"id\":1}\n{\"id\":2}\n").table(), "id 1:1 2:2");
        QCOMPARE(Sample("in.json", "[]").wanting({"id"}).table(), "id ");
    }

    void aFieldOfTheLastRecordIsAHeader() {
        Sample sample("in.jsonl", QByteArray("{\"a\":1}\n").repeated(500) + "{\"z\":1}\n");
        sample.request.chunkSize = 64;
        QCOMPARE(sample.open().reader->headers(), QStringList({"a", "z"}));
        sample.request.surveyedRecords = 10;
        QCOMPARE(sample.open().reader->headers(), QStringList({"a"}));
        QCOMPARE(sample.wanting({"z"}).open().reader->headers(), QStringList({"a", "z"}));
    }

    void whatIsNoRecordIsABadRow() {
        QCOMPARE(
            Sample("in.jsonl", "{\"a\":1}\n{\"a\":\n\n7\n{\"a\":2} x\n{\"a\":3,\"a\":4}\n{\"a\":\"\xE8\"}").table(),
            "a 1:1 2:|{\"a\":!cannot be parsed 4:|7!cannot be parsed 5:|{\"a\":2} x!cannot be parsed "
            "6:3|a!repeated field 7:�!invalid in the encoding");
        QCOMPARE(Sample("in.json", "[{\"a\":1},\n[2]]").table(), "a 1:1 2:|[2]!cannot be parsed");
    }

    void anArrayIsNoJsonLines() {
        VERIFY_CONTAINS(Sample("in.jsonl", "[\n{\"a\":1}\n]", "{'type':'jsonl'}").error(), "\"type\"");
    }

    void aCutOffFileNeverPassesAsAShorterOne() {
        const QByteArray text = "{\"items\": [{\"a\": 10}, {\"a\": \"x\"}], \"n\": 2}";
        for (qsizetype size = 1; size < text.size(); ++size)
            VERIFY_CONTAINS(Sample("in.json", text.left(size), "{'records':'items'}").error(), "cut off");
        VERIFY_CONTAINS(Sample("in.json", "[\n{\"a\":1}\n{\"a\":2}]").error(), "line 3: This is not valid JSON");
        VERIFY_CONTAINS(Sample("in.json", " \n").error(), "empty");
    }

    void refusesWhatIsPastALimit() {
        VERIFY_CONTAINS(Sample("in.json", QByteArray(maxNesting + 1, '[')).error(), "100 levels");
        QByteArray wide;
        for (int column = 0; column <= maxColumns; ++column)
            wide += "{\"" + QByteArray::number(column) + "\":1}\n";
        VERIFY_CONTAINS(Sample("in.jsonl", wide).error(), "2,000 columns");
        const QByteArray longRecord = "[{\"a\":\"" + QByteArray(maxRecordBytes + 9, 'x');
        VERIFY_CONTAINS(Sample("in.json", longRecord).error(), "64 MB");
        VERIFY_CONTAINS(Sample("in.jsonl", longRecord).error(), "64 MB");
    }
};

STUDIO_TEST(JsonTest)

} // namespace studio::tests

#include "json_test.moc"
