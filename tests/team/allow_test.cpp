// A seat obeys its own list of what definitions may do.
#include "core/prepare/converted_file.h"
#include "core/store/missing_permissions.h"
#include "core/store/team/store_file.h"
#include "core/target/connection.h"
#include "core/target/connection_settings.h"
#include "tests/team/seats.h"

namespace studio::tests {

class AllowTest : public QObject {
    Q_OBJECT

    static QString exportTo(const QString& path) {
        return QString(R"("postProcessors": [{"type": "export", "sql": "SELECT 1 AS one", "path": "%1"}])").arg(path);
    }

private slots:
    void whatIsMissingIsNamedAndCanBeAllowed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("top");
        QTest::addColumn<QString>("named");
        QTest::newRow("onProblem") << "" << R"("onProblem": ["true", "a b"])" << R"(run the program true "a b")";
        QTest::newRow("command") << R"("preProcessors": [{"type": "command", "command": ["cat"]}])" << ""
                                 << "run the program cat";
        QTest::newRow("export") << "" << exportTo("OUTSIDE/out.csv") << "write the file";
        QTest::newRow("lookup") << "" << R"("existences": [{"name": "e", "file": "OUTSIDE/e.csv"}])" << "read the file";
        QTest::newRow("zip") << R"("format": {"passwordEnv": "ZIP"})" << "" << "use the environment variable ZIP";
        QTest::newRow("work")
            << R"("mode": "delta", "preProcessors": [{"type": "EnterworksDiff", "workDirectory": "OUTSIDE/work"}])"
            << "" << "use the folder";
    }

    void whatIsMissingIsNamedAndCanBeAllowed() {
        QFETCH(QString, file);
        QFETCH(QString, top);
        QFETCH(QString, named);
        Seats team;
        const Workspace other = team.join();
        team.define(file.replace("OUTSIDE", team.outside.path()), top.replace("OUTSIDE", team.outside.path()));
        const Error error = errorOf([&] { team.run("a,Ann,1"); });
        VERIFY_CONTAINS(error.cause, named);
        QCOMPARE(team.statuses(), "");
        QVERIFY(QDir(team.outside.path()).isEmpty());
        team.workspace.seat().allow(permissionsMissingIn(error));
        QCOMPARE(summaryOf(team.run("a,Ann,1")), "applied added=1");
        VERIFY_CONTAINS(errorOf([&] { rerunLoad(other, 1); }).cause, named);
    }

    void whatFollowsALoadAsksTheSeatToo() {
        Seats team;
        const Workspace other = team.join();
        team.define({}, exportTo(team.outside.path("out.csv")));
        team.allowAll();
        const Load staged = team.run("a,Ann,1", {.stageOnly = true});
        VERIFY_CONTAINS(approveLoad(other, staged.id, true).reason, "has not allowed");
        QVERIFY(!QFile::exists(team.outside.path("out.csv")));
        QVERIFY(retryTasks(team.workspace, "t").empty());
        QCOMPARE(team.outside.read("out.csv").simplified(), "one 1");
    }

    void aPreviewStartsNoProgramEither() {
        const Seats team;
        const QString trace = team.outside.path("trace");
        const QJsonObject file =
            jsonOf(QString(R"("preProcessors": [{"type": "command", "command": ["touch", "%1"]}])").arg(trace));
        QCOMPARE(errorOf([&] { ConvertedFile(team.workspace, file, team.outside.write("a.csv", "id\n"), {}); }).setting,
                 allowSetting);
        QVERIFY(!QFile::exists(trace));
    }

    void aPasswordGoesOnlyToItsHost() {
        const Seats team;
        QJsonObject entry = Seats::postgreSql().connection();
        entry["host"] = "localhost";
        saveConnection(team.workspace, "target", entry);
        VERIFY_CONTAINS(errorOf([&] { Connection(team.workspace, "target").open({}); }).cause,
                        "send the environment variable STUDIO_TEST_PASSWORD to localhost");
    }

