#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QProcess>

namespace studio::tests {

class ProgramTest : public QObject {
    Q_OBJECT

    void start(const QString& arguments) {
        m_process.setWorkingDirectory(m_home->path());
        m_process.start(STUDIO_CLI, QStringList{"--workspace", "."} + QProcess::splitCommand(arguments));
    }
    int finish() {
        m_process.waitForFinished();
        m_output = m_process.readAllStandardOutput();
        m_messages = m_process.readAllStandardError();
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }
    int run(const QString& arguments) {
        start(arguments);
        return finish();
    }
    QJsonDocument json() const { return QJsonDocument::fromJson(m_output); }

    std::unique_ptr<InboxWorkspace> m_home;
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_messages;

private slots:
    void init() {
        m_home = std::make_unique<InboxWorkspace>();
        m_home->define("t", "'schedule': {'type': 'daily', 'at': '02:30', 'timeZone': 'Asia/Tokyo'}");
        m_home->define("broken", "'colour': 1");
        m_home->write("one.csv", InboxWorkspace::feed("a,Ann,1"));
        m_home->write("none.csv", InboxWorkspace::feed(""));
    }

    void tellsATablesPast() {
        for (const char* rows : {"a,Ann,1", "a,Ann,2 b,Bea,1", "a,Ann,3 b,Bea,1"})
            m_home->runOn(rows);
        QCOMPARE(run("table 1 --json"), 0);
        QCOMPARE(
            json().object(),
            QJsonDocument::fromJson(
                R"({"table": "t", "load": 1, "notes": [], "rows": [{"data": {"id": "a", "name": "Ann", "qty": 1}}]})")
                .object());
        QCOMPARE(run("changes 1 3"), 0);
        QCOMPARE(m_output.trimmed(), "1 added, 1 changed, 0 deleted");
        QCOMPARE(run("changes 1 3 changed --json"), 0);
        QCOMPARE(json()["rows"][0]["before"]["qty"].toInt(), 1);
        QCOMPARE(run("table 2 --output past.csv"), 0);
        QCOMPARE(readWholeFile(m_home->path("past.csv")).simplified(), "id,name,qty a,Ann,2 b,Bea,1");
        for (const char* wrong : {"changes 3 1", "changes 1 3 bad", "changes 1 x", "table 9", "table 1 --table u"})
            QCOMPARE(run(wrong), 2);
    }

    void failsWithAStatusAMessageAndJson_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("word");
        const auto add = [](const char* arguments, int status, const QString& word) {
            QTest::newRow(arguments) << status << word;
        };
        add("fly", 2, "fly");
        add("run", 2, "NAME");
        add("run t --fast", 2, "fast");
        add("run nobody", 2, "nobody");
        add("run broken", 2, "colour");
        add("run t --file one.csv --file one.csv", 2, "each entry");
        add("run t --file absent.csv", 1, "absent.csv");
        add("run t", 1, "No file matches");
        add("check broken", 2, "colour");
        add("rerun 7", 2, "no load 7");
        add("approve first", 2, "first");
        add("diff one.csv none.csv", 2, "key");
        add("diff one.csv absent.csv --key id", 1, "absent.csv");
        add("next t --from tomorrow", 2, "tomorrow");
        add("next t --count 999999999", 2, "limit");
    }

    void failsWithAStatusAMessageAndJson() {
        QFETCH(QString, word);
        QTEST(run(QTest::currentDataTag() + QString(" --json")), "status");
        VERIFY_CONTAINS(m_messages, word);
        VERIFY_CONTAINS(json()["error"].toString() + json()["reason"].toString(), word);
    }

    void aHeldLoadExitsWith3() {
        QCOMPARE(run("run t --file one.csv"), 0);
        QCOMPARE(run("run t --file none.csv --json"), 3);
        QCOMPARE(json()["status"], "held");
        QCOMPARE(run("approve 2"), 0);
        QCOMPARE(run("rerun 1 --dry-run --json"), 0);
        QCOMPARE(json()["added"], 1);
    }

    void aRerunCanBeStaged() {
        QCOMPARE(run("run t --file one.csv"), 0);
        QCOMPARE(run("rerun 1 --stage-only --no-deletes --json"), 0);
        QCOMPARE(json()["status"], "staged");
    }

    void theSchemaKnowsEachStepsArguments() {
        QCOMPARE(run("schema"), 0);
        const QJsonValue file = json()["properties"]["files"]["items"];
        QCOMPARE(file["additionalProperties"], false);
        QCOMPARE(file["properties"]["mode"]["default"], "sync");
        QStringList required;
        for (const QJsonValue step : file["properties"]["manipulators"]["items"]["allOf"].toArray()) {
            if (step["if"]["properties"]["type"]["const"] == "filter")
                required = textsOf(step["then"]["required"]);
        }
        QCOMPARE(required, (QStringList{"type", "expression"}));
    }

    void aSignalCancelsARunWith4() {
        m_home->define("t", {}, "'preProcessors': [{'type': 'command', 'command': ['sleep', '600']}]");
        start("run t --file one.csv --json");
        QTRY_COMPARE(m_home->statuses(), "running");
        m_process.terminate();
        QCOMPARE(finish(), 4);
        QCOMPARE(json()["status"], "cancelled");
    }

    void aSignalEndsServeWith0() {
        m_home->define("t", "'schedule': {'type': 'onArrival'}");
        m_home->arrive("t/a.csv", "a,Ann,1");
        start("serve --json");
        QTRY_COMPARE(m_home->filesUnder("archive"), "a.csv");
        m_process.terminate();
        QCOMPARE(finish(), 0);
        QVERIFY(json().isObject());
        VERIFY_CONTAINS(m_messages, "Load 1 of t: applied");
    }

    void aTimeWithoutAnOffsetIsInTheSchedulesZone() {
        QCOMPARE(run("next t --from 2027-01-02T02:00 --count 1 --json"), 0);
        QCOMPARE(m_output, "[\"2027-01-01T17:30:00Z\"]\n");
    }

    void everyCommandHasHelp() {
        QCOMPARE(run("--help"), 0);
        const QString help = m_output;
        for (const QString name : {"init", "check", "preview", "run", "rerun", "approve", "refuse", "undo", "loads",
                                   "log", "rows", "diff", "extensions", "schema", "next", "serve"}) {
            VERIFY_CONTAINS(help, "\n  " + name + ' ');
            QCOMPARE(run(name + " --help"), 0);
            VERIFY_CONTAINS(m_output, "Usage: import-studio-cli " + name);
        }
    }
};

STUDIO_TEST(ProgramTest)

} // namespace studio::tests

#include "program_test.moc"
