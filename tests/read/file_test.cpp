#include "core/read/format_hints.h"
#include "core/write/sink.h"
#include "tests/read/reading.h"

#include <clocale>

namespace studio::tests {

class FileTest : public QObject {
    Q_OBJECT

    static QByteArray packed(const QString& suffix, const QByteArray& content) {
        const ScratchFolder folder;
        const auto stream = FileSink(folder.path("a.csv." + suffix)).open(WriteMode::Create);
        stream->write(content.toStdString());
        stream->commit();
        return folder.read("a.csv." + suffix);
    }

    static QByteArray manyRows() {
        QByteArray text = "id,n\n";
        for (int row = 0; row < 300; ++row)
            text += QByteArray::number(row * 7919) + ",x\n";
        return text;
    }

private slots:
    void unpacks_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"gz", "zst", "bz2", "xz", "zip"})
            QTest::newRow(suffix) << QString(suffix);
    }
    void unpacks() {
        QFETCH(QString, suffix);
        const QByteArray bytes = packed(suffix, manyRows());
        const Sample sample("in.csv." + suffix, bytes);
        const SourceFile file = sample.open();
        const QString table = tableOf(Sample("in.csv", manyRows()).open());
        QCOMPARE(tableOf(file), table);
        QCOMPARE(file.input->finish(), hashOf(bytes.toStdString()));
        QCOMPARE(file.input->position(), bytes.size());

        for (const qsizetype size : {qsizetype(20), bytes.size() / 2, bytes.size() - 5})
            VERIFY_CONTAINS(Sample("in.csv." + suffix, bytes.left(size)).error(), "cut off");
        for (qsizetype at = 60; at < bytes.size() - 30; at += 37) {
            QByteArray damaged = bytes;
            damaged[at] = char(damaged[at] ^ 4);
            const Sample other("in.csv." + suffix, damaged);
            // libarchive writes zstd without a checksum.
            QVERIFY(suffix == "zst" || !other.error().isEmpty() || tableOf(other.open()) == table);
        }
        VERIFY_CONTAINS(Sample("in.csv." + suffix, packed(suffix, {})).error(), "empty");
    }

    void readsEveryMemberOfAJoinedStream() {
        for (const QString suffix : {"gz", "zst", "bz2", "xz"})
            QCOMPARE(Sample("in." + suffix, packed(suffix, "a,b\n") + packed(suffix, "1,2\n")).table(), "a|b 2:1|2");
    }

    void refusesADamagedSecondMember() {
        for (const QString suffix : {"gz", "zst", "bz2", "xz"}) {
            const QByteArray second = packed(suffix, "1,2\n");
            for (const QByteArray& damaged : {'x' + second.mid(1), second.left(8)})
                VERIFY_CONTAINS(Sample("in." + suffix, packed(suffix, "a,b\n") + damaged).error(), "cut off");
        }
    }

    void aZipHoldsOneFileWhoseNameTellsTheFormat() {
        QCOMPARE(
            Sample("in.zip", zipOf({{"d/", ""}, {"d/a.json", "[{\"a\":1}]"}, {"__MACOSX/d/._a.json", "x"}})).table(),
            "a 1:1");
        VERIFY_CONTAINS(Sample("in.zip", zipOf({{"a.csv", "a"}, {"b.csv", "b"}})).error(), "\"a.csv\", \"b.csv\"");
        VERIFY_CONTAINS(Sample("in.zip", zipOf({{"a.csv", "a"}}, "secret")).error(), "password");
    }

    void aZipMemberKeepsItsNameInTheCLocale() {
        const QByteArray outer = std::setlocale(LC_CTYPE, nullptr);
        const auto restoring = qScopeGuard([&] { std::setlocale(LC_CTYPE, outer.constData()); });
        std::setlocale(LC_CTYPE, "C.UTF-8");
        const QByteArray one = zipOf({{"Größen.json", "[{\"a\":1}]"}});
        const QByteArray two = zipOf({{"ä.csv", "a"}, {"東.csv", "b"}});
        std::setlocale(LC_CTYPE, "C");
        QCOMPARE(Sample("in.zip", one).table(), "a 1:1");
        VERIFY_CONTAINS(Sample("in.zip", two).error(), "\"ä.csv\", \"東.csv\"");

        const ScratchFolder folder;
        FileSink(folder.path("Größen.zip")).open(WriteMode::Create)->commit();
        constexpr int flagsOfFirstMember = 7, nameIsUtf8 = 8;
        QVERIFY((folder.read("Größen.zip")[flagsOfFirstMember] & nameIsUtf8) != 0);
    }

    void namesWhatItCannotRead() {
        const QByteArray compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
        VERIFY_CONTAINS(Sample("in.xls", compound).error(), ".xls workbook is damaged");
        VERIFY_CONTAINS(Sample("in.csv", "%PDF-1.7").error(), "PDF");
        VERIFY_CONTAINS(Sample("in.csv", QByteArray("a\0,\0b\0\n\0", 8)).error(), "binary");
        QCOMPARE(Sample("in.csv", QByteArray("a\0,\0b\0\n\0", 8), "{'encoding':'UTF-16LE'}").table(), "a|b ");
    }

    void anEmptyOrMissingFileIsAnErrorWithItsPath() {
        for (const Format& format : formats()) {
            const Sample empty("in." + format.suffixes.value(0), "");
            QCOMPARE(empty.error(), empty.request.path + ": The file is empty.");
            QCOMPARE(errorOf([&] { openSourceFile({empty.request.path + "x"}); }).message(),
                     empty.request.path + "x: There is no such file.");
        }
    }

    void tellsTheEncodingInForce() {
        QCOMPARE(Sample("in.csv", QByteArray("\xFF\xFEh\0", 4)).open().format["encoding"].toString(), "UTF-16LE");
    }

    void givesRawLinesWhateverTheSettings() {
        const Sample sample("in.txt.gz", packed("gz", "a\r\n\n\"\xE8\r" + QByteArray(600000, 'x') + "\ny"),
                            "{'type':'fixed','encoding':'latin1'}");
        const auto lines = [&](qint64 first, int count) {
            return rawLinesOf(sample.request.path, sample.request.format, first, count);
        };
        QCOMPARE(lines(1, 3), QStringList({"a", "", "\"è"}));
        QCOMPARE(lines(4, 9), QStringList({QString(longestRawLine, 'x'), "y"}));
        QCOMPARE(lines(6, 1), QStringList());
    }

    void offersRepeatingPaths() {
        const auto pathsOf = [](const Sample& sample) {
            QStringList all;
            for (const RepeatingPath& one : repeatingPathsOf(sample.request.path, sample.request.format))
                all << one.path + '=' + QString::number(one.count);
            return all.join(' ');
        };
        QCOMPARE(pathsOf({"in.json", "{\"a\":[{}],\"b\":{\"c\":[{\"d\":[{}]},{}]},\"e\":[1]}"}), "b.c=2 a=1 =1");
        QCOMPARE(pathsOf({"in.xml", "<l><i a='1'><t/><t/></i><i a='2'/></l>", "{'records':'x'}"}), "i=2 t=2");
        QCOMPARE(pathsOf({"in.csv", "a,b"}), "");
    }

    void readingCanBeCancelled() {
        Sample sample("in.json", "[{\"a\":1}]");
        const Job& job = sample.request.job = {.isCancelled = [] { return true; }};
        const QString& path = sample.request.path;
        QCOMPARE(errorOf([&] { sample.open(); }).kind, ErrorKind::Cancelled);
        QCOMPARE(errorOf([&] { sheetsOf(path, job); }).kind, ErrorKind::Cancelled);
        QCOMPARE(errorOf([&] { repeatingPathsOf(path, {}, job); }).kind, ErrorKind::Cancelled);
        QCOMPARE(errorOf([&] { rawLinesOf(path, {}, 1, 1, job); }).kind, ErrorKind::Cancelled);
    }
};

STUDIO_TEST(FileTest)

} // namespace studio::tests

#include "file_test.moc"
