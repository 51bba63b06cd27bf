// JSON Lines and XML are read in one pass, which does not parse the records that it knows.
#include "tests/support/database_test.h"

namespace studio::tests {

class KnownMarkupTest : public QObject {
    Q_OBJECT

    using Records = QList<QList<std::pair<QByteArray, QByteArray>>>;

    static Records numberedRecords(int count) {
        Records records;
        for (int number = 0; number < count; ++number)
            records.append({{"id", QByteArray::number(number)}, {"name", "Crème brûlée dish"}, {"qty", "1"}});
        return records;
    }

    // Each record of the XML takes two lines.
    static Load load(const TestWorkspace& studio, const Records& records) {
        QFETCH_GLOBAL(bool, isXml);
        QByteArray text = isXml ? "<list>" : "";
        for (const auto& record : records) {
            QByteArrayList fields;
            for (const auto& [name, value] : record)
                fields << (isXml ? '<' + name + '>' + value + "</" + name + '>'
                                 : quotedText(name) + ':' + quotedText(value));
            text += isXml ? "<i>" + fields.join() + "\r</i>\r\n" : '{' + fields.join(',') + "}\n";
        }
        const QString path = studio.folder.write("in.txt", text + (isXml ? "</list>" : ""));
        return runImport(studio.workspace, {.importName = "t", .files = {path}});
    }

    static QByteArray quotedText(const QByteArray& text) { return char(0x22) + text + char(0x22); }

    static void define(const TestWorkspace& studio, const QString& moreMembers = {}) {
        QFETCH_GLOBAL(bool, isXml);
        studio.define((isXml ? R"("format": {"type": "xml", "records": "i"})" : R"("format": {"type": "jsonl"})") +
                      moreMembers);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isXml");
        QTest::newRow("jsonl") << false;
        QTest::newRow("xml") << true;
    }

    void changesAndBadRowsAreFoundAmongKnownRecords() {
        QFETCH_GLOBAL(bool, isXml);
        const TestWorkspace studio;
        define(studio);
        Records records = numberedRecords(9000);
        QCOMPARE(summaryOf(load(studio, records)), "applied added=9000");
        records[100][2].second = "2";
        records[8000][1].second = "\xFF";
        records << records[5] << records[6];
        records.back()[2].second = "3";
        records.removeAt(8500);
        for (const char* expected : {"applied changed=1 unchanged=8996 deleted=1 bad=3 filtered=1",
                                     "applied unchanged=8997 bad=3 filtered=1"}) {
            const Load next = load(studio, records);
            QCOMPARE(summaryOf(next), expected);
            QVERIFY(next.incremental);
            QCOMPARE(studio.problems(next).at(1).section(':', 0, 0).toInt(), isXml ? 16001 : 8001);
        }
    }

    void aFieldThatComesLateIsNotMissed() {
        const TestWorkspace studio;
        define(studio);
        Records records = numberedRecords(20'000);
        records.back().emplaceBack("colour", "red");
        const Load first = load(studio, records);
        QCOMPARE(summaryOf(first), "applied added=20000");
        QCOMPARE(first.files[0].unmappedHeaders, QStringList{"colour"});
        QVERIFY(load(studio, records).incremental);
        records[19'000].emplaceBack("size", "XL");
        QCOMPARE(load(studio, records).files[0].unmappedHeaders, QStringList({"size", "colour"}));
    }

    void aFieldThatComesLateIsNotCalledMissing_data() {
        QTest::addColumn<QString>("from");
        QTest::newRow("by position") << "4";
        QTest::newRow("or a parent's") << R"(["../colour", "colour"])";
    }

    void aFieldThatComesLateIsNotCalledMissing() {
        QFETCH(QString, from);
        const TestWorkspace studio;
        define(studio, R"(, "columns": [{"name": "id"}, {"name": "colour", "from": )" + from + "}]");
        Records records = numberedRecords(20'000);
        records.back().emplaceBack("colour", "red");
        QCOMPARE(summaryOf(load(studio, records)), "applied added=20000");
        QCOMPARE(studio.sql("SELECT id FROM t WHERE colour = 'red'"), "19999");
    }
};

STUDIO_TEST(KnownMarkupTest)

} // namespace studio::tests

#include "known_markup_test.moc"
