// What one seat did, as another sees it and goes on with it.
#include "core/run/imports/import_files.h"
#include "core/run/imports/renaming.h"
#include "core/schedule/overview.h"
#include "core/team/exchange.h"
#include "tests/support/strikes.h"
#include "tests/team/seats.h"

namespace studio::tests {

class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void anySeatDecidesOnAnyLoad() {
        Seats team;
        team.define();
        const Load first = team.run("a,Ann,1 b,Bolt,x");
        const Load staged = team.run("a,Ann,2", {.stageOnly = true});
        qputenv("IMPORT_STUDIO_SEAT", "laptop");
        const Workspace other = team.join();
        qunsetenv("IMPORT_STUDIO_SEAT");
        const Load approved = approveLoad(other, staged.id, true);
        QCOMPARE(approved.by, "tester@" + Seat::name());
        QCOMPARE(approved.decidedBy, "tester@laptop");
        QCOMPARE(team.stored(), "a,Ann,2");
        QCOMPARE(undoLoad(team.workspace, staged.id).decidedBy, approved.by);
        // Its file has been overwritten since, and only the founder ever saw it.
        const Load again = rerunLoad(other, first.id);
        QCOMPARE(summaryOf(again), "applied unchanged=1 bad=1");
        QCOMPARE(summaryOf(rerunLoad(team.join(), again.id)), "applied unchanged=1 bad=1");
        QVERIFY(again.decidedBy.isEmpty());
    }

    void aStaleBaselineIsNeverTrusted() {
        Seats team;
        team.define();
        team.run("a,Ann,1");
        QVERIFY(team.run("a,Ann,1").incremental);
        runImport(team.join(), team.requestFor({"id,name,qty\na,Ann,5"}));
        QCOMPARE(summaryOf(team.run("a,Ann,1")), "applied changed=1");
    }

    void archivedFilesFollowARenameAndGoWithTheirImport() {
        Seats team;
        team.defineShared("t");
        team.arrive("t/day1.csv", "a,Ann,1");
        const Load load = runImport(team.workspace, {.importName = "t"});
        const Workspace other = team.join();
        renameImport(other, "t", "u");
        QDir(team.workspace.cacheFolder()).removeRecursively();
        QCOMPARE(summaryOf(rerunLoad(team.workspace, load.id)), "applied unchanged=1");
        deleteImport(other, "u");
        QCOMPARE(team.sql("SELECT count(*) FROM import_studio.chunks"), "0");
        QVERIFY(!team.workspace.files().has("archive"));
    }

    void theDeltaOfTheNextFileIsMadeAtAnySeat() {
        Seats team;
        team.define(R"("mode": "delta", "preProcessors": [{"type": "EnterworksDiff", "workDirectory": "work"}])");
        team.run("a,Ann,1 b,Bolt,2");
        const Load next = runImport(team.join(), team.requestFor({"id,name,qty\na,Ann,1\nb,Bolt,3"}));
        QCOMPARE(next.diff(), (DiffStatistics{2, 2, 0, 1, 0}));
    }

    void aSqliteFileBelongsToOneSeat() {
        Seats team(nullptr);
        team.define();
        const Load load = team.run("a,Ann,1");
        const Load staged = team.run("a,Ann,2", {.stageOnly = true});
        const Workspace other = team.join();
        for (const Error& error :
             {errorOf([&] { runImport(other, team.requestFor({"id,name,qty\na,Ann,3"})); }),
              errorOf([&] { approveLoad(other, staged.id, true); }), errorOf([&] { undoLoad(other, load.id); })})
            VERIFY_CONTAINS(error.cause, "data.db belongs to the seat");
        QVERIFY(!QFile::exists(other.path("data.db")));
        QCOMPARE(listLoads(other).size(), 2);
        QVERIFY(!overviewOf(other).imports[0].keeper.isEmpty());
        QCOMPARE(approveLoad(team.workspace, staged.id, true).status, LoadStatus::Applied);
    }

