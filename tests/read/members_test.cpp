#include "core/base/json.h"
#include "core/read/format_hints.h"
#include "tests/read/reading.h"
#include "tests/read/zip.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class MembersTest : public QObject {
    Q_OBJECT

    // "1.csv:2:a|b" for each record.
    static QString placedRows(const Sample& sample) {
        const SourceFile file = sample.open();
        QStringList rows{file.reader->headers().join('|')};
        while (const auto record = file.reader->read())
            rows << file.pieces[pieceOfLine(record->line)].fileName() + ':' +
                        QString::number(lineInPiece(record->line)) + ':' + record->texts().join('|');
        return rows.join(' ');
    }

    static inline const QByteArray everyCsv = "{'member': '*.csv'}";

private slots:
    void readsMembersInNameOrderEachUnderItsOwnHeader() {
        for (const char* name : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz", "a.7z"}) {
            const QByteArray archive = archiveOf(name, {{"x/", ""},
                                                        {"x/10.csv", "Title\nQTY;note;id\n2;new;b\n"},
                                                        {"x/9.csv", "id,qty\na,1\n"},
                                                        {"x/.8.csv", "hidden"},
                                                        {"__MACOSX/x/7.csv", "x"},
                                                        {"readme.txt", "hello"}});
            QCOMPARE(placedRows(Sample("in", archive, everyCsv).wanting({"id", "qty"})),
                     "id|qty|note 9.csv:2:a|1| 10.csv:3:b|2|new");
            const Sample unset("in", archive);
            QCOMPARE(archiveMembersOf(unset.request.path), (QStringList{"readme.txt", "x/9.csv", "x/10.csv"}));
            VERIFY_CONTAINS(unset.error(), "3 files: \"readme.txt\"");
        }
    }

    void aPatternWithASlashLooksAtThePath() {
        const QByteArray tar = archiveOf("a.tar", {{"./new/a[1].csv", "id\nnew\n"}, {"./old/a[1].csv", "id\nold\n"}});
        QCOMPARE(Sample("in", tar, "{'member': 'NEW/*'}").table(), "id 2:new");
        VERIFY_CONTAINS(Sample("in", tar, "{'member': '*.xml'}").error(), "No file in the archive matches");
        const Sample both("in", tar, "{'member': 'a[1].csv'}");
        QCOMPARE(rawLinesOf(both.request.path, both.open().pieces[1].narrowed({}), 2, 1), QStringList{"old"});
    }

    void aColumnMayHaveAnotherAliasInEachMember() {
        Sample sample("in", zipOf({{"1.csv", "id,stock\na,1\n"}, {"2.csv", "qty,id\n2,b\n"}}), everyCsv);
        sample.wanting({"id"}).request.wantedHeaders << QStringList{"qty", "stock"};
        QCOMPARE(placedRows(sample), "id|qty 1.csv:2:a|1 2.csv:2:b|2");
    }

    void equalBytesUnderOtherHeadersAreOtherRecords() {
        const SourceFile file =
            Sample("in", zipOf({{"1.csv", "a,b\n1,2\n"}, {"2.csv", "b,a\n1,2\n"}, {"3.csv", "a,b\n1,2\n"}}), everyCsv)
                .open();
        QVERIFY(file.reader->peek(0)->raw != file.reader->peek(1)->raw);
        QVERIFY(file.reader->peek(0)->raw == file.reader->peek(2)->raw);
    }

    void aTextMemberHasNoSheetSetting() {
        QVERIFY(!Sample("in", zipOf({{"1.csv", "id\na\n"}}), everyCsv).open().format.contains("sheet"));
    }

    void aRaggedRowStaysBadInAnotherOrder() {
        VERIFY_CONTAINS(Sample("in", zipOf({{"1.csv", "a,b\n1,2\n"}, {"2.csv", "b,a\n3\n4,5,6\n"}}), everyCsv)
                            .wanting({"a", "b"})
                            .table(),
                        "5|4|6!too many fields");
    }

    void aMemberThatLacksAHeaderOrIsCutFailsAll() {
        const auto errorWith = [](const QByteArray& second) {
            return Sample("in", zipOf({{"1.csv", "id,qty\na,1\n"}, {"2.csv", second}}), everyCsv)
                .wanting({"id", "qty"})
                .error();
        };
        VERIFY_CONTAINS(errorWith("id,name\nb,Bolt\n"), "2.csv: The header \"qty\" is missing");
        VERIFY_CONTAINS(errorWith("id,qty\nb,\"2"), "2.csv");
        VERIFY_CONTAINS(errorWith(""), "2.csv: The file is empty");
    }

    void aTarThatIsCutAnywhereFails() {
        const ZipMembers members{{"1.csv", "id\na\n"}, {"2.csv", "id\nb\n"}};
        for (const int size : {515, 1024, 1100, 1536, 2048})
            VERIFY_CONTAINS(Sample("in", archiveOf("a.tar", members).left(size), everyCsv).error(), "cut off");
        for (const char* name : {"a.tar.gz", "a.7z"})
            VERIFY_CONTAINS(Sample("in", archiveOf(name, members).left(70), everyCsv).error(), "cut off");
    }

    void readsManyMembersUpToTheLimit() {
        ZipMembers members;
        for (int number = 1; number <= 40; ++number)
            members.append({QByteArray::number(number) + ".csv", "id\n" + QByteArray::number(number)});
        VERIFY_CONTAINS(placedRows(Sample("in", zipOf(members), everyCsv).wanting({"id"})), "16.csv:2:16 17.csv:2:17");
        for (int number = 41; number <= 5001; ++number)
            members.append({QByteArray::number(number) + ".csv", ""});
        VERIFY_CONTAINS(Sample("in", archiveOf("a.tar.gz", members), everyCsv).error(), "limit of 5,000");
    }

    void aProposalFindsTheMemberWhereThatIsClear() {
        const auto memberFor = [](const ZipMembers& members) {
            const Sample sample("in.zip", zipOf(members));
            const auto proposal =
                attempt([&] { return proposeDefinition({.path = sample.request.path, .name = "t"}, {}); });
            return proposal ? proposal->definition.value("files")[0]["format"]["member"].toString()
                            : proposal.error().message();
        };
        const QByteArray rows = "id,qty\na,1\n";
        QCOMPARE(memberFor({{"1.csv", rows}, {"2.csv", "qty,id\n2,b\n"}, {"terms.pdf", "%PDF-"}}), "*.csv");
        QCOMPARE(memberFor({{"stock_2026-03-04.txt", rows}, {"README.txt", "hello"}}), "stock_*.txt");
        VERIFY_CONTAINS(memberFor({{"stock.csv", rows}, {"shops.csv", "shop,city\n1,Ulm\n"}}), "Set \"member\"");
    }

    void aPasswordComesFromTheEnvironmentAndIsNeverTold() {
        const Sample sample("in", zipOf({{"a.csv", "id\na\n"}}, "sesame"), "{'passwordEnv': 'STUDIO_TEST_ZIP'}");
        QCOMPARE(errorOf([&] { sample.open(); }).kind, ErrorKind::Environment);
        qputenv("STUDIO_TEST_ZIP", "barley");
        VERIFY_CONTAINS(sample.error(), "password is wrong");
        QVERIFY(!sample.error().contains("barley"));
        qputenv("STUDIO_TEST_ZIP", "sesame");
        QCOMPARE(sample.table(), "id 2:a");
        QVERIFY(!sample.open().format.toVariantMap().values().contains("sesame"));
        qunsetenv("STUDIO_TEST_ZIP");
    }

    void idsThatRepeatAcrossFilesGetTheFileInTheirKey() {
        const auto keyOf = [](const QByteArray& south) {
            const ScratchFolder folder;
            const QString path =
                folder.write("in.zip", zipOf({{"north.csv", "sku,n\na,1\nb,2\n"}, {"south.csv", south}}));
            return textsOf(proposeDefinition({path, "stock"}, {}).definition.value("files")[0]["key"]).join(' ');
        };
        QCOMPARE(keyOf("sku,n\na,3\nb,4\n"), "sku file");
        QCOMPARE(keyOf("sku,n\nc,3\nd,4\n"), "sku");
    }
};

STUDIO_TEST(MembersTest)

} // namespace studio::tests

#include "core/infer/proposal.h"
#include "members_test.moc"
