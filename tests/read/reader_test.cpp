#include "core/read/csv/csv_reader.h"
#include "core/read/grid/header_reader.h"
#include "tests/read/reading.h"

namespace studio::tests {

namespace {

// Gives each list of words as one batch. An empty word fails.
class ScriptedReader : public Reader {
public:
    explicit ScriptedReader(QList<QStringList> batches) : m_batches(std::move(batches)) {}

    int fills = 0;

protected:
    bool fill(Batch& batch) override {
        for (const QString& word : m_batches.at(fills++)) {
            if (word.isEmpty())
                throw std::runtime_error("broken");
            batch.appendCopy(Record::of({word}));
        }
        return fills < m_batches.size();
    }

private:
    QList<QStringList> m_batches;
};

QString wordOf(const std::optional<Record>& record) {
    return record ? record->texts().front() : "end";
}

std::unique_ptr<Reader> csvTable(const QByteArray& text, int skipFooter = 0) {
    auto rows = std::make_unique<CsvReader>(std::make_shared<MemorySource>(text), "in.csv", CsvDialect());
    return std::make_unique<HeaderReader>(std::move(rows), "in.csv", TableLayout{.skipFooter = skipFooter});
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAcrossBatchesAndCounts() {
        ScriptedReader reader({{"a", "b"}, {}, {"c"}});
        QCOMPARE(rowsOf(reader), "0:a 0:b 0:c");
        QCOMPARE(reader.recordCount(), 3);
    }

    void neverAsksItsFormatAfterTheEnd() {
        ScriptedReader reader({{"a"}});
        QCOMPARE(wordOf(reader.read()), "a");
        QVERIFY(!reader.isExhausted());
        Batch batch;
        QVERIFY(!reader.read() && !reader.peek(0) && !reader.readBatch(batch) && reader.skip(1) == 0);
        QVERIFY(reader.isExhausted());
        QCOMPARE(reader.fills, 1);
    }

    void peeksWithoutReading() {
        ScriptedReader reader({{"a"}, {"b"}, {"c"}});
        QCOMPARE(wordOf(reader.peek(1)), "b");
        QCOMPARE(reader.bufferSize(), 2U);
        QCOMPARE(reader.fills, 2);
        QCOMPARE(wordOf(reader.peek(3)), "end");
        QVERIFY(!reader.isExhausted());
        QCOMPARE(reader.recordCount(), 0);
        QCOMPARE(rowsOf(reader), "0:a 0:b 0:c");
    }

    void readsPushedRecordsFirstInTheirOrder() {
        ScriptedReader reader({{"a"}});
        reader.push(Record::of({"x"}));
        reader.push(Record::of({"y"}));
        QCOMPARE(wordOf(reader.peek(2)), "a");
        QCOMPARE(rowsOf(reader), "0:x 0:y 0:a");
        reader.push(Record::of({"z"}));
        QVERIFY(!reader.isExhausted());
        QCOMPARE(rowsOf(reader), "0:z");
    }

    void skipsAsManyAsThereAre() {
        ScriptedReader reader({{"a", "b"}, {"c", "d"}});
        QCOMPARE(reader.skip(0), 0);
        QCOMPARE(reader.skip(2), 2);
        QCOMPARE(wordOf(reader.read()), "c");
        QCOMPARE(reader.skip(5), 1);
    }

    void tellsWhatIsAvailableWithoutReading() {
        ScriptedReader reader({{"a", "b", "c"}, {"d"}});
        QCOMPARE(reader.available(), 0U);
        reader.read();
        reader.push(Record::of({"x"}));
        QCOMPARE(reader.available(), 3U);
        QCOMPARE(reader.bufferSize(), 1U);
        QCOMPARE(reader.fills, 1);
    }

    void aBatchGoesOnWhereReadingStopped() {
        ScriptedReader reader({{"a", "b", "c"}, {"d"}});
        const auto kept = reader.read();
        reader.peek(0);
        QStringList words;
        for (Batch batch; reader.readBatch(batch);) {
            for (size_t index = 0; index < batch.size(); ++index)
                words << batch[index].texts();
        }
        QCOMPARE(words, QStringList({"b", "c", "d"}));
        QCOMPARE(reader.recordCount(), 4);
        QCOMPARE(wordOf(kept), "a");
    }

    void knowsItsNestedAndRootReaders() {
        const auto table = csvTable("h\n1\n2\n", 1);
        Reader& root = table->rootReader();
        QCOMPARE(table->nestedReader()->nestedReader(), &root);
        QCOMPARE(table->reader<CsvReader>(), &root);
        QCOMPARE(table->reader<HeaderReader>(), nullptr);
        QCOMPARE(root.nestedReader(), nullptr);
        QCOMPARE(&root.rootReader(), &root);
    }

    void savesLineageWhenAsked() {
        const auto table = csvTable("id,name\na,\"two\nlines\"\nb,Bolt\n");
        QVERIFY(!table->isSavingLineage() && !table->read()->lineage);
        table->setSaveLineage(true);
        const Lineage lineage = *table->read()->lineage;
        QCOMPARE(lineage.file, "in.csv");
        QCOMPARE(lineage.line, 4);
        QCOMPARE(lineage.recordNumber, 1);
        QCOMPARE(lineage.fields[1].index, 1);
        QCOMPARE(lineage.fields[1].name, "name");
    }

    void everyTextFormatHasLineage() {
        const auto lineageOf = [](const Sample& sample) {
            const SourceFile file = sample.open();
            file.reader->setSaveLineage(true);
            const Lineage lineage = *file.reader->read()->lineage;
            return placeInFile(lineage.file, lineage.line) + ' ' + lineage.fields[0].name;
        };
        QCOMPARE(lineageOf({"a.json", "[\n{\"id\":1}]"}), "a.json, line 2 id");
        QCOMPARE(lineageOf({"a.xml", "<l>\n\n<i id='1'/></l>"}), "a.xml, line 3 @id");
        QCOMPARE(lineageOf({"a.txt", "\n1", "{'type':'fixed','fields':[{'name':'id','start':1,'width':1}]}"}),
                 "a.txt, line 2 id");
    }

    void refusesLineageThatItCannotGive() {
        ScriptedReader reader({{"a"}});
        QVERIFY(!reader.isLineageSupported());
        VERIFY_CONTAINS(errorOf([&] { reader.setSaveLineage(true); }).cause, "come from");
    }

    void eachLayerAddsItsStateToAnError() {
        const auto table = csvTable("id,name\na,Ann\nb,\"Bo");
        const Error error = errorOf([&] { rowsOf(*table); });
        QCOMPARE(
            error.properties,
            (QMap<QString, QString>{
                {"file", "in.csv"}, {"line", "3"}, {"delimiter", ","}, {"headers", "id, name"}, {"recordCount", "1"}}));
    }

    void aFailureIsWrappedAndNeverPassesForTheEnd() {
        ScriptedReader reader({{"a"}, {"b", ""}, {"c"}});
        QCOMPARE(wordOf(reader.read()), "a");
        QCOMPARE(errorOf([&] { reader.read(); }).cause, "broken");
        QCOMPARE(errorOf([&] { reader.read(); }).cause, "broken");
        QVERIFY(!reader.isExhausted());
        QCOMPARE(reader.fills, 2);
    }
};

STUDIO_TEST(ReaderTest)

} // namespace studio::tests

#include "reader_test.moc"
