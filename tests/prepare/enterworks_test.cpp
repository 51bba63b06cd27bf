#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

#include <random>

namespace studio::tests {

class EnterworksTest : public QObject {
    Q_OBJECT

    void define(const QString& arguments = {}, const QString& file = {}) const {
        m_home->define("t", {},
                       file + "'mode': 'delta', 'preProcessors': [{" + arguments +
                           "'type': 'EnterworksDiff', 'workDirectory': 'work'}]");
    }
    QString badLines(const Load& load) const {
        return SqliteDatabase(m_home->path("studio.db"))
            .text("SELECT group_concat(line, ' ') FROM (SELECT line FROM bad_rows WHERE load = ? ORDER BY 1)",
                  {load.id});
    }

    std::unique_ptr<InboxWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<InboxWorkspace>();
        define();
    }

    void logsItsTwelveSteps() {
        QVERIFY(!m_home->runOn("a,Ann,1 b,Bolt,2").diff());
        const Load load = m_home->runOn("a,Ann,1 b,Bolt,3 c,Cog,4");
        QCOMPARE(load.diff(), (DiffStatistics{2, 3, 1, 1, 0}));
        QCOMPARE(findLoad(m_home->workspace, load.id).diff(), load.diff());
        for (int step = 1; step <= 12; ++step)
            VERIFY_CONTAINS(m_home->logOf(load), QString("step %1:").arg(step));
        QCOMPARE(m_home->filesUnder("loads/2"), "0.0.staged in.csv");
    }

    void offersEveryRowWhenTheTableMayDiffer() {
        const QString rows = "a,Ann,1 b,Bolt,2";
        m_home->runOn(rows);
        QCOMPARE(m_home->runOn(rows).counts().read, 0);
        const Load full = m_home->runOn(rows, {.full = true});
        QCOMPARE(full.counts().read, 2);
        QCOMPARE(full.diff(), (DiffStatistics{2, 2, 0, 0, 0}));
        define({}, "'litmusTests': [{'expression': 'qty > 0'}],");
        QCOMPARE(m_home->runOn(rows).counts().read, 2);
        SqliteDatabase(m_home->path("data.db")).execute("DROP TABLE t");
        m_home->runOn(rows);
        QCOMPARE(m_home->rows(), rows);
    }

    void offersEveryRowOnceALookupHasChanged() {
        define({}, "'columns': [{'name': 'id'}, {'name': 'name', 'lookup': 'names'}, {'name': 'qty'}],");
        m_home->write("lookups.json", R"({"lookups": [{"name": "names", "values": {"A": "Ann"}}]})");
        m_home->runOn("a,A,1");
        m_home->write("lookups.json", R"({"lookups": [{"name": "names", "values": {"A": "Anna"}}]})");
        m_home->runOn("a,A,1");
        QCOMPARE(m_home->rows(), "a,Anna,1");
    }

    void leavesMalformedAndRepeatedRowsToTheLoad() {
        m_home->runOn("a,Ann,1 b,Bolt,2 c,Cog,3");
        for (int again = 0; again < 2; ++again) {
            const Load load = m_home->runOn("a,Ann,5 b,Bolt c,Cog,4 c,Cog,5");
            QCOMPARE(load.status, LoadStatus::Applied);
            QCOMPARE(badLines(load), "3 4 5");
            QCOMPARE(m_home->rows(), "a,Ann,5 b,Bolt,2 c,Cog,3");
        }
        m_home->runOn("a,Ann,5 c,Cog,4");
        QCOMPARE(m_home->rows(), "a,Ann,5 c,Cog,4");
    }

    void readsEachFileInItsOwnFormat() {
        define({}, "'format': {'encoding': 'windows-1252', 'delimiter': ';'},");
        for (const char* content : {"id;name;qty\na;Ann;1\n", "id;name;qty\na;Ren\xE9,e;1\n"})
            runImport(m_home->workspace, {"t", {m_home->write("in.csv", content)}});
        QCOMPARE(m_home->rows(), "a,René,e,1");
        define();
        QCOMPARE(m_home->runOn("a,\"René,e\",1").diff(), (DiffStatistics{1, 1, 0, 0, 0}));
    }

