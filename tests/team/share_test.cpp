// Sharing and backing up, on the workspace that release 0.1 wrote.
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/run/commit/recovery.h"
#include "core/target/connection_settings.h"
#include "core/team/backup.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/strikes.h"
#include "tests/team/seats.h"

namespace studio::tests {
namespace {

const Victim sharingVictim("share", [](const QStringList& arguments, const Job& job) {
    shareWorkspace(Workspace(arguments[0]), "store", job);
});

// All that a workspace's stores hold, with its own paths as they are in any other.
QStringList contentsOf(const Workspace& workspace) {
    QStringList all;
    for (const DocumentId& id : workspace.definitions().all())
        all << documentPath(id) + *workspace.definitions().read(id) +
                   workspace.definitions().version(id)->edited.toString(Qt::ISODateWithMs);
    for (const QString& key : lastingKeysOf(workspace.files())) {
        const QString path = workspace.files().fetch(key);
        all << key + hashOf(viewOf(readWholeFile(path))).toHex() + stampOf(QFileInfo(path));
    }
    History history(workspace);
    all << history.workspaceId();
    for (const Load& load : history.store().select({})) {
        all << compactJson(load.toStored()) << compactJson(history.definition(load.definitionHash));
        for (const LogLine& line : history.logOf(load.id))
            all << line.time.toString(Qt::ISODateWithMs) + line.text;
        for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn}) {
            for (const Problem& problem :
                 history.problems().byId(kind, history.problems().find({.load = load.id, .kind = kind}, {})))
                all << QString::number(problem.line) + problem.reason + problem.fields.join('|') +
                           problem.key.join('|');
        }
    }
    for (const OwedTask& task : history.store().tasks({}))
        all << task.kind + compactJson(task.details);
    return all << history.store().notesOn(followedLoadNote).values();
}

QMap<QString, QByteArray> filesBesidesTheCache(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator one(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); one.hasNext();) {
        if (const QString name = one.next().sliced(folder.size() + 1); !name.startsWith("cache/"))
            files[name] = readWholeFile(one.filePath());
    }
    return files;
}

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

    Workspace share() const {
        shareWorkspace(Workspace(m_home->path()), "store");
        return Workspace(m_home->path());
    }

    Workspace backUp(const Workspace& workspace, const QString& name) const {
        backUpWorkspace(workspace, m_elsewhere->path(name));
        return Workspace(m_elsewhere->path(name));
    }

    std::unique_ptr<InboxWorkspace> m_home;
    std::unique_ptr<ScratchFolder> m_elsewhere;

private slots:
    void init() {
        m_home = std::make_unique<InboxWorkspace>();
        m_elsewhere = std::make_unique<ScratchFolder>();
        m_home->copyRelease("0.1");
        saveConnection(m_home->workspace, "store", Seats::postgreSql().connection());
        emptyStore(Seats::postgreSql());
    }

    void nothingIsLostOnTheWayThereAndBack() {
        const auto files = filesBesidesTheCache(m_home->path());
        const QStringList contents = contentsOf(backUp(m_home->workspace, "before"));
        const Workspace founder = share();
        auto after = filesBesidesTheCache(m_home->path());
        QVERIFY(!after.take("store.json").contains("pa55"));
        QVERIFY(after == files);

        const Workspace other = joinTeam(m_elsewhere->path("seat"), m_home->path("store.json"));
        QCOMPARE(contentsOf(other), contents);
        QCOMPARE(contentsOf(backUp(other, "of another seat")), contents);
        const Workspace copy = backUp(founder, "of the founder");
        QVERIFY(!copy.team());
        QCOMPARE(contentsOf(copy), contents);
        for (const Workspace& workspace : {founder, copy}) {
            QCOMPARE(approveLoad(workspace, 4, true).status, LoadStatus::Applied);
            QCOMPARE(undoLoad(workspace, 4).status, LoadStatus::Undone);
            QCOMPARE(undoLoad(workspace, 6).status, LoadStatus::Undone);
            const Load again = rerunLoad(workspace, 2);
            QCOMPARE(again.id, 9);
            QCOMPARE(again.counts().unchanged, 30);
        }
    }

    void itCanBeRunAgainAfterACrashAtEachStep() {
        for (int step = 0; sharingVictim.kill({m_home->path()}, step); ++step) {
            QVERIFY(!Workspace(m_home->path()).team());
            QVERIFY(step < 20);
        }
        QCOMPARE(listLoads(Workspace(m_home->path())).size(), 8);
        QVERIFY(Workspace(m_home->path()).team());
    }

    void aStoreThatIsInUseIsRefused() {
        const Workspace copy = backUp(m_home->workspace, "copy");
        const Workspace founder = share();
        VERIFY_CONTAINS(errorOf([&] { shareWorkspace(copy, "store"); }).cause, "is in use");
        QVERIFY(!QFile::exists(copy.path("store.json")));
        refuseLoad(founder, 4);
        removeFile(m_home->path("store.json"));
        VERIFY_CONTAINS(errorOf([&] { share(); }).cause, "is in use");
        QCOMPARE(findLoad(founder, 4).status, LoadStatus::Refused);
    }

    void nothingGoesOnInTheFolderMeanwhileOrAfterwards() {
        VERIFY_CONTAINS(errorOf([&] { shareWorkspace(m_home->workspace, "local"); }).cause, "PostgreSQL");
        Lock runner = m_home->workspace.locks().tryToTake("runner");
        VERIFY_CONTAINS(errorOf([&] { share(); }).cause, "Schedules are running");
        runner.reset();
        share();
        VERIFY_CONTAINS(errorOf([&] { refuseLoad(m_home->workspace, 4); }).cause, "Open it again");
    }

    void aSeatAndABackupNeedAnEmptyFolder() {
        const Workspace founder = share();
        m_elsewhere->write("notes.txt", "mine");
        VERIFY_CONTAINS(errorOf([&] { joinTeam(m_elsewhere->path(), founder.path("store.json")); }).cause,
                        "empty folder");
        VERIFY_CONTAINS(errorOf([&] { backUpWorkspace(founder, m_elsewhere->path()); }).cause, "empty folder");
        VERIFY_CONTAINS(errorOf([&] {
                            joinTeam(m_elsewhere->path("new"), founder.path("store.json"), {{"user", "nobody"}});
                        }).cause,
                        "authentication failed");
        QCOMPARE(QDir(m_elsewhere->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"notes.txt"});
    }

    void aBackupDoesNotWaitForALoad() {
        m_home->define("t");
        m_home->runOn("a,Ann,1");
        m_home->arrive("t/waiting.csv", "a,Ann,3");
        m_home->runOn("a,Ann,2", {},
                      doingAt("commit", [&] { backUpWorkspace(m_home->workspace, m_home->path("inner")); }));
        const Workspace copy(m_home->path("inner"));
        QCOMPARE(listLoads(copy, "t").front().status, LoadStatus::Interrupted);
        QCOMPARE(runImport(copy, {.importName = "t"}).counts().changed, 1);
        QVERIFY(!QFile::exists(backUp(m_home->workspace, "next").path("inner")));
    }

    void aBackupThatFailsLeavesNothing() {
        const Job failing = doingAt("finish the backup", [] { fail(ErrorKind::Environment, {}, "A fault."); });
        QCOMPARE(errorOf([&] { backUpWorkspace(m_home->workspace, m_elsewhere->path(), failing); }).cause, "A fault.");
        QVERIFY(QDir(m_elsewhere->path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

STUDIO_TEST(ShareTest)

} // namespace studio::tests

#include "share_test.moc"
