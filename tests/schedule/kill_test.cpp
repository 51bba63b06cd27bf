#include <QProcess>

#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"
#include <csignal>

#include <random>

namespace studio::tests {

class KillTest : public QObject {
    Q_OBJECT

    // Each applied load leaves a row, whether or not it changed anything.
    static void defineCounting(const InboxWorkspace& home, const QString& file) {
        SqliteDatabase(home.path("data.db")).execute("CREATE TABLE commits (load)");
        home.define("t",
                    "'schedule': {'type': 'onArrival'}, 'postProcessors': [{'type': 'sql', 'sql': 'INSERT INTO commits "
                    "VALUES (:load)'}]",
                    file);
    }
    static qint64 commits(const InboxWorkspace& home) {
        return SqliteDatabase(home.path("data.db")).integer("SELECT count(*) FROM commits");
    }

private slots:
    // The process that the next test starts.
    void dies() {
        const QByteArray step = qgetenv("STUDIO_TEST_DIE_AT");
        if (step.isEmpty())
            QSKIP("Only as a child of dyingAtAStepLosesAndDoublesNothing");
        runImport(Workspace(qEnvironmentVariable("STUDIO_TEST_WORKSPACE")), {.importName = "t"},
                  {.reach = [&](const char* reached) {
                      if (step == reached)
                          std::raise(SIGKILL);
                  }});
    }

    void dyingAtAStepLosesAndDoublesNothing_data() {
        QTest::addColumn<bool>("isCommitted");
        for (const char* step : {"start", "begin", "commit"})
            QTest::newRow(step) << false;
        for (const char* step : {"return from the commit", "record the outcome", "archive the file",
                                 "return from archiving", "hand off the file"})
            QTest::newRow(step) << true;
    }

    void dyingAtAStepLosesAndDoublesNothing() {
        QFETCH(bool, isCommitted);
        const InboxWorkspace home;
        defineCounting(home, "'mode': 'delta', 'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work', "
                             "'targetFileName': 'out/delta.csv'}]");
        home.arrive("t/a.csv", "a,Ann,1");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("STUDIO_TEST_DIE_AT", QTest::currentDataTag());
        environment.insert("STUDIO_TEST_WORKSPACE", home.path());
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"kill_test", "dies"});
        child.waitForFinished();
        QCOMPARE(child.exitStatus(), QProcess::CrashExit);

        const Load recovered = listLoads(home.workspace).front();
        QCOMPARE(recovered.status, isCommitted ? LoadStatus::Applied : LoadStatus::Interrupted);
        QCOMPARE(home.filesUnder("inbox"), isCommitted ? "" : "a.csv");
        QCOMPARE(home.filesUnder("out"), isCommitted ? "delta.csv" : "");
        QVERIFY(QFile::exists(recovered.sources.front().path));
        home.run("t");
        QCOMPARE(commits(home), 1);
        QCOMPARE(home.filesUnder("archive") + ' ' + home.filesUnder("out"), "a.csv delta.csv");
    }

    void killingTheRunnerAtRandomLosesAndDoublesNothing() {
        const InboxWorkspace home;
        defineCounting(home, "'mode': 'upsert'");
        QStringList names;
        QStringList rows;
        for (int number = 100; number < 160; ++number) {
            names << QString("%1.csv").arg(number);
            rows << QString("%1,Item,1").arg(number);
            home.arrive("t/" + names.back(), rows.back());
        }
        std::mt19937 random(6);
        int kills = 0;
        for (QString waiting; !(waiting = home.filesUnder("inbox")).isEmpty(); ++kills) {
            QProcess serve;
            serve.start(STUDIO_CLI, {"--workspace", home.path(), "serve"});
            QVERIFY(QTest::qWaitFor([&] { return home.filesUnder("inbox") != waiting; }, 30'000));
            QTest::qSleep(int(random() % 30));
            serve.kill();
            serve.waitForFinished();
        }
        QVERIFY(kills > 1);
        QCOMPARE(std::ranges::count(listLoads(home.workspace), LoadStatus::Applied, &Load::status), names.size());
        QCOMPARE(commits(home), names.size());
        QCOMPARE(home.rows(), rows.join(' '));
        QCOMPARE(home.filesUnder("archive"), names.join(' '));
    }
};

STUDIO_TEST(KillTest)

} // namespace studio::tests

#include "kill_test.moc"
