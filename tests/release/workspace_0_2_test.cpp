// What release 0.2 stored: a workspace in a folder, and the same in a team's store.
#include "core/query/problem_rows.h"
#include "core/run/imports/kept_versions.h"
#include "core/source/remote/fetched_files.h"
#include "core/team/backup.h"
#include "core/team/share.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/smtp_server.h"
#include "tests/support/test_database.h"
#include "tests/support/test_main.h"
#include "tests/support/test_team.h"

namespace studio::tests {

class Workspace02Test : public QObject {
    Q_OBJECT

    // Its SQLite file is the founder's, so the loads go on in a backup of the store.
    void restoreTheStore() const {
        const TestServer& server = TestServer::shared("postgresql");
        emptyStore(server);
        TestDatabase(server.connection()).rows(readWholeFile(STUDIO_TESTS "/release/0.2-store.sql"));
        const ScratchFolder seat;
        const QString address =
            seat.write("given.json", compactJson(QJsonObject{{"version", 1}, {"store", server.connection()}}).toUtf8());
        backUpWorkspace(joinTeam(seat.path("seat"), address), m_home->path());
        copyFile(STUDIO_TESTS "/release/0.2/data.db", m_home->path("data.db"));
    }

    QString ask(const QString& sql) const { return SqliteDatabase(m_home->path("data.db")).text(sql); }

    void edit(const QString& document, const QString& setting, const QJsonObject& value) const {
        QJsonObject json = parseJsonObject(m_home->read(document), document);
        json[setting] = value;
        m_home->write(document, compactJson(json).toUtf8());
    }

    const Workspace& workspace() const { return m_home->workspace; }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isShared");
        QTest::newRow("folder") << false;
        if (testsTeams())
            QTest::newRow("team") << true;
    }

    void init() {
        QFETCH_GLOBAL(bool, isShared);
        m_home = std::make_unique<InboxWorkspace>();
        if (isShared)
            restoreTheStore();
        else
            m_home->copyRelease("0.2");
    }

    void restatedChildrenAreAppliedAndUndone() {
        const QString lines = "SELECT group_concat(line, ' ') FROM (SELECT number || sku || qty AS line FROM lines "
                              "JOIN orders ON id = order_id ORDER BY 1)";
        QCOMPARE(m_home->statuses("orders"), "applied staged");
        QCOMPARE(approveLoad(workspace(), 2, true).status, LoadStatus::Applied);
        QCOMPARE(ask(lines), "1001pen2 1002ink5");
        undoLoad(workspace(), 2);
        QCOMPARE(ask(lines), "1001cap1 1001pen1");
    }

    void piecesVersionsAndTheHistoryTableAreThere() {
        History history(workspace());
        QCOMPARE(versionOfLoad(history, keptVersions(workspace(), history, "stock"), history.load(4)), 2);
        const Problem bad = history.problems().byId(ProblemKind::Bad, history.problems().find({.load = 4}, {})).at(0);
        QCOMPARE(bad.fields.join(','), "c,Cog,many");
        QVERIFY(history.load(4).files[0].pathOfLine(bad.line).endsWith("stock.zip/south.csv"));
        QCOMPARE(ask("SELECT count(*) FROM past_stock"), "3");
        undoLoad(workspace(), 4);
        QCOMPARE(m_home->rows("stock"), "a,Ann,1 b,Bea,2");
        QCOMPARE(ask("SELECT count(*) FROM past_stock"), "2");
    }

    void theFindingIsKeptAndItsNoticeGoesOut() {
        QCOMPARE(m_home->statuses("prices"), "applied applied held");
        QCOMPARE(findLoad(workspace(), 7).findings.at(0).kind, "scale");
        const SmtpServer server;
        edit("notices.json", "mail", server.settings());
        QVERIFY(retryTasks(workspace(), "prices").empty());
        QCOMPARE(server.summary(), QStringList{"desk@example.net: prices: a load is held"});
        VERIFY_CONTAINS(rerunLoad(workspace(), 7).reason, "In the last load none did");
    }

    void theFetchedFileStillWaits() {
        History history(workspace());
        QCOMPARE(FetchedFiles::read(history, "rates").byEntry.size(), 1);
        edit("imports/rates.json", "source", {{"settleSeconds", 0}});
        QCOMPARE(m_home->run("rates").counts().changed, 1);
        QCOMPARE(m_home->rows("rates"), "r1,Rod,2");
    }
};

STUDIO_TEST(Workspace02Test)

} // namespace studio::tests

#include "workspace_0_2_test.moc"