    void onlyItsOwnSeatLetsGoOfAFileInItsInbox() {
        Seats team;
        team.define(R"("mode": "upsert")", R"("source": {"settleSeconds": 0})");
        const QString file = team.folder.write("inbox/t/day1.csv", "id,name,qty\na,Ann,1\n");
        runImport(team.workspace, {.importName = "t"},
                  doingAt("archive the file", [] { fail(ErrorKind::Environment, {}, "A fault."); }));
        QCOMPARE(retryTasks(team.join(), "t").at(0).task.obstacle, "Only the seat that ran the load has day1.csv.");
        QVERIFY(retryTasks(team.workspace, "t").empty());
        QVERIFY(!QFile::exists(file));
    }

    void aSurveySeesWhatOtherSeatsHaveChanged() {
        Seats team;
        const Workspace other = team.join();
        const auto seen = [&] {
            QStringList lines;
            for (const ImportOverview& import : overviewOf(other).imports)
                lines << QString("%1 %2 %3").arg(import.name).arg(import.recentLoads.size()).arg(int(import.isPaused));
            return lines.join(", ");
        };
        team.define();
        QCOMPARE(seen(), "t 0 0");
        team.run("a,Ann,1");
        team.define({}, {}, "u");
        QCOMPARE(seen(), "t 1 0, u 0 0");
        pauseImport(team.workspace, "u", true);
        QCOMPARE(seen(), "t 1 0, u 0 1");
        team.sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name LIKE '% store'");
        team.run("a,Ann,2");
        QCOMPARE(seen(), "t 2 0, u 0 1");
    }

    void putReplacesOnlyTheVersionThatTheSeatHasSeen() {
        Seats team;
        team.define();
        const Workspace other = team.join();
        const auto put = [&](const Workspace& seat, int days, bool isForced = false) {
            QByteArray json = *team.workspace.definitions().read(importDocument("t"));
            json = json.replace(json.size() - 1, 1, QByteArray(days, ' ') + '}');
            return errorOf(
                       [&] { putDocument(seat, DocumentKind::Import, team.outside.write("t.json", json), isForced); })
                .cause;
        };
        VERIFY_CONTAINS(put(other, 1), "has not got it");
        getDocument(other, importDocument("t"));
        getDocument(team.workspace, importDocument("t"));
        QCOMPARE(put(other, 1) + put(other, 2), "");
        VERIFY_CONTAINS(put(team.workspace, 3), "edited since");
        QCOMPARE(put(team.workspace, 3, true), "");
        VERIFY_CONTAINS(put(other, 4), "edited since");
        const QString faulty = team.outside.write("t.json", R"({"version": 1, "name": "t"})");
        QCOMPARE(errorOf([&] { putDocument(other, DocumentKind::Import, faulty, true); }).kind, ErrorKind::Definition);
    }

    void aLargeFileGoesInChunksAndDamageIsNoticed() {
        Seats team;
        QByteArray bytes;
        for (int number = 0; bytes.size() < 5'000'000; ++number)
            bytes += QByteArray::number(number);
        team.workspace.files().keepFrom(team.outside.write("large", bytes), "archive/t/1/large");
        QCOMPARE(team.sql("SELECT count(*) FROM import_studio.chunks"), "3");
        QVERIFY(readWholeFile(team.join().files().fetch("archive/t/1/large")) == bytes);
        team.sql("UPDATE import_studio.chunks SET packed = set_byte(packed, 99, 255 - get_byte(packed, 99)) WHERE "
                 "number = 2");
        const Workspace third = team.join();
        VERIFY_CONTAINS(errorOf([&] { third.files().fetch("archive/t/1/large"); }).cause, "damaged");
        QVERIFY(!QFile::exists(third.files().pathOf("archive/t/1/large")));
    }

    void aCopyThatTheStoreHasReplacedIsFetchedAnew() {
        Seats team;
        const Workspace other = team.join();
        for (const QByteArray text : {"one", "two"}) {
            saveWholeFile(team.workspace.files().placeFor("loads/1/a"), text);
            team.workspace.files().keep("loads/1/a");
            QCOMPARE(readWholeFile(other.files().fetch("loads/1/a")), text);
        }
        team.workspace.files().remove("loads/1");
        other.files().keep("loads");
        QVERIFY(!other.files().has("loads"));
    }
};

STUDIO_TEST(SeatsTest)

} // namespace studio::tests

#include "seats_test.moc"
