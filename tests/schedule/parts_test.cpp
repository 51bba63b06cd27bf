#include "tests/schedule/open_runner.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class PartsTest : public QObject {
    Q_OBJECT

    static inline const QString inParts = "'pattern': 'p*.csv', 'parts': true";
    static inline const QString appendedParts = inParts + ", 'mode': 'append', 'key': null";
    static inline const QString whenReady = "'source': {'settleSeconds': 0, 'readyFile': '*.done'}";

    Load runGiven(const QList<QByteArray>& parts) const {
        RunRequest request{.importName = "t"};
        for (const QByteArray& part : parts)
            request.files << m_home->write("given/p" + QString::number(request.files.size() + 1) + ".csv", part);
        return runImport(m_home->workspace, request);
    }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() { m_home = std::make_unique<InboxWorkspace>(); }

    void aScheduleWaitsForTheReadyFile() {
        m_home->define("t", whenReady + ", 'schedule': {'type': 'onArrival'}", inParts);
        m_home->arrive("t/p1.csv", "a,Ann,1");
        const OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc());
        runner.idle();
        QCOMPARE(runner.started, 0);
        m_home->write("inbox/t/p2.csv", "qty,name,id\n2,Bolt,b\nx,Cog,c\n");
        m_home->write("inbox/t/monday.done", "");
        QTRY_COMPARE(runner.finished, 1);
        QCOMPARE(m_home->rows(), "a,Ann,1 b,Bolt,2");
        QCOMPARE(m_home->filesUnder("inbox") + '/' + m_home->filesUnder("archive"), "/monday.done p1.csv p2.csv");
        QCOMPARE(SqliteDatabase(m_home->path("studio.db")).text("SELECT file || ':' || line FROM bad_rows"),
                 m_home->path("inbox/t/p2.csv:3"));
        QCOMPARE(rerunLoad(m_home->workspace, 1).counts().unchanged, 2);
    }

    void aReadyFileLetsOneWholeFileGo() {
        m_home->define("t", whenReady);
        m_home->write("inbox/t/a.done", "ok");
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches \"*\"");
        m_home->arrive("t/a.csv", "a,Ann,1");
        m_home->arrive("t/b.csv", "a,Ann,2");
        QCOMPARE(m_home->run("t").counts().added, 1);
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches \"*.done\"");
        QCOMPARE(m_home->filesUnder("inbox"), "b.csv");
    }

    void partsGoWithAWholeFileOfAnotherEntry() {
        const QString file =
            "{%1, 'table': '%2', 'key': ['id'], 'columns': [{'name': 'id'}, {'name': 'name'}, {'name': 'qty'}]}";
        m_home->define("t", "'files': [" + file.arg("'parts': true", "t") + ',' +
                                file.arg("'pattern': 'head*'", "head") + ']');
        const QStringList paths{m_home->arrive("t/z.csv", "z,Zip,1"), m_home->arrive("t/head.csv", "h,Head,1"),
                                m_home->arrive("t/a.csv", "a,Ann,1")};
        QCOMPARE(runImport(m_home->workspace, {.importName = "t", .files = paths}).counts().added, 3);
        QCOMPARE(m_home->run("t").counts().unchanged, 3);
        QCOMPARE(m_home->rows() + '/' + m_home->rows("head"), "a,Ann,1 z,Zip,1/h,Head,1");
    }

    void swappedHeadersAreNotSkipped() {
        m_home->define("t", {}, inParts);
        runGiven({"id,name,qty\na,Ann,1\n", "id,name,qty\nb,7,8\n"});
        QCOMPARE(runGiven({"id,name,qty\na,Ann,1\n", "id,qty,name\nb,7,8\n"}).counts().changed, 1);
        QCOMPARE(m_home->rows(), "a,Ann,1 b,8,7");
    }

    void rulesSeeThePartAndItsLine() {
        m_home->define("t", {},
                       inParts + ", 'columns': [{'name': 'id'}, {'name': 'name', 'expression': 'source.file'}, "
                                 "{'name': 'qty', 'expression': 'source.line'}]");
        runGiven({"id\na\nk\n", "id\nb\nk\n"});
        QCOMPARE(m_home->rows(), "a,p1.csv,2 b,p2.csv,2");
        VERIFY_CONTAINS(SqliteDatabase(m_home->path("studio.db")).text("SELECT reason FROM bad_rows"),
                        "3 (p1.csv), 3 (p2.csv)");
    }

    void aPositionMustHaveOneHeaderInAll() {
        m_home->define("t", {}, inParts + ", 'columns': [{'name': 'id'}, {'name': 'qty', 'from': 2}]");
        VERIFY_CONTAINS(runGiven({"id,jan\na,1\n", "id,feb\nb,2\n"}).reason, "p2.csv: Field 2");
    }

    void aTotalIsItsPartsOrThatOfTheWhole() {
        m_home->define(
            "t", {},
            inParts + ", 'format': {'skipFooter': 1}, 'controlTotals': [{'sum': 'qty', 'pattern': 'Total ([0-9]+)'}]");
        const auto reasonWith = [&](const QByteArray& first, const QByteArray& second) {
            return runGiven({"id,name,qty\na,Ann,1\n" + first, "qty,name,id\n2,Bolt,b\n" + second}).reason;
        };
        QCOMPARE(reasonWith("Total 1", "Total 2"), "");
        QCOMPARE(reasonWith("Total 3", "Total 3"), "");
        QCOMPARE(reasonWith("More", "Total 3"), "");
        VERIFY_CONTAINS(reasonWith("Total 1", "Total 5"), "p2.csv: The file states a total of 5");
        VERIFY_CONTAINS(reasonWith("Total 1", "4,Cog,c"), "p2.csv: No skipped line");
    }

    void anEmptyPartFailsAllAndTheRowsStayOwed() {
        m_home->define("t", {}, appendedParts);
        m_home->write("inbox/t/p1.csv", "");
        m_home->arrive("t/p2.csv", "b,Bolt,2");
        const Load failed = m_home->run("t");
        VERIFY_CONTAINS(failed.reason, "p1.csv: The file is empty");
        QVERIFY(failed.isOwed());
        m_home->arrive("t/p1.csv", "a,Ann,1");
        m_home->run("t");
        QVERIFY(findLoad(m_home->workspace, failed.id).isOwed());
        m_home->arrive("t/p1.csv", "a,Ann,1");
        m_home->arrive("t/p2.csv", "b,Bolt,2");
        m_home->run("t");
        QCOMPARE(m_home->rows(), "a,Ann,1 b,Bolt,2");
        QVERIFY(!findLoad(m_home->workspace, failed.id).isOwed());
    }

    void aPartThatGrewAddsOnlyItsNewLines() {
        m_home->define("t", {}, appendedParts);
        m_home->arrive("t/p1.csv", "a,Ann,1 b,Bolt,2 c,Cog,3");
        m_home->arrive("t/p2.csv", "d,Die,4");
        m_home->run("t", doingAt("archive the file", [&] { m_home->arrive("t/p2.csv", "d,Die,4 e,Eye,5"); }));
        m_home->arrive("t/p0.csv", "f,Fan,6");
        m_home->arrive("t/p3.csv", "f,Fan,6");
        m_home->arrive("t/p4.csv", "g,Gum,7");
        QCOMPARE(m_home->run("t").counts().added, 3);
        QCOMPARE(m_home->rows(), "a,Ann,1 b,Bolt,2 c,Cog,3 d,Die,4 e,Eye,5 f,Fan,6 g,Gum,7");
    }

    void anOldLoadTakesAllItsFilesWithIt() {
        m_home->define("t", whenReady + ", 'keepDays': 1", inParts);
        for (const int day : {0, 5}) {
            m_home->arrive("t/p1.csv", "a,Ann," + QString::number(day));
            m_home->arrive("t/p2.csv", "b,Bolt,2");
            m_home->write("inbox/t/" + QString::number(day) + ".done", "");
            m_home->run("t", {.now = [day] { return QDateTime::currentDateTimeUtc().addDays(day); }});
        }
        QCOMPARE(m_home->filesUnder("archive"), "5.done p1.csv p2.csv");
    }
};

STUDIO_TEST(PartsTest)

} // namespace studio::tests

#include "parts_test.moc"
