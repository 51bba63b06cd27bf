#include "core/base/files.h"
#include "core/base/sqlite.h"
#include "core/history/load_folder.h"
#include "tests/support/database_test.h"

#include <QScopeGuard>

#include <csignal>
#include <pwd.h>
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

namespace studio::tests {

class DamageTest : public QObject {
    Q_OBJECT

    static void flipByte(const TestWorkspace& studio, const QString& path, qsizetype offset) {
        QByteArray bytes = studio.folder.read(path);
        bytes[offset] = char(~bytes[offset]);
        studio.folder.write(path, bytes);
    }

private slots:
    // Each limit stops the load at a later write, until one lets it through.
    void aFullDiskLoadsAllOrNothing() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1");
        const RunRequest request = studio.requestFor(
            {"id,name,qty\nb,B,x\n" + numberedRows(8000, QString(40, 'n') + ",1").replace(' ', '\n')});
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit unlimited{};
        getrlimit(RLIMIT_FSIZE, &unlimited);
        int failures = 0;
        for (rlim_t bytes = 1024;; bytes = bytes * 3 / 2, ++failures) {
            const rlimit limited{bytes, unlimited.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limited);
            const Result<Load> load = attempt([&] { return runImport(studio.workspace, request); });
            setrlimit(RLIMIT_FSIZE, &unlimited);
            const Load recorded = listLoads(studio.workspace).front();
            if (load && load->status == LoadStatus::Applied) {
                QCOMPARE(summaryOf(recorded), "applied added=8000 deleted=1 bad=1");
                break;
            }
            QCOMPARE(load ? load->errorKind : load.error().kind, ErrorKind::Environment);
            QVERIFY(recorded.id == 1 || recorded.status == LoadStatus::Failed ||
                    recorded.status == LoadStatus::Interrupted);
            QCOMPARE(studio.stored(), "a,A,1");
        }
        QVERIFY(failures > 10);
        QCOMPARE(studio.sql("SELECT count(*) FROM t"), "8000");
    }

    void aReadOnlyPlaceIsNamed_data() {
        QTest::addColumn<QString>("place");
        for (const char* place : {"loads", "data.db"})
            QTest::newRow(place) << place;
    }

    void aReadOnlyPlaceIsNamed() {
        QFETCH(QString, place);
        const TestWorkspace studio;
        {
            // Permissions do not bind root, so root uses files as nobody.
            const uid_t user = geteuid() == 0 ? getpwnam("nobody")->pw_uid : geteuid();
            for (const QString& path : {studio.folder.path(), studio.folder.path("data.db")})
                QCOMPARE(chown(QFile::encodeName(path).constData(), user, gid_t(-1)), 0);
            setfsuid(user);
            const auto returning = qScopeGuard([] { setfsuid(geteuid()); });
            studio.define();
            studio.run("a,A,1");
            QFile locked(studio.folder.path(place));
            const QFile::Permissions before = locked.permissions();
            locked.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
            const Load load = studio.run("a,A,2");
            locked.setPermissions(before);
            QCOMPARE(load.status, LoadStatus::Failed);
            VERIFY_CONTAINS(load.reason, place);
        }
        QCOMPARE(summaryOf(studio.run("a,A,2")), "applied changed=1");
    }

    void aFullDiskNeverCutsASavedFile() {
        const ScratchFolder folder;
        const QString path = folder.write("a.json", "earlier");
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit unlimited{};
        getrlimit(RLIMIT_FSIZE, &unlimited);
        const rlimit limited{3, unlimited.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
        const Result<void> saved = attempt([&] { saveWholeFile(path, "later"); });
        setrlimit(RLIMIT_FSIZE, &unlimited);
        QVERIFY(!saved);
        QCOMPARE(folder.read("a.json"), "earlier");
    }

    void aReaderStopsAWriteThatOutgrowsTheCache() {
        const ScratchFolder folder;
        SqliteDatabase reader(folder.path("a.db"));
        SqliteDatabase writer(folder.path("a.db"), {}, 0);
        reader.execute("CREATE TABLE t (v); BEGIN; SELECT * FROM t");
        writer.execute("PRAGMA cache_size = 10; BEGIN IMMEDIATE");
        VERIFY_CONTAINS(errorOf([&] { writer.execute("INSERT INTO t VALUES (randomblob(200000))"); }).cause,
                        "Another program is using it");
    }

    void aLinkLeadsToTheSameWorkspace() {
        const TestWorkspace studio;
        QVERIFY(QFile::link(studio.folder.path(), studio.folder.path("link")));
        QCOMPARE(Workspace(studio.folder.path("link/new")).folder(), studio.workspace.path("new"));
    }

    void aLockedDatabaseIsWaitedForAndThenNamed() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1");
        studio.sql("BEGIN IMMEDIATE");
        VERIFY_CONTAINS(summaryOf(studio.run("a,A,2")), "failed data.db: database is locked");
        studio.sql("ROLLBACK");
        QCOMPARE(summaryOf(studio.run("a,A,2")), "applied changed=1");
    }

    void aDamagedDatabaseIsLeftAlone() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1");
        flipByte(studio, "data.db", 0);
        const QByteArray damaged = studio.folder.read("data.db");
        VERIFY_CONTAINS(studio.run("a,A,2").reason, "restore it from a backup");
        QCOMPARE(studio.folder.read("data.db"), damaged);
    }

    void aDamagedBaselineIsRebuilt() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1 b,B,2");
        const QString path = QDir(studio.folder.path()).relativeFilePath(studio.workspace.baselineFile("t", 0));
        for (qsizetype offset = 0; offset < studio.folder.read(path).size(); offset += 7) {
            flipByte(studio, path, offset);
            const Load load = studio.run("a,A,1 b,B,2");
            QCOMPARE(summaryOf(load), "applied unchanged=2");
            QVERIFY(!load.incremental);
        }
        QVERIFY(studio.run("a,A,1 b,B,2").incremental);
    }

    void aDamagedStagedFileIsNeitherAppliedNorUndone() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1 b,B,2");
        const Load load = studio.run("a,A,5 c,C,3", {.stageOnly = true});
        const QString path = QDir(studio.folder.path()).relativeFilePath(stagedFileOf(studio.workspace, load, 0));
        const std::function<void()> approve = [&] { approveLoad(studio.workspace, load.id, true); };
        const std::function<void()> undo = [&] { undoLoad(studio.workspace, load.id); };
        for (const auto& action : {approve, undo}) {
            const QString before = studio.stored();
            for (qsizetype offset = 0; offset < studio.folder.read(path).size(); offset += 6) {
                flipByte(studio, path, offset);
                VERIFY_CONTAINS(errorOf(action).cause, "staged file");
                QCOMPARE(studio.stored(), before);
                flipByte(studio, path, offset);
            }
            action();
        }
        QCOMPARE(studio.stored(), "a,A,1 b,B,2");
    }
};

STUDIO_TEST(DamageTest)

} // namespace studio::tests

#include "damage_test.moc"
