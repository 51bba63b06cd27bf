#include "core/run/commit/outcome.h"
#include "core/schedule/overview.h"
#include "tests/schedule/open_runner.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/support/test_main.h"

#include <QTcpServer>

namespace studio::tests {

class OwedTest : public QObject {
    Q_OBJECT

    static inline const QString upserting = "'mode': 'upsert'";

    Load holdAnUpsert() const {
        m_home->define("t", {}, upserting + ", 'litmusTests': [{'expression': 'qty > 1'}]");
        return m_home->runOn("a,n,1");
    }

    void defineExport(const QString& sql) const {
        m_home->define("t",
                       "'onProblem': ['tee', '-a', 'told'], 'postProcessors': [{'type': 'export', 'sql': '" + sql +
                           "', 'path': 'out/ids.csv', 'writeMode': 'append'}]",
                       upserting);
    }

    qsizetype owedLoads() const { return qsizetype(overviewOf(m_home->workspace).imports[0].owedLoads.size()); }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() { m_home = std::make_unique<InboxWorkspace>(); }

    void aStatusFollowsOnlyFromTheTable() {
        Load load{.id = 7};
        transition(load, LoadStatus::Applied);
        VERIFY_CONTAINS(errorOf([&] { transition(load, LoadStatus::Refused); }).cause, "Load 7 is applied");
        QCOMPARE(load.status, LoadStatus::Applied);
        const QString manual = readWholeFile(STUDIO_TESTS "/../docs/guarantees.md");
        for (const LoadState& state : loadStates()) {
            QStringList next;
            for (const LoadStatus status : state.next)
                next << '`' + nameOf(status) + '`';
            VERIFY_CONTAINS(manual, QString("| `%1` | %2").arg(state.name, next.join(", ")));
        }
    }

    void aHeldLoadIsReplayedFromItsOwnCopy() {
        const Load held = holdAnUpsert();
        m_home->define("t", {}, upserting);
        QCOMPARE(findLoad(m_home->workspace, held.id).toJson()["owed"], "replay");
        m_home->runOn("b,n,2", {.dryRun = true});
        QCOMPARE(m_home->runOn("b,n,2").counts().added, 1);
        QCOMPARE(m_home->rows(), "a,n,1 b,n,2");
        QCOMPARE(m_home->statuses(), "superseded dry-run applied applied");
        QCOMPARE(owedLoads(), 0);
    }

    void aReplayThatIsHeldAgainKeepsTheNextFileWaiting() {
        holdAnUpsert();
        m_home->define("t", {}, upserting + ", 'litmusTests': [{'expression': 'qty > 9'}]");
        m_home->arrive("t/b.csv", "b,n,20");
        QCOMPARE(m_home->run("t").status, LoadStatus::Held);
        QCOMPARE(m_home->statuses() + ' ' + m_home->filesUnder("inbox"), "superseded held b.csv");
        QCOMPARE(owedLoads(), 0);
    }

    void aReplayWhoseFileIsGoneNeedsAPerson() {
        QFile::remove(holdAnUpsert().sources[0].path);
        m_home->define("t", {}, upserting);
        VERIFY_CONTAINS(m_home->runOn("b,n,2").reason, "is gone");
        QCOMPARE(findLoad(m_home->workspace, 1).owed, Owed::Person);
        QCOMPARE(m_home->runOn("b,n,2").status, LoadStatus::Applied);
    }

    void stagedAndFailedLoadsWaitForAPerson() {
        m_home->define("t", {}, upserting);
        const Load staged = m_home->runOn("a,n,1", {.stageOnly = true});
        m_home->write("inbox/t/x.csv", "id,name\nx,n\n");
        const Load failed = m_home->run("t");
        m_home->runOn("b,n,2", {}, {.now = [] { return QDateTime::currentDateTimeUtc().addDays(365); }});
        QCOMPARE(m_home->rows(), "b,n,2");
        QCOMPARE(owedLoads(), 2);
        VERIFY_CONTAINS(warningBeforeRerun(*std::make_unique<History>(m_home->workspace), staged),
                        "Load 3 was applied later");

        QCOMPARE(rerunLoad(m_home->workspace, staged.id).counts().added, 1);
        const Load refused = refuseLoad(m_home->workspace, failed.id);
        QVERIFY(refused.status == LoadStatus::Refused && !refused.hasRows());
        QCOMPARE(owedLoads(), 0);
        VERIFY_CONTAINS(errorOf([&] { refuseLoad(m_home->workspace, staged.id); }).cause, "does not wait");
    }

    void aWholeFileIsNeverOwed() {
        m_home->define("t");
        m_home->runOn("a,n,1", {.stageOnly = true});
        m_home->write("inbox/t/x.csv", "id,name\nx,n\n");
        m_home->run("t");
        m_home->runOn("b,n,2");
        QCOMPARE(m_home->statuses(), "superseded failed applied");
        QCOMPARE(owedLoads(), 0);
    }

