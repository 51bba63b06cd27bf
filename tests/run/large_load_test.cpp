// What only large files reach: spilling to disk, and several workers that skip known records at once.
#include "core/base/core_share.h"
#include "core/diff/baseline.h"
#include "core/diff/spill_sorter.h"
#include "tests/support/database_test.h"

#include <random>
#include <thread>

namespace studio::tests {

class LargeLoadTest : public QObject {
    Q_OBJECT

    // Qt gives a temporary file no name unless it is asked for one, so it shows only among those that are open.
    static int openSpillFiles(const QString& folder) {
        return int(std::ranges::count_if(
            QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files), [&](const QFileInfo& file) {
                const QString target = file.symLinkTarget();
                return target.startsWith(folder + "/#") || target.startsWith(folder + "/spill");
            }));
    }

private slots:
    void cleanup() { qunsetenv("IMPORT_STUDIO_CORES"); }

    void sortersPastTheirBudgetMergeInOrder() {
        const ScratchFolder folder;
        std::mt19937 random(1);
        std::map<std::string, std::string> entries;
        SpillSorter one(folder.path(), 20'000);
        SpillSorter other(folder.path(), 700'000);
        for (int number = 0; number < 6000; ++number) {
            // Keys that differ only past their 16th byte, and payloads from none to more than a run's piece.
            const std::string key =
                std::string(random() % 20, 'k') + std::to_string(random()) + '.' + std::to_string(number);
            const std::string payload(number % 500 == 1 ? 200'000 + random() % 200'000 : random() % 900, char(number));
            (number % 3 == 0 ? one : other).add(key, entries[key] = payload);
        }
        one.finish();
        other.finish();
        QCOMPARE(openSpillFiles(folder.path()), 4);
        for (int reading = 0; reading < 2; ++reading) {
            SortedCursor sorted({&one, &other});
            for (const auto& [key, payload] : entries)
                QVERIFY(sorted.next() && sorted.key() == key && sorted.payload() == payload);
            QVERIFY(!sorted.next());
        }
    }

    void aPileGivesBackWhatItSpilled() {
        const ScratchFolder folder;
        SpillPile pile(folder.path(), 10);
        ByteWriter buffer;
        for (const std::string text : {"first round", "second"}) {
            pile.clear();
            const auto small = pile.add("abc");
            const auto large = pile.add(text + text);
            QVERIFY(pile.at(large, buffer) == text + text);
            const auto last = pile.add(text + "...");
            QVERIFY(!small.isOnDisk && large.isOnDisk);
            QVERIFY(pile.at(small, buffer) == "abc" && pile.at(last, buffer) == text + "...");
        }
    }

    void aLoadThatSpillsStoresEveryRow_data() {
        QTest::addColumn<int>("rowCount");
        QTest::addColumn<int>("nameSize");
        QTest::newRow("many rows") << 1100 << 40'000;
        QTest::newRow("huge rows") << 4 << 9'000'000;
    }

    void aLoadThatSpillsStoresEveryRow() {
        QFETCH(int, rowCount);
        QFETCH(int, nameSize);
        const TestWorkspace studio;
        studio.define({}, R"("guards": {"maxDeletedPercent": null})");
        QByteArray file = "id,name,qty\n";
        for (int row = 0; row < rowCount; ++row) {
            const QByteArray id = QByteArray::number(row * 7 % rowCount);
            file += id + ',' + id.rightJustified(nameSize, 'x') + ',' + id + '\n';
        }
        int spillFiles = 0;
        const Job watching{.report = [&](const Progress& progress) {
            if (progress.phase == "Comparing")
                spillFiles = openSpillFiles(studio.workspace.path("cache"));
        }};
        const Load load =
            runImport(studio.workspace, {.importName = "t", .files = {studio.folder.write("in.csv", file)}}, watching);
        QCOMPARE(summaryOf(load), "applied added=" + QString::number(rowCount));
        QVERIFY(spillFiles > 0);
        const QString countOfWholeRows = QString("SELECT count(*) FROM t WHERE ltrim(name, 'x') = id AND qty = id AND "
                                                 "length(name) = %1")
                                             .arg(nameSize);
        QCOMPARE(studio.sql(countOfWholeRows).toInt(), rowCount);

        const Load shrunk = studio.run("1,short,1");
        QCOMPARE(summaryOf(shrunk), "applied changed=1 deleted=" + QString::number(rowCount - 1));
        undoLoad(studio.workspace, shrunk.id);
        QCOMPARE(studio.sql(countOfWholeRows).toInt(), rowCount);
    }

    void hugeRowsThatShareAKeyAreSettled() {
        const TestWorkspace studio;
        const auto run = [&](const QByteArray& quantities) {
            QByteArray file = "id,name,qty\nb,B,1\n";
            for (const char qty : quantities)
                file += "a," + QByteArray(3'000'000, 'x') + ',' + qty + '\n';
            return summaryOf(
                runImport(studio.workspace, {.importName = "t", .files = {studio.folder.write("in.csv", file)}}));
        };
        studio.define();
        QCOMPARE(run("1111"), "applied added=2 filtered=3");
        QCOMPARE(run("1112"), "applied unchanged=1 bad=4");
        studio.define(R"("duplicates": "last")");
        QCOMPARE(run("1112"), "applied changed=1 unchanged=1 filtered=3");
        QCOMPARE(studio.stored("t", "id, length(name), qty"), "a,3000000,2 b,1,1");
    }

    void aRecordIsClaimedByOneThread() {
        const ScratchFolder folder;
        std::vector<Hash> records;
        BaselineWriter writer(folder.path("baseline"), "seal");
        for (int number = 100'000; number < 150'000; ++number)
            writer.add(std::to_string(number), records.emplace_back(hashOf(std::to_string(number))));
        writer.finish();
        Baseline baseline = Baseline::read(folder.path("baseline"), "seal").value_or(Baseline());
        QVERIFY(baseline.indexRecords());
        std::vector<bool> mine;
        std::vector<bool> theirs;
        std::thread other([&] { baseline.claim(records, theirs); });
        baseline.claim(records, mine);
        other.join();
        theirs.flip();
        QVERIFY(mine == theirs);
    }

    void scansShareTheCores() {
        qputenv("IMPORT_STUDIO_CORES", "5");
        const CoreShare first(3);
        QCOMPARE(CoreShare(9).cores(), 2);
        const CoreShare second(2);
        QCOMPARE(CoreShare(9).cores(), 1);
    }

    void workersSkipAsAFullRunEvaluates() {
        qputenv("IMPORT_STUDIO_CORES", "5");
        const TestWorkspace studio;
        studio.define();
        const QString name(60, 'n');
        const QString rows = numberedRows(30'000, name + ",1");
        studio.run(rows);
        // Far from the known records, so that other batches have them: a repeat, a rival, a bad rival and a change.
        const QString next =
            "k29000," + name + ",1 k29001,other,1 " +
            QString(rows).replace("k15000," + name, "k15000,new").replace("k16000," + name + ",1 ", "") + " k1," +
            name + ",1 k2,other,1 k3," + name + ",x";
        QMutex mutex;
        QSet<QThread*> readers;
        const Job watching{.report = [&](const Progress& progress) {
            const QMutexLocker locking(&mutex);
            if (progress.phase.startsWith("Reading t"))
                readers << QThread::currentThread();
        }};
        const Load full = studio.run(next, {.dryRun = true, .full = true});
        const Load skipping = studio.run(next, {}, watching);
        QVERIFY(skipping.incremental);
        QVERIFY(readers.size() > 1);
        QCOMPARE(summaryOf(skipping), "applied changed=1 unchanged=29995 deleted=1 bad=6 filtered=2");
        QCOMPARE(skipping.counts().toJson(), full.counts().toJson());
        QCOMPARE(studio.problems(skipping), studio.problems(full));
        QCOMPARE(summaryOf(studio.run(rows)), "applied added=1 changed=1 unchanged=29998");
    }
};

STUDIO_TEST(LargeLoadTest)

} // namespace studio::tests

#include "large_load_test.moc"
