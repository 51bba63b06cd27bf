#include "core/run/start/pickup.h"
#include "core/schedule/overview.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

#include <unistd.h>

namespace studio::tests {

class TakingTest : public QObject {
    Q_OBJECT

    static inline const QString appending = "'mode': 'append', 'key': null";

    void grow(const QByteArray& bytes) const {
        QFile file(m_home->path("inbox/t/a.csv"));
        file.open(QIODevice::Append);
        file.write(bytes);
    }

    void defineHeadAndLines() const {
        const QString file = "{'pattern': '%1_*.csv', 'table': '%1', 'key': ['id'], 'columns': [{'name': 'id'}, "
                             "{'name': 'name'}, {'name': 'qty'}]}";
        m_home->define("t", "'files': [" + file.arg("head") + ',' + file.arg("lines") + ']');
    }

    void arriveInOrder(const QString& name) {
        m_home->arrive("t/" + name + ".csv", name.right(4) + ",n,1");
        m_home->setTime("inbox/t/" + name + ".csv", m_monday.addSecs(++m_arrivals));
    }

    const QDateTime m_monday{QDate(2021, 1, 4), QTime(0, 0), Qt::UTC};
    int m_arrivals = 0;
    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() { m_home = std::make_unique<InboxWorkspace>(); }

    void aNamesakeIsLoadedNextWheneverItComes() {
        for (int step = 0, sent = 2; sent == 2; ++step) {
            init();
            m_home->define("t", {}, "'mode': 'upsert'");
            const auto send = [&](int number) {
                m_home->arrive("t/a.csv", QString("%1,n,1").arg(number));
                m_home->setTime("inbox/t/a.csv", m_monday);
            };
            send(sent = 1);
            const Load first = m_home->run("t", strikingAt(step, [&] { send(sent = 2); }));
            m_home->run("t");
            // Before it is taken, the namesake simply replaces the file.
            QCOMPARE(m_home->rows(), sent == 1 ? "1,n,1" : step == 0 ? "2,n,1" : "1,n,1 2,n,1");
            QCOMPARE(m_home->filesUnder("inbox") + m_home->owedTasks(), "");
            QCOMPARE(readWholeFile(first.sources[0].path).contains("1,n"), step > 0);
        }
    }