    void onlyAChangeOfMeaningSupersedes_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("status");
        QTest::newRow("operation")
            << "'schedule': {'type': 'onArrival'}, 'onProblem': ['true'], 'keepDays': 3, 'source': {'folder': 'x'}"
            << "" << "staged";
        QTest::newRow("defaults spelled out")
            << "'connection': 'local', 'guards': {'maxBadPercent': 10}, 'lookups': []" << "'mode': 'sync'" << "staged";
        QTest::newRow("unknown setting") << "'colour': 1" << "" << "staged";
        QTest::newRow("half an expression") << "" << "'litmusTests': [{'expression': 'qty >'}]" << "staged";
        QTest::newRow("a test") << "" << "'litmusTests': [{'expression': 'qty > 0'}]" << "superseded";
        QTest::newRow("a guard off") << "'guards': {'maxBadPercent': null}" << "" << "superseded";
        QTest::newRow("a format that was detected") << "" << "'format': {'header': true}" << "superseded";
    }

    void onlyAChangeOfMeaningSupersedes() {
        QFETCH(QString, top);
        QFETCH(QString, file);
        m_home->define("t");
        const Load load = m_home->runOn("a,n,1", {.stageOnly = true});
        m_home->define("t", top, file);
        QTEST(nameOf(findLoad(m_home->workspace, load.id).status), "status");
    }

    void aLoadIsDecidedOnlyInItsOwnDatabase() {
        const auto pointAt = [this](const QByteArray& file) {
            m_home->write("connections.json", R"({"local": {"driver": "sqlite", "database": ")" + file + R"("}})");
        };
        m_home->define("t");
        const Load applied = m_home->runOn("a,n,1");
        const Load staged = m_home->runOn("a,n,2", {.stageOnly = true});
        copyFile(m_home->path("data.db"), m_home->path("live.db"));
        pointAt("live.db");
        VERIFY_CONTAINS(errorOf([&] { approveLoad(m_home->workspace, staged.id, true); }).cause, "no longer leads");
        VERIFY_CONTAINS(errorOf([&] { undoLoad(m_home->workspace, applied.id); }).cause, "no longer leads");

        renameOver(m_home->path("data.db"), m_home->path("moved.db"));
        pointAt("moved.db");
        QCOMPARE(approveLoad(m_home->workspace, staged.id, true).status, LoadStatus::Applied);
        const InboxWorkspace other;
        other.define("t");
        other.runOn("a,n,2");
        copyFile(other.path("data.db"), m_home->path("data.db"));
        pointAt("data.db");
        VERIFY_CONTAINS(errorOf([&] { undoLoad(m_home->workspace, staged.id); }).cause, "no longer leads");
    }

    void anUndoThatCascadesMustBeForced() {
        m_home->define("t");
        const Load load = m_home->runOn("a,n,1");
        SqliteDatabase data(m_home->path("data.db"));
        data.execute("CREATE TABLE reviews (id REFERENCES t ON DELETE CASCADE); INSERT INTO reviews VALUES ('a')");
        QCOMPARE(errorOf([&] { undoLoad(m_home->workspace, load.id); }).setting, "force");
        QCOMPARE(undoLoad(m_home->workspace, load.id, {}, true).status, LoadStatus::Undone);
        QCOMPARE(data.integer("SELECT count(*) FROM reviews"), 0);
    }

    void failedExportsAreToldOnceAndMadeUpForInOrder() {
        defineExport("SELECT nothing FROM staged_t");
        VERIFY_CONTAINS(m_home->runOn("a,n,1").reason, "an export failed");
        VERIFY_CONTAINS(m_home->runOn("b,n,1").reason, "an export failed");
        QCOMPARE(retryTasks(m_home->workspace, "t").size(), 2);
        QCOMPARE(m_home->read("told").count("an export failed"), 2);
        QCOMPARE(overviewOf(m_home->workspace).imports[0].stuckTasks.at(0).title, "Export to out/ids.csv");

        defineExport("SELECT id FROM staged_t");
        m_home->runOn("c,n,1");
        QCOMPARE(m_home->read("out/ids.csv").simplified(), "id a b c");
        QCOMPARE(findLoad(m_home->workspace, 1).reason + m_home->owedTasks(), "");
    }

    void anExportThatWasCutIsCompleted() {
        defineExport("SELECT id || random() AS id FROM staged_t");
        m_home->write("out/ids.csv", "id\n");
        m_home->runOn("a,n,1 b,n,1", {}, {.reach = [this](const QByteArray& step) {
                          if (step == "write an export")
                              m_home->write("out/ids.csv", "id\na");
                          if (step == "write an export")
                              fail(ErrorKind::Environment, {}, "The disk is full.");
                      }});
        QVERIFY(retryTasks(m_home->workspace, "t").empty());
        QVERIFY(
            QRegularExpression(R"(\Aid a-?\d+ b-?\d+\z)").match(m_home->read("out/ids.csv").simplified()).hasMatch());
    }

