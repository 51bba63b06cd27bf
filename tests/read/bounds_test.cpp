#include "core/read/csv/csv_reader.h"
#include "core/read/limits.h"
#include "core/read/record_builder.h"
#include "tests/read/reading.h"

#include <malloc.h>

namespace studio::tests {

class BoundsTest : public QObject {
    Q_OBJECT

    // Padded with white space, which is quick to parse.
    static QByteArray pastTheLimit(const QByteArray& piece) { return piece.leftJustified(1 << 16, ' ').repeated(1040); }

    static qint64 heapBytes() {
        const auto heap = mallinfo2();
        return qint64(heap.uordblks) + qint64(heap.hblkhd);
    }

private slots:
    void theRecordLimitCountsMarkup() {
        const QString refusal = "line 2: The record is longer than the limit of 64 MB";
        VERIFY_CONTAINS(
            Sample("in.xml", "<l>\n<i>" + pastTheLimit("<a>1</a><!--").replace("   <a>", "--><a>"), "{'records':'i'}")
                .error(),
            refusal);
        VERIFY_CONTAINS(Sample("in.json", "[\n{" + pastTheLimit("\"a\":1,")).error(), refusal);
    }

    void refusesEndlessEmptyRows() {
        const QByteArray lines(maxEmptyRows + 1, '\n');
        const QString refusal = "line 2: More than the limit of 2,000,000 empty rows";
        VERIFY_CONTAINS(Sample("in.csv", "a,b\n" + lines + "1,2", "{'skipFooter':1}").wanting({"a"}).error(), refusal);
        VERIFY_CONTAINS(
            Sample("in.txt", "1\n" + lines, "{'type':'fixed','fields':[{'name':'a','start':1,'width':1}]}").error(),
            refusal);
        VERIFY_CONTAINS(Sample("in.jsonl", "{\"a\":1}\n" + lines).error(), refusal);
    }

    void takesAsManyEmptyRowsAsASheetHas() {
        const QByteArray gap(maxSheetRows, '\n');
        QCOMPARE(tableOf(Sample("in.csv", "a,b\n" + gap + "1,2\n" + gap).wanting({"a"}).open()), "a|b 1048578:1|2");
    }

    void refusesEndlessMarkupWithoutAValue() {
        const QString refusal = "More than the limit of 64 MB follow here without one value";
        VERIFY_CONTAINS(Sample("in.xml", "<l><i>1</i>" + pastTheLimit("<i a=''/><!-- x --><?y z?>")).error(), refusal);
        VERIFY_CONTAINS(Sample("in.json", "{\"items\":[" + pastTheLimit("{\"a\":\"\"},null,")).error(), refusal);
    }

    void shortRowsAfterALongOneComeInSeveralBatches() {
        const QByteArray row = QByteArray(999, ',') + "x\n";
        CsvReader reader(std::make_shared<MemorySource>(QByteArray((4 << 20) + 1, 'x') + '\n' + row.repeated(3000)), {},
                         {});
        for (Batch batch; reader.readBatch(batch);)
            QVERIFY(batch.size() < 1100);
        QCOMPARE(reader.recordCount(), 3001);
    }

    void longRecordsLeaveNoMemoryBehind() {
        const std::string text(3 << 20, 'x');
        const qint64 before = heapBytes();
        RecordBuilder builder;
        Batch batch;
        for (size_t column = 0; column < 20; ++column) {
            builder.set(column, text);
            builder.finish(batch, 1);
            QVERIFY(batch[0].field(column).text() == text);
            batch.clear();
        }
        QVERIFY(heapBytes() - before < qint64(text.size()));
    }
};

STUDIO_TEST(BoundsTest)

} // namespace studio::tests

#include "bounds_test.moc"