    void anExportOfBadRowsRemovesNothing() {
        m_home->runOn("a,Ann,1 b,Bolt,x c,Cog,3");
        const QString mended = m_home->write("mended.csv", "id,name,qty,_line,_reason\nb,Bolt,2,3,not a number\n");
        runImport(m_home->workspace, {"t", {mended}});
        QCOMPARE(m_home->rows(), "a,Ann,1 b,Bolt,2 c,Cog,3");
        m_home->runOn("a,Ann,1 b,Bolt,7");
        QCOMPARE(m_home->rows(), "a,Ann,1 b,Bolt,7");
    }

    void aDryRunTouchesNoWorkFile() {
        define("'targetFileName': 'out/delta.csv',");
        QCOMPARE(m_home->runOn("a,Ann,1", {.dryRun = true}).counts().added, 1);
        QCOMPARE(m_home->filesUnder("work") + m_home->filesUnder("out"), "");
    }

    void handsOnOnlyWhatIsApplied() {
        define("'targetFileName': 'out/delta.csv',");
        refuseLoad(m_home->workspace, m_home->runOn("a,Ann,1", {.stageOnly = true}).id);
        QCOMPARE(m_home->filesUnder("out"), "");
        const Load staged = m_home->runOn("a,Ann,2", {.stageOnly = true});
        QVERIFY(!QFile::exists(m_home->path("out/delta.csv")));
        approveLoad(m_home->workspace, staged.id, true);
        QCOMPARE(m_home->filesUnder("out"), "delta.csv");
        QCOMPARE(m_home->read("out/delta.csv"), InboxWorkspace::feed("a,Ann,2"));
    }

    void anEntryWithoutATableFeedsAnotherImport() {
        m_home->define("split", "'files': [{'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work', "
                                "'key': ['id'], 'targetFileName': 'inbox/t/delta.csv'}]}]");
        m_home->define("t", {}, "'mode': 'delta'");
        for (const char* rows : {"a,Ann,1 b,Bolt,2", "b,Bolt,3 c,Cog,4"}) {
            m_home->arrive("split/full.csv", rows);
            QCOMPARE(m_home->run("split").status, LoadStatus::Applied);
            m_home->run("t");
            QCOMPARE(m_home->rows(), rows);
        }
        QCOMPARE(m_home->filesUnder("inbox"), "");
    }

    void followsASyncOfTheSameFiles() {
        m_home->define("t", "'guards': {'maxDeletedPercent': null, 'maxBadPercent': null}",
                       "'mode': 'delta', 'preProcessors': [{'type': 'EnterworksDiff', 'workDirectory': 'work'}]");
        m_home->define("sync", "'guards': {'maxDeletedPercent': null, 'maxBadPercent': null}");
        std::mt19937 random(6);
        for (int day = 0; day < 20; ++day) {
            QStringList rows{"z,Zip,1"};
            for (int key = 0; key < 8; ++key) {
                for (auto copies = (random() % 8 + 5) / 6; copies > 0; --copies)
                    rows << QString("k%1,Item,%2").arg(key).arg(QChar("112x"[random() % 4]));
            }
            const Load delta = m_home->runOn(rows.join(' '));
            const Load sync = m_home->runOn(rows.join(' '), {.importName = "sync"});
            QCOMPARE(m_home->rows(), m_home->rows("sync"));
            QCOMPARE(badLines(delta), badLines(sync));
            if (day > 0 && random() % 4 == 0) {
                undoLoad(m_home->workspace, delta.id);
                undoLoad(m_home->workspace, sync.id);
            }
        }
    }
};

STUDIO_TEST(EnterworksTest)

} // namespace studio::tests

#include "enterworks_test.moc"