    void sqlAttachesNoFileBeyondTheSeat() {
        const Seats team(nullptr);
        const auto attach = [&](const QString& name) {
            team.define({}, QString(R"("postProcessors": [{"type": "sql", "sql": "ATTACH %1 AS more"}])").arg(name));
            return team.run("a,Ann,1").reason;
        };
        VERIFY_CONTAINS(attach('\'' + team.outside.path("more.db") + '\''), "has not allowed");
        VERIFY_CONTAINS(attach('\'' + team.outside.path("more") + "' || '.db'"), "No definition may");
        QVERIFY(QDir(team.outside.path()).isEmpty());
        QCOMPARE(attach('\'' + team.workspace.path("more.db") + '\''), "");
    }

    void aPathIsJudgedByWhereItLeads() {
        const ScratchFolder disk;
        const QString home = Workspace(disk.path("seat")).folder();
        disk.write("seat/store.json", "{}");
        disk.write("open/other seat/store.json", "{}");
        makeFolder(disk.path("closed/inner"));
        QFile::link(disk.path("closed/inner"), home + "/link");
        QFile::link(home + "/store.json", disk.path("open/harmless.csv"));
        const AllowList list = AllowList::fromJson(
            jsonOf(R"("folders": ["../open", "."], "commands": ["sh 'x' tools/a.sh", ["./convert"]])"), {});
        const auto judged = [&](const Permission& wanted) { return list.judge(wanted, home); };
        using enum Seat::Verdict;
        for (const char* path : {"out/a.csv", "data.db", "../open/a.csv", "inbox/../a.csv"})
            QCOMPARE(judged(Permission::toWrite(home + '/' + path)), Allowed);
        for (const char* path : {"../a.csv", "../open2/a.csv", "../open/../a.csv", "link/a.csv", "link/../a.csv"})
            QCOMPARE(judged(Permission::toWrite(home + '/' + path)), NotAllowed);
        for (const char* path :
             {"store.json", "out/../store.json", "cache/a.csv", "imports/t.json", "studio.db-wal", "connections.json",
              "../open/harmless.csv", "../open/other seat/store.json", "convert", "tools/a.sh"})
            QCOMPARE(judged(Permission::toWrite(home + '/' + path)), Forbidden);
        for (const char* path : {"", "/archive", "/tools", "/../open/other seat"})
            QCOMPARE(judged(Permission::toUse(home + path)), Forbidden);
        QCOMPARE(judged(Permission::toRun({"./convert"})), Allowed);
        QCOMPARE(judged(Permission::toRun({"./convert", "more"})), NotAllowed);
    }

    void sharingAllowsWhatTheWorkspaceNames() {
        const TestWorkspace studio(&Seats::postgreSql());
        const ScratchFolder outside;
        studio.define({}, QString(R"("onProblem": ["true"], "source": {"folder": "%1"}, )").arg(outside.path("in")) +
                              exportTo("out.csv"));
        const Workspace seat = shareFolder(studio.folder.path());
        QCOMPARE(
            StoreFile::read(seat.path("store.json")).allowed.toJson(),
            jsonOf(
                QString(
                    R"("commands": [["true"]], "variables": {"STUDIO_TEST_PASSWORD": "127.0.0.1"}, "folders": ["%1"])")
                    .arg(Workspace(outside.path("in")).folder())));
    }

    void aFaultyStoreFileIsNamed() {
        const ScratchFolder folder;
        const auto refusal = [&](const QByteArray& members) {
            folder.write("store.json", '{' + members + '}');
            return errorOf([&] { listLoads(Workspace(folder.path())); }).message();
        };
        const auto withStore = [&](const QByteArray& more, const QByteArray& top = {}) {
            return refusal(R"("version": 1, "store": )" + ('{' + more) + R"("driver": "postgresql", "database": "d")" +
                           '}' + top);
        };
        VERIFY_CONTAINS(refusal(R"("version": 7)"), "store.json: Version 7");
        VERIFY_CONTAINS(withStore(R"("password": "p", )"), "does not belong");
        VERIFY_CONTAINS(withStore(R"("port": "x", )"), "port");
        VERIFY_CONTAINS(withStore({}, R"(, "allow": {"commands": [1]})"), "command lines");
        QVERIFY(!QFile::exists(folder.path("studio.db")));
    }
};

STUDIO_TEST(AllowTest)

} // namespace studio::tests

#include "allow_test.moc"
