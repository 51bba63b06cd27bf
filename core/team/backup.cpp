#include "core/team/backup.h"

#include "core/base/files.h"
#include "core/history/history.h"
#include "core/history/load_folder.h"
#include "core/history/postgresql/history_transfer.h"
#include "core/store/team/store_file.h"
#include "core/target/connection.h"
#include "core/target/connection_settings.h"
#include "core/team/import_locks.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <list>
#include <map>

namespace studio {
namespace {

// The copy is made in it, so that half of one never passes for a workspace.
const QString backupDraftName = QStringLiteral(".unfinished-backup");
const QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

class Backup {
public:
    Backup(const Workspace& workspace, const QString& draft, const Job& job)
        : m_workspace(workspace), m_draft(draft), m_job(job) {
        for (const QString& name : attempt([&] { return connectionNames(workspace); }).value_or(QStringList())) {
            const QString file = attempt([&] { return Connection(workspace, name).file(); }).value_or(QString());
            if (workspace.holds(file) && QFileInfo(file).isFile())
                m_databases << file.sliced(workspace.folder().size() + 1);
        }
        m_databases.removeDuplicates();
        if (!workspace.team() && QFileInfo::exists(workspace.path("studio.db")))
            m_databases.prepend("studio.db");
    }

    // Only a workspace that never rests has to wait for it.
    void copy() {
        constexpr int roundsWithoutLocks = 3;
        for (int round = 0; round < roundsWithoutLocks; ++round) {
            if (copyOnce())
                return;
        }
        if (m_workspace.seat().role() < Role::Operator)
            fail(ErrorKind::Environment, m_workspace.folder(),
                 Text::tr("The files of this seat kept changing, so the backup would not agree with its history."));
        // Whatever changes now is no load and no fetch.
        const std::vector<Lock> locks = lockEveryImport(m_workspace, m_job);
        copyOnce();
    }

private:
    // Returns whether no SQLite file was written meanwhile, and no other file came or went, so that they all agree.
    bool copyOnce() {
        std::list<SqliteDatabase> databases;
        for (const QString& name : m_databases)
            databases.emplace_back(m_workspace.path(name), m_job);
        const auto versions = [&] {
            QList<qint64> all;
            for (SqliteDatabase& database : databases)
                all << database.integer("PRAGMA data_version");
            return all;
        };
        const QList<qint64> before = versions();
        const std::map<std::filesystem::path, QString> others = otherFiles();
        // The files of loads stay, since a load never changes one that it has kept.
        for (const QFileInfo& entry : QDir(m_draft.folder()).entryInfoList(everyEntry)) {
            if (entry.fileName() != "loads" && entry.fileName() != "archive")
                std::filesystem::remove_all(entry.filesystemFilePath());
        }
        copyOtherFiles(others);
        m_job.reach("back up history");
        for (qsizetype index = 0; SqliteDatabase & database : databases) {
            const QString path = m_draft.path(m_databases[index++]);
            makeFolder(QFileInfo(path).path());
            database.copyTo(path);
        }
        m_workspace.team() ? m_workspace.team()->inSnapshot([this] { copyStores(); }, m_job) : copyStores();
        return versions() == before && otherFiles() == others;
    }

    void copyStores() {
        const History created(m_draft, m_job);
        if (m_workspace.team()) {
            SqliteDatabase file(m_draft.path("studio.db"), m_job);
            copyHistoryToFile(*m_workspace.team(), file, m_job);
        }
        const DefinitionStore& documents = m_workspace.definitions();
        for (const DocumentId& id : documents.all()) {
            const std::optional<DocumentVersion> version = documents.version(id);
            if (const std::optional<QByteArray> bytes = documents.read(id); bytes && version) {
                m_draft.definitions().write(id, *bytes);
                m_draft.definitions().backdate(id, version->edited);
            }
        }
        const QStringList keys = lastingKeysOf(m_workspace.files());
        for (qsizetype done = 0; const QString& key : keys) {
            m_job.advance(Text::tr("Copying files"), done++, keys.size());
            copyFileOfLoad(key);
        }
    }

    void copyFileOfLoad(const QString& key) {
        const FileStore& files = m_workspace.files();
        const QFileInfo copy(m_draft.files().pathOf(key));
        // In a folder, an earlier round may have met it while it was being written.
        if (copy.exists() && (m_workspace.team() || stampOf(copy) == stampOf(QFileInfo(files.pathOf(key)))))
            return;
        const Result<void> copied = attempt([&] { files.copyOut(key, copy.filePath()); });
        if (!copied && files.has(key))
            valueOrFail(copied);
    }