    void aFileThatWasSetAsideGivesWayToAThirdOfItsName() {
        m_home->define("t", {}, "'mode': 'upsert'");
        m_home->arrive("t/a.csv", "1,n,1");
        m_home->run("t", {.reach = [this](const QByteArray& step) {
                        if (step == "set the file aside")
                            m_home->arrive("t/a.csv", "22,n,1");
                        if (step == "remove the file that was set aside")
                            m_home->arrive("t/a.csv", "333,n,1");
                    }});
        m_home->run("t");
        m_home->run("t");
        QCOMPARE(m_home->rows(), "1,n,1 22,n,1 333,n,1");
        QVERIFY(QDir(m_home->path("inbox/t")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void aFileThatGrewAddsNoRowTwice() {
        m_home->define("t", {}, appending);
        m_home->arrive("t/a.csv", "a,n,1 a,n,1");
        const Load first = m_home->run("t", doingAt("commit", [this] { grow("b,n,2\n"); }));
        QCOMPARE(readWholeFile(first.sources[0].path), InboxWorkspace::feed("a,n,1 a,n,1"));
        QCOMPARE(m_home->run("t", doingAt("commit", [this] { grow("a,n,1\n"); })).counts(),
                 (LoadCounts{.read = 3, .added = 1, .unchanged = 2}));
        m_home->run("t");
        QCOMPARE(m_home->rows(), "a,n,1 a,n,1 a,n,1 b,n,2");
        // Once it has left, a new file of that name is a new delivery.
        m_home->arrive("t/a.csv", "a,n,1 a,n,1 c,n,3");
        QCOMPARE(m_home->run("t").counts().added, 3);
    }

    void aFileThatGrewIsKnown_data() {
        QTest::addColumn<QString>("twist");
        for (const char* twist : {"while it could not be archived", "after a rerun", "under another name"})
            QTest::newRow(twist) << twist;
    }

    void aFileThatGrewIsKnown() {
        QFETCH(QString, twist);
        m_home->define("t", {}, appending);
        QFile writer(m_home->arrive("t/a.csv", "a,n,1"));
        QVERIFY(writer.open(QIODevice::Append));
        if (twist.contains("archived"))
            m_home->write("archive", "in the way");
        const Load first = m_home->run("t");
        if (twist.contains("rerun"))
            rerunLoad(m_home->workspace, first.id);
        writer.write("b,n,2\n");
        writer.close();
        if (twist.contains("name"))
            renameOver(writer.fileName(), m_home->path("inbox/t/a-1.csv"));
        m_home->run("t");
        QCOMPARE(m_home->rows(), "a,n,1 b,n,2");
    }

    void versionsOfAFileAddNoRowTwiceInEitherOrder() {
        for (const qint64 approved : {1, 2}) {
            init();
            m_home->define("t", {}, appending);
            m_home->arrive("t/a.csv", "a,n,1");
            const RunRequest staging{.importName = "t", .stageOnly = true};
            runImport(m_home->workspace, staging, doingAt("finish the staged file", [this] { grow("b,n,2\n"); }));
            runImport(m_home->workspace, staging);
            approveLoad(m_home->workspace, approved, true);
            rerunLoad(m_home->workspace, 3 - approved);
            QCOMPARE(m_home->rows(), "a,n,1 b,n,2");
        }
    }

    void aReplayKeepsItsDoubt() {
        m_home->define("t", {}, "'mode': 'upsert'");
        m_home->runOn("a,n,1");
        m_home->runOn("a,n,2");
        m_home->arrive("t/sample.csv", "a,n,1");
        m_home->setTime("inbox/t/sample.csv", m_monday);
        const Load held = m_home->run("t");
        m_home->define("t", {}, "'mode': 'upsert', 'duplicates': 'last'");
        const Load replay = m_home->runOn("b,n,1");
        VERIFY_CONTAINS(replay.reason, "turn the table back");
        QCOMPARE(replay.replays, held.id);
    }

    void aFolderThatMovedIsFollowed() {
        m_home->define("t", {}, appending);
        m_home->arrive("t/a.csv", "a,n,1");
        m_home->run("t", doingAt("set the file aside", [] { fail(ErrorKind::Environment, {}, "A fault."); }));
        renameOver(m_home->path("inbox/t"), m_home->path("drop"));
        m_home->define("t", "'source': {'folder': 'drop'}", appending);
        QVERIFY(retryTasks(m_home->workspace, "t").empty());
        QCOMPARE(m_home->filesUnder("drop"), "");
    }

    void aPreProcessorFindsWhatLiesBesideItsFile() {
        m_home->write("checked.sh", "test -f \"$1.ok\" || kill -SEGV $$\ncat \"$1\"\n");
        m_home->define(
            "t", {},
            "'pattern': '*.csv', 'preProcessors': [{'type': 'command', 'command': ['sh', 'checked.sh', '{input}']}]");
        m_home->arrive("t/a.csv", "a,n,1");
        m_home->arrive("t/b.csv", "b,n,1");
        m_home->write("inbox/t/b.csv.ok", "");
        // A crash is the file's fault, and must not block the next.
        VERIFY_CONTAINS(m_home->run("t").reason, "crashed");
        QCOMPARE(m_home->run("t").counts().added, 1);
    }

    void aRowThatWasCutNeedsAPerson() {
        m_home->define("t", {}, appending);
        m_home->write("inbox/t/a.csv", "id,name,qty\na,n,1\nb,n,2");
        m_home->run("t", doingAt("commit", [this] { grow("5\n"); }));
        const Load held = m_home->run("t");
        VERIFY_CONTAINS(held.reason, "line 3 of a.csv while it was still being written");
        QCOMPARE(held.counts().added, 1);
    }

    void aFileStaysWhileItsWriterHasItOpen() {
        m_home->define("t", {}, appending);
        QFile writer(m_home->arrive("t/a.csv", "a,n,1"));
        QVERIFY(writer.open(QIODevice::Append));
        QCOMPARE(m_home->run("t").reason, "");
        QCOMPARE(m_home->owedTasks(), "archive");
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches");
        writer.write("b,n,2\n");
        writer.close();
        m_home->run("t");
        QCOMPARE(m_home->rows() + m_home->filesUnder("inbox"), "a,n,1 b,n,2");
    }

    void filesPairByNameAndALatePartnerIsHeld() {
        defineHeadAndLines();
        for (const char* name : {"head_1225", "head_1226", "lines_1226"})
            arriveInOrder(name);
        VERIFY_CONTAINS(m_home->run("t").reason, "head_1225.csv waits for lines_1225.csv");
        QCOMPARE(m_home->rows("head") + m_home->rows("lines"), "1226,n,11226,n,1");
        VERIFY_CONTAINS(overviewOf(m_home->workspace).imports[0].leftFiles, "lines_1225.csv");

        arriveInOrder("lines_1227");
        VERIFY_CONTAINS(m_home->run("t").reason, "No file matches \"lines_1225.csv\"");
        arriveInOrder("lines_1225");
        const Load late = m_home->run("t");
        QCOMPARE(late.status, LoadStatus::Held);
        VERIFY_CONTAINS(late.reason, "waited for its partner");
    }

    void namesThatNeverAgreePairByAge() {
        defineHeadAndLines();
        for (const char* name : {"head_0301", "lines_0302", "head_0401", "lines_0403"})
            arriveInOrder(name);
        m_home->run("t");
        QCOMPARE(m_home->rows("head") + m_home->rows("lines"), "0301,n,10302,n,1");
    }

    void anOldFileIsHeldOnlyIfItWouldChangeRows() {
        m_home->define("t");
        const auto sendSample = [this] {
            m_home->arrive("t/sample.csv", "a,n,1");
            m_home->setTime("inbox/t/sample.csv", m_monday);
            return m_home->run("t");
        };
        m_home->runOn("a,n,1");
        m_home->runOn("a,n,01");
        QCOMPARE(sendSample().status, LoadStatus::Applied);
        m_home->runOn("a,n,2");
        VERIFY_CONTAINS(sendSample().reason, "turn the table back");
        // The same bytes, sent anew, are the supplier's word.
        m_home->arrive("t/again.csv", "a,n,1");
        QCOMPARE(m_home->run("t").counts().changed, 1);
    }

    void aBacklogGoesInNaturalOrder() {
        m_home->define("t", {}, appending);
        QStringList days;
        for (int day = 1; day <= 40; ++day) {
            days << QString::number(day);
            m_home->arrive(QString("t/d%1.csv").arg(day), days.back() + ",n,1");
            m_home->setTime(QString("inbox/t/d%1.csv").arg(day), m_monday);
        }
        for (Inbox inbox; runPickup(m_home->workspace, {"t", inbox, false, [] {}}, {});) {
        }
        QCOMPARE(SqliteDatabase(m_home->path("data.db")).text("SELECT group_concat(id) FROM t"), days.join(','));
    }

    void aNameThatIsNoUtf8IsTaken() {
        m_home->define("t", {}, "'pattern': 'M*.csv'");
        const QByteArray folder = QFile::encodeName(QFileInfo(m_home->arrive("t/a", "a,n,1")).path());
        QCOMPARE(
            ::rename((folder + "/a").constData(), (folder + "/M" + QByteArray(200, '\xe4') + "rz.csv").constData()), 0);
        QCOMPARE(m_home->run("t").counts().added, 1);
        QCOMPARE(::rmdir(folder.constData()), 0);
    }

    void aStrayIsReportedWhereverTheFolderIs() {
        const ScratchFolder share;
        share.write("prices.xlsx", "x");
        m_home->define("t", "'source': {'folder': '" + share.path() + "'}, 'schedule': {'type': 'onArrival'}",
                       "'pattern': '*.csv'");
        VERIFY_CONTAINS(overviewOf(m_home->workspace).imports[0].leftFiles, "prices.xlsx");
        VERIFY_CONTAINS(m_home->run("t").reason, "prices.xlsx");
    }
};

STUDIO_TEST(TakingTest)

} // namespace studio::tests

#include "taking_test.moc"