    void anExportCanBeGivenUpAndGoesWithAnUndo() {
        defineExport("SELECT nothing");
        m_home->runOn("a,n,1");
        const Load second = m_home->runOn("b,n,1");
        giveUp(m_home->workspace, retryTasks(m_home->workspace, "t").at(0).task.id);
        QCOMPARE(findLoad(m_home->workspace, 1).reason + m_home->owedTasks(), "export");
        undoLoad(m_home->workspace, second.id);
        QCOMPARE(m_home->owedTasks(), "");
    }

    void aRunnerTriesAgainAndThenStartsTheImportThatReadsTheExport() {
        defineExport("SELECT id, name, qty FROM t");
        m_home->define("next",
                       "'source': {'folder': 'out', 'settleSeconds': 0}, 'schedule': {'type': 'after', 'import': 't'}");
        m_home->write("out", "in the way");
        m_home->runOn("a,n,1");
        QCOMPARE(m_home->owedTasks(), "export follow");
        OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc());
        runner.idle();
        QFile::remove(m_home->path("out"));
        runner.advance(3600);
        QTRY_COMPARE(m_home->statuses("next"), "applied");
    }

    void aDeliveryThatWaitsForItsImportLetsThatImportRun() {
        m_home->define("t", "'postProcessors': [{'type': 'export', 'sql': 'SELECT * FROM t', 'path': "
                            "'inbox/next/t.csv', 'writeMode': 'create'}]");
        m_home->runOn("a,n,1", {}, {.now = [] { return QDateTime::currentDateTimeUtc().addDays(-1); }});
        m_home->define("next", "'schedule': {'type': 'after', 'import': 't'}");
        OpenRunner runner(m_home->workspace, QDateTime::currentDateTimeUtc().addSecs(-3600));
        runner.idle();
        VERIFY_CONTAINS(m_home->runOn("a,n,2").reason, "already exists");
        QTRY_COMPARE(m_home->statuses("next"), "applied");
        runner.advance(3 * 3600);
        QTRY_COMPARE(m_home->rows("next"), "a,n,2");
    }

    void aDecisionThatFailsRevivesNoSupersededLoad() {
        const Load held = holdAnUpsert();
        const auto supersedeAndFail = [&] {
            supersede(m_home->workspace, *std::make_unique<History>(m_home->workspace), held.id, "Overtaken.");
            fail(ErrorKind::Environment, {}, "A fault.");
        };
        attempt([&] { approveLoad(m_home->workspace, held.id, true, doingAt("begin", supersedeAndFail)); });
        QCOMPARE(findLoad(m_home->workspace, held.id).owed, Owed::Replay);
    }

    void aNoticeOutlivesItsProgram() {
        m_home->define("t", "'onProblem': ['false']");
        m_home->run("t");
        QCOMPARE(m_home->owedTasks(), "notice");
        m_home->define("t", "'onProblem': ['tee', '-a', 'told']");
        listLoads(m_home->workspace);
        QCOMPARE(m_home->owedTasks(), "notice");
        m_home->runOn("a,n,1");
        QCOMPARE(m_home->read("told").count(R"("status":"failed")"), 1);
    }

    void lookingDoesNotWaitForADatabaseThatNeverAnswers() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        m_home->define("t");
        m_home->runOn("a,n,1", {}, doingAt("record the outcome", [] { fail(ErrorKind::Environment, {}, "A fault."); }));
        m_home->write(
            "connections.json",
            R"({"local": {"driver": "postgresql", "host": "127.0.0.1", "database": "d", "connectSeconds": 3600, "port": )" +
                QByteArray::number(silent.serverPort()) + "}}");
        QCOMPARE(findLoad(m_home->workspace, 1).status, LoadStatus::Running);
        QFile::remove(m_home->path("connections.json"));
        QCOMPARE(findLoad(m_home->workspace, 1).status, LoadStatus::Applied);
    }

    void cancellingEndsTheWaitForHistory() {
        m_home->define("t");
        m_home->runOn("a,n,1");
        SqliteDatabase rival(m_home->path("studio.db"));
        const SqliteTransaction writing(rival);
        int looks = 0;
        QCOMPARE(errorOf([&] { m_home->runOn("a,n,2", {}, {.isCancelled = [&] { return ++looks > 3; }}); }).kind,
                 ErrorKind::Cancelled);
        // A wait that ran to its end would have looked every 10 ms for a minute.
        QVERIFY(looks < 1000);
    }

    void aProgramEndsWithItsKilledRunner() {
        m_home->write("slow.sh", "sleep 600 &\necho $! > pid\nmv pid started\nwait\n");
        m_home->define("t", {}, "'preProcessors': [{'type': 'command', 'command': ['sh', 'slow.sh']}]");
        m_home->arrive("t/a.csv", "a,n,1");
        QProcess runner;
        runner.start(STUDIO_CLI, {"--workspace", m_home->path(), "run", "t"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_home->path("started")), 60'000);
        // One that nobody has reaped yet has no program any more.
        const QString program = "/proc/" + m_home->read("started").trimmed() + "/exe";
        QVERIFY(QFile::exists(program));
        runner.kill();
        runner.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(program), 60'000);
    }
};

STUDIO_TEST(OwedTest)

} // namespace studio::tests

#include "owed_test.moc"