    bool isLeftOut(const QFileInfo& entry) const {
        const QString name = entry.filePath().sliced(m_workspace.folder().size() + 1);
        const auto belongsTo = [&](const QString& database) {
            return QStringList{database, database + "-wal", database + "-shm", database + "-journal"}.contains(name);
        };
        // Another workspace, such as an earlier backup.
        const auto has = [&](const QString& file) { return QFileInfo::exists(entry.filePath() + '/' + file); };
        return isWorkspacesOwn(name) || std::ranges::any_of(m_databases, belongsTo) || has(backupDraftName) ||
               has("studio.db") || has("store.json");
    }

    // With their stamps. By the system's own names, since a supplier's need not be UTF-8.
    std::map<std::filesystem::path, QString> otherFiles() const {
        namespace fs = std::filesystem;
        std::map<fs::path, QString> stamps;
        std::vector folders{QFileInfo(m_workspace.folder()).filesystemFilePath()};
        while (!folders.empty()) {
            const fs::path folder = std::move(folders.back());
            folders.pop_back();
            std::error_code error;
            for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
                m_job.stopIfCancelled();
                const QFileInfo file(entry->path());
                if (isLeftOut(file))
                    continue;
                std::error_code gone;
                const bool isFolder = fs::is_directory(entry->symlink_status(gone));
                stamps[entry->path()] = isFolder ? QString() : stampOf(file);
                if (isFolder)
                    folders.push_back(entry->path());
            }
            if (error && error != std::errc::no_such_file_or_directory)
                failWithSystemError(QFileInfo(folder).filePath(), error.value());
        }
        return stamps;
    }

    void copyOtherFiles(const std::map<std::filesystem::path, QString>& others) const {
        namespace fs = std::filesystem;
        const fs::path from = QFileInfo(m_workspace.folder()).filesystemFilePath();
        for (const auto& other : others) {
            const fs::path& path = other.first;
            m_job.advance(Text::tr("Copying files"), 0, 0);
            const fs::path to = QFileInfo(m_draft.folder()).filesystemFilePath() / path.lexically_relative(from);
            std::error_code error;
            if (fs::is_symlink(path, error))
                fs::copy_symlink(path, to, error);
            else if (fs::is_directory(path, error))
                fs::create_directory(to, error);
            else if (fs::is_regular_file(path, error) && fs::copy_file(path, to, error))
                fs::last_write_time(to, fs::last_write_time(path, error), error);
            // A load may have taken it from its inbox meanwhile.
            if (error && error != std::errc::no_such_file_or_directory)
                failWithSystemError(QFileInfo(path).filePath(), error.value());
        }
    }

    const Workspace& m_workspace;
    Workspace m_draft;
    const Job& m_job;
    QStringList m_databases; // relative to the workspace
};

} // namespace

void backUpWorkspace(const Workspace& workspace, const QString& folder, const Job& job) {
    const Workspace target(folder);
    if (!QFileInfo(workspace.folder()).isDir())
        fail(ErrorKind::Usage, workspace.folder(), Text::tr("There is no such workspace."));
    if (workspace.holds(target.folder()) && isWorkspacesOwn(target.folder().sliced(workspace.folder().size() + 1)))
        fail(ErrorKind::Usage, target.folder(), Text::tr("A backup cannot go among the workspace's own files."));
    QStringList present = QDir(target.folder()).entryList(everyEntry);
    present.removeAll(backupDraftName);
    if (!present.isEmpty())
        fail(ErrorKind::Environment, target.folder(), Text::tr("A backup needs an empty folder, and this one is not."));

    QDir draft(target.path(backupDraftName));
    draft.removeRecursively();
    makeFolder(draft.path());
    const auto tidying = qScopeGuard([&] { draft.removeRecursively(); });
    Backup(workspace, draft.path(), job).copy();
    job.reach("finish the backup");
    syncDiskOf(draft.path());
    for (const auto& entry : std::vector(std::filesystem::directory_iterator(draft.filesystemPath()), {}))
        std::filesystem::rename(entry.path(), draft.filesystemPath().parent_path() / entry.path().filename());
    makeDurable(target.folder());
}

} // namespace studio
