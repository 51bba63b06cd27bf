
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class CommandTest : public QObject {
    Q_OBJECT

    Load runThrough(const QString& steps, const Job& job = {}, const QString& name = "in.csv") {
        m_home = std::make_unique<InboxWorkspace>();
        m_home->define("t", {}, "'mode': 'delta', 'preProcessors': [" + steps + ']');
        m_home->arrive("t/" + name, "a,ann,1");
        return m_home->run("t", job);
    }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void filtersStandardInputAndKeepsOnlyTheOriginal() {
        const Load load = runThrough("{'type': 'command', 'command': ['tr', 'a-z', 'A-Z']}", {}, "in.csv.gpg");
        QCOMPARE(m_home->rows(), "A,ANN,1");
        QCOMPARE(QFileInfo(load.files.front().path).fileName(), "in.csv");
        QVERIFY(!QFile::exists(load.files.front().path));
        QCOMPARE(readWholeFile(load.sources.front().path), InboxWorkspace::feed("a,ann,1"));
        QVERIFY(load.sources.front().hash != load.files.front().hash);
        QCOMPARE(rerunLoad(m_home->workspace, load.id).counts().unchanged, 1);
    }

    void givesAnyFileNameAsOneArgument() {
        runThrough("{'type': 'command', 'command': ['cp', '{input}', '{output}']}", {}, "a b; $HOME {output}.csv");
        QCOMPARE(m_home->rows(), "a,ann,1");
    }

    void runsStepsInOrder() {
        runThrough(
            "{'type': 'command', 'command': ['sed', 's/ann/bea/']}, {'type': 'EnterworksDiff', 'workDirectory': 'w'},"
            "{'type': 'command', 'command': ['sed', 's/bea/cy/']}");
        QCOMPARE(m_home->runOn("a,ann,1 b,ann,2").counts().read, 1);
        QCOMPARE(m_home->rows(), "a,cy,1 b,cy,2");
    }

    void logsWhyTheProgramFailed() {
        const Load load =
            runThrough("{'type': 'command', 'command': ['sh', '-c', 'echo first >&2; echo no key >&2; exit 3']}");
        VERIFY_CONTAINS(load.reason, "status 3. no key");
        VERIFY_CONTAINS(m_home->logOf(load), "sh: first");
        QCOMPARE(m_home->filesUnder("archive"), "in.csv");
    }

    void anEmptyResultFails() {
        VERIFY_CONTAINS(runThrough("{'type': 'command', 'command': ['true']}").reason, "empty");
    }

    void leavesTheFileIfTheProgramIsAbsentOrSlow() {
        VERIFY_CONTAINS(runThrough("{'type': 'command', 'command': ['./absent']}").reason, "cannot be started");
        QCOMPARE(m_home->filesUnder("inbox"), "in.csv");
        VERIFY_CONTAINS(runThrough("{'type': 'command', 'command': ['sleep', '600'], 'timeoutMinutes': 0.002}").reason,
                        "time limit");
        QCOMPARE(m_home->filesUnder("inbox"), "in.csv");
    }

    void cancellingStopsTheProgram() {
        const Load load = runThrough("{'type': 'command', 'command': ['sh', '-c', 'touch began; sleep 600']}",
                                     {.isCancelled = [this] { return QFile::exists(m_home->path("began")); }});
        QCOMPARE(load.status, LoadStatus::Cancelled);
    }
};

STUDIO_TEST(CommandTest)

} // namespace studio::tests

#include "command_test.moc"
