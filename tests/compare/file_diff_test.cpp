#include "core/base/value.h"
#include "core/compare/file_diff.h"
#include "core/diff/staged_file.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

#include <random>

namespace studio::tests {

class FileDiffTest : public QObject {
    Q_OBJECT

    FileDiff diff(const QByteArray& older, const QByteArray& newer, const QStringList& key = {"id"},
                  const QStringList& ignore = {}, const QJsonObject& format = {}) const {
        return compareFiles({.oldFile = {m_folder.write("old.csv", older), format},
                             .newFile = {m_folder.write("new.csv", newer), format},
                             .key = key,
                             .ignore = ignore,
                             .deltaFile = m_folder.path("delta.csv"),
                             .stagedFile = m_folder.path("staged")});
    }

    ScratchFolder m_folder;

private slots:
    void matchesColumnsByHeader() {
        const FileDiff result =
            diff("id,name,gone\na,Ann,\nb,Bolt,x\nc,\"C,og\",\n", "NAME;ID;fresh\nAnn;a;\nBolt;b;\n=D;d;1\n");
        QCOMPARE(result.statistics, (DiffStatistics{3, 3, 1, 1, 1}));
        QCOMPARE(result.addedHeaders, QStringList{"fresh"});
        QCOMPARE(result.removedHeaders, QStringList{"gone"});
        QCOMPARE(m_folder.read("delta.csv"),
                 "NAME,ID,fresh,il_modification_status\n=D,d,1,new\nBolt,b,,updated\n\"C,og\",c,,removed\n");
    }

    void stagesBothSidesOfAChange() {
        diff("id,qty\na,1\nb,1.5\n", "id,qty\nb,1.50\na,1\n");
        StagedReader staged(m_folder.path("staged"));
        QCOMPARE(staged.layout().columns, (QStringList{"id", "qty"}));
        QStringList texts;
        staged.read(ChangeKind::Changed, [&](std::span<const Change> changes) {
            std::vector<Value> values;
            decodeRow(changes.front().before, values);
            decodeRow(changes.front().after, values);
            for (const Value& value : values)
                texts << value.toQString();
            texts << QString::number(changes.front().line);
        });
        QCOMPARE(texts.join(' '), "b 1.5 b 1.50 2");
    }

    void keepsThePartsOfAKeyApart() {
        QCOMPARE(diff("a,b\nx,yz\n", "a,b\nxy,z\n", {"a", "b"}).statistics, (DiffStatistics{1, 1, 1, 0, 1}));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("older");
        QTest::addColumn<QByteArray>("newer");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* older, const char* newer, const char* message) {
            QTest::newRow(message) << QByteArray(older) << QByteArray(newer) << QString(message);
        };
        add("id,v\na,1\n", "id,v\na,1\nb,2\na,1\n", "line 2, and again on line 4");
        add("id,v\nb,1\na,1\na,1\n", "id,v\nb,1\na,1\na,1\n", "line 3, and again on line 4");
        add("id,v\na,1\na,2\n", "id,v\na,1\n", "old.csv: The key");
        add("id,v\na,1\nb\nc,3\n", "id,v\na,1\nc,3\n", "old.csv, line 3");
        add("id,v\na,1\n", "sku,v\na,1\n", "is missing");
    }

    void refuses() {
        QFETCH(QByteArray, older);
        QFETCH(QByteArray, newer);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { diff(older, newer); }).message(), message);
    }

    void refusesAMistypedIgnoreAndAnOutputThatIsAnInput() {
        VERIFY_CONTAINS(errorOf([&] { diff("id,v\na,1\n", "id,v\na,2\n", {"id"}, {"w"}); }).cause, "Neither file");
        const QString path = m_folder.path("new.csv");
        const FileDiffRequest request{
            .oldFile = {m_folder.path("old.csv")}, .newFile = {path}, .key = {"id"}, .deltaFile = path};
        QCOMPARE(errorOf([&] { compareFiles(request); }).kind, ErrorKind::Usage);
        QCOMPARE(m_folder.read("new.csv"), "id,v\na,2\n");
    }

    void findsAFewChangesAmongRecordsOfSeveralLines_data() {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<QByteArray>("footer");
        QTest::newRow("LF") << QByteArray("\n") << QByteArray();
        QTest::newRow("CRLF") << QByteArray("\r\n") << QByteArray();
        QTest::newRow("CR") << QByteArray("\r") << QByteArray();
        QTest::newRow("footer") << QByteArray("\n") << QByteArray("\n30000 rows\n");
    }

    void findsAFewChangesAmongRecordsOfSeveralLines() {
        QFETCH(QByteArray, lineEnd);
        QFETCH(QByteArray, footer);
        std::mt19937 random(9);
        const QByteArrayList notes{"plain", "\"two\nk1,lines,0\"", "\"a\r\n\r\nb\"", "\"x\ry\"", "\"\"\"\""};
        std::array<QByteArray, 2> files;
        files.fill("Stock list" + lineEnd + "id,note,qty" + lineEnd);
        QStringList changed;
        for (int key = 0; key < 30'000; ++key) {
            const bool changes = random() % 50 == 0 || key == 29'999;
            const QByteArray start = 'k' + QByteArray::number(key) + ',' + notes[qsizetype(random() % 5)];
            files[0] += start + ",1" + lineEnd.repeated(random() % 40 == 0 ? 2 : 1);
            files[1] += start + (changes ? ",2" : ",1") + lineEnd;
            if (changes)
                changed << 'k' + QString::number(key);
        }
        QCOMPARE(diff(files[0] + footer, files[1] + footer, {"id"}, {}, {{"skipFooter", footer.isEmpty() ? 0 : 1}})
                     .statistics,
                 (DiffStatistics{30'000, 30'000, 0, changed.size(), 0}));
        QStringList found;
        StagedReader(m_folder.path("staged")).read(ChangeKind::Changed, [&](std::span<const Change> changes) {
            for (const Change& change : changes)
                found << keyTexts(change.key);
        });
        changed.sort();
        QCOMPARE(found, changed);
    }

    void countsAsAPlainComparisonDoes() {
        std::mt19937 random(6);
        for (int round = 0; round < 12; ++round) {
            const bool ignores = round % 2 == 1;
            DiffStatistics expected;
            std::array<QByteArrayList, 2> rows;
            for (int key = 0; key < 3000; ++key) {
                // 0 is no row.
                const std::array values{random() % 4, random() % 4};
                for (size_t side = 0; side < 2; ++side) {
                    const QString pattern = random() % 9 == 0 ? "\"k%1\",%2,%3" : "k%1,%2,%3";
                    if (values[side] > 0)
                        rows[side] << pattern.arg(key).arg(values[side]).arg(ignores ? random() : 0).toUtf8();
                }
                expected.added += values[0] == 0 && values[1] > 0 ? 1 : 0;
                expected.deleted += values[0] > 0 && values[1] == 0 ? 1 : 0;
                expected.updated += values[0] > 0 && values[1] > 0 && values[0] != values[1] ? 1 : 0;
            }
            std::ranges::shuffle(rows[1], random);
            expected.oldRows = rows[0].size();
            expected.newRows = rows[1].size();
            const FileDiff result = diff("id,v,noise\n" + rows[0].join('\n'), "id,v,noise\n" + rows[1].join('\n'),
                                         {"id"}, ignores ? QStringList{"Noise"} : QStringList());
            QCOMPARE(result.statistics, expected);
            QCOMPARE(m_folder.read("delta.csv").count('\n'), 1 + expected.added + expected.updated + expected.deleted);
        }
    }
};

STUDIO_TEST(FileDiffTest)

} // namespace studio::tests

#include "file_diff_test.moc"
