#include "core/history/history.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"

#include <QScopeGuard>

namespace studio {
namespace {

constexpr int historyLockWaitSeconds = 60;

// A load is stored as JSON, and the columns that people query are computed from it.
const char* const historySchema = R"(
    CREATE TABLE workspace (id TEXT NOT NULL, folder TEXT NOT NULL);
    CREATE TABLE loads (
        load INTEGER PRIMARY KEY AUTOINCREMENT,
        details TEXT NOT NULL,
        pending TEXT,
        import_name TEXT AS (details ->> 'import') STORED,
        status TEXT AS (details ->> 'status') STORED,
        reason TEXT AS (details ->> 'reason'),
        started TEXT AS (datetime((details ->> 'started') / 1000, 'unixepoch')));
    CREATE INDEX loads_by_import ON loads (import_name, load);
    CREATE INDEX loads_by_status ON loads (status, import_name, load);
    CREATE INDEX pending_loads ON loads (load) WHERE pending IS NOT NULL;
    CREATE INDEX loads_with_files_to_move ON loads (load) WHERE details ->> 'hasFilesToMove';
    CREATE TABLE definitions (hash TEXT PRIMARY KEY, snapshot TEXT NOT NULL);
    CREATE TABLE log (load INTEGER NOT NULL, time TEXT NOT NULL, text TEXT NOT NULL);
    CREATE INDEX log_by_load ON log (load);
)";

const char* const problemTableSchema = R"(
    CREATE TABLE %1 (
        load INTEGER NOT NULL, import_name TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL,
        row_key TEXT, column_name TEXT, reason TEXT NOT NULL, cause TEXT NOT NULL, data TEXT NOT NULL,
        key_parts TEXT NOT NULL, file_index INTEGER NOT NULL, row_number INTEGER NOT NULL,
        source_hash INTEGER NOT NULL, first_load INTEGER NOT NULL, generation INTEGER NOT NULL);
    CREATE INDEX %1_by_load ON %1 (load, file_index, row_number);
)";

QString madeHistoryFile(const Workspace& workspace) {
    makeFolder(workspace.folder());
    return workspace.historyFile();
}

// Loads name their files by whole paths, which must follow a workspace that was moved or copied.
void followMove(SqliteDatabase& database, const QString& folder) {
    const auto earlier = [&] { return database.text("SELECT folder FROM workspace"); };
    if (earlier() == folder)
        return;
    const auto startInJson = [](const QString& path) { return compactJson(path + '/').chopped(1); };
    SqliteTransaction transaction(database);
    database.execute("UPDATE loads SET details = replace(details, ?1, ?2), pending = replace(pending, ?1, ?2)",
                     {startInJson(earlier()), startInJson(folder)});
    database.execute("UPDATE workspace SET folder = ?", {folder});
    transaction.commit();
}

} // namespace

History::History(const Workspace& workspace, const Job& job)
    : m_job(job), m_database(madeHistoryFile(workspace), {}, historyLockWaitSeconds) {
    const auto version = [this] { return m_database.integer("PRAGMA user_version"); };
    if (version() == 0) {
        // SQLite does not wait for a rival while it changes the journal's mode.
        const FileLock creating = FileLock::take(workspace.lockFile("history"), {}, {});
        m_database.execute("PRAGMA journal_mode = WAL");
        SqliteTransaction transaction(m_database);
        if (version() == 0) {
            const QString problems = problemTableSchema;
            m_database.execute(historySchema + problems.arg("bad_rows") + problems.arg("warn_rows"));
            m_database.execute("INSERT INTO workspace VALUES (?, ?)", {randomToken(), workspace.folder()});
            m_database.execute("PRAGMA user_version = " + QString::number(historyVersion));
        }
        transaction.commit();
    }
    if (version() > historyVersion)
        fail(ErrorKind::Environment, workspace.historyFile(),
             Text::tr("Version %1 needs a newer Import Studio; this one reads version %2.")
                 .arg(version())
                 .arg(historyVersion));
    m_database.execute("PRAGMA synchronous = NORMAL");
    followMove(m_database, workspace.folder());
}

QString History::workspaceId() {
    return m_database.text("SELECT id FROM workspace");
}

void History::add(Load& load) {
    m_database.execute("INSERT INTO loads (details) VALUES (?)", {compactJson(load.toStored())});
    load.id = m_database.integer("SELECT last_insert_rowid()");
}

void History::save(const Load& load) {
    m_database.execute("PRAGMA synchronous = FULL");
    const auto relaxing =
        qScopeGuard([this] { attempt([this] { m_database.execute("PRAGMA synchronous = NORMAL"); }); });
    update(load);
}

void History::update(const Load& load) {
    m_database.execute(
        "UPDATE loads SET details = ?, pending = ? WHERE load = ?",
        {compactJson(load.toStored()), load.pending.isEmpty() ? QVariant() : compactJson(load.pending), load.id});
}

void History::supersede(qint64 load, const QString& reason) {
    SqliteTransaction transaction(m_database);
    if (Load waiting = this->load(load); waiting.isWaiting() && waiting.pending.isEmpty()) {
        transition(waiting, LoadStatus::Superseded, reason);
        update(waiting);
        log(load, reason);
    }
    transaction.commit();
}

void History::amend(qint64 load, const std::function<void(Load&)>& change) {
    SqliteTransaction transaction(m_database);
    Load stored = this->load(load);
    change(stored);
    update(stored);
    transaction.commit();
}

void History::remove(qint64 load) {
    m_database.execute("DELETE FROM log WHERE load = ?", {load});
    m_database.execute("DELETE FROM loads WHERE load = ?", {load});
}

void History::renameImport(const QString& name, const QString& newName, const std::function<void(Load&)>& change) {
    SqliteTransaction transaction(m_database);
    for (Load& load : loads(name)) {
        load.importName = newName;
        change(load);
        update(load);
        m_database.execute("UPDATE bad_rows SET import_name = ? WHERE load = ?", {newName, load.id});
        m_database.execute("UPDATE warn_rows SET import_name = ? WHERE load = ?", {newName, load.id});
    }
    transaction.commit();
}

Load History::load(qint64 id) {
    std::vector<Load> found = select("load = ?", {id});
    if (found.empty())
        fail(ErrorKind::Usage, {}, Text::tr("There is no load %1.").arg(id));
    return std::move(found.front());
}

std::vector<Load> History::loads(const QString& importName, qint64 limit) {
    return importName.isEmpty() ? select("1", {}, limit) : select("import_name = ?", {importName}, limit);
}

std::vector<Load> History::loadsWithStatus(LoadStatus status, const QString& importName, qint64 limit) {
    return importName.isEmpty() ? select("status = ?", {nameOf(status)}, limit)
                                : select("status = ? AND import_name = ?", {nameOf(status), importName}, limit);
}

std::vector<Load> History::waitingLoads(const QString& importName) {
    return select("status IN ('staged', 'held') AND ? IN ('', import_name)", {importName});
}

std::vector<Load> History::unsettledLoads() {
    return select("load IN (SELECT load FROM loads WHERE status = 'running' UNION "
                  "SELECT load FROM loads WHERE pending IS NOT NULL)",
                  {});
}

std::vector<Load> History::loadsWithFilesToMove() {
    return select("details ->> 'hasFilesToMove'", {});
}

std::vector<Load> History::loadsStartedBefore(const QString& importName, const QDateTime& time) {
    return select("import_name = ? AND details ->> 'started' < ?", {importName, time.toMSecsSinceEpoch()});
}

AppliedLoad History::lastApplied(const QString& importName) {
    const std::vector<Load> last = loadsWithStatus(LoadStatus::Applied, importName, 1);
    return last.empty() ? AppliedLoad()
                        : AppliedLoad{last.front().id, last.front().applied, last.front().hasFilesToMove};
}

qint64 History::latestLoad(const QString& importName) {
    return m_database.integer("SELECT load FROM loads WHERE import_name = ? AND NOT ifnull(details ->> 'isDryRun', 0) "
                              "ORDER BY load DESC LIMIT 1",
                              {importName});
}

QDateTime History::firstStart(const QString& importName) {
    const qint64 first = m_database.integer("SELECT min(load) FROM loads WHERE import_name = ?", {importName});
    return first == 0 ? QDateTime() : load(first).started;
}

QSet<QString> History::sourcePathsExceptOf(const QList<qint64>& loads) {
    const QSet<qint64> excepted(loads.begin(), loads.end());
    QSet<QString> paths;
    SqliteStatement rows =
        m_database.prepare("SELECT load, value ->> 'path' FROM loads, json_each(details, '$.sources')");
    while (rows.step()) {
        if (!excepted.contains(rows.integer(0)))
            paths << rows.text(1);
    }
    return paths;
}

qint64 History::lastAppliedWithDeletes(const QString& importName) {
    return m_database.integer(
        "SELECT load FROM loads WHERE status = 'applied' AND import_name = ? AND NOT EXISTS "
        "(SELECT 1 FROM json_each(details, '$.files') WHERE NOT value ->> 'deletes') ORDER BY load DESC LIMIT 1",
        {importName});
}

std::vector<Load> History::select(const QString& condition, const QVariantList& values, qint64 limit) {
    SqliteStatement rows = m_database.prepare("SELECT load, details, pending FROM loads WHERE " + condition +
                                              " ORDER BY load DESC LIMIT " + QString::number(limit));
    std::vector<Load> all;
    for (rows.bindAll(values); rows.step();) {
        Load& load = all.emplace_back(Load::fromStored(storedJsonObject(rows.text(1))));
        load.id = rows.integer(0);
        load.pending = storedJsonObject(rows.text(2));
    }
    return all;
}

void History::log(qint64 load, const QString& text) {
    m_database.execute("INSERT INTO log VALUES (?, ?, ?)", {load, m_job.now().toString(Qt::ISODateWithMs), text});
}

std::vector<LogLine> History::logOf(qint64 load) {
    std::vector<LogLine> lines;
    SqliteStatement rows = m_database.prepare("SELECT time, text FROM log WHERE load = ? ORDER BY rowid");
    for (rows.bindAll({load}); rows.step();)
        lines.push_back({QDateTime::fromString(rows.text(0), Qt::ISODateWithMs), rows.text(1)});
    return lines;
}

void History::keepDefinition(const QString& hash, const QJsonObject& snapshot) {
    m_database.execute("INSERT OR IGNORE INTO definitions VALUES (?, ?)", {hash, compactJson(snapshot)});
}

QJsonObject History::definition(const QString& hash) {
    return storedJsonObject(m_database.text("SELECT snapshot FROM definitions WHERE hash = ?", {hash}));
}

QJsonObject History::lastDefinition(const QString& importName) {
    return definition(m_database.text("SELECT details ->> 'definition' FROM loads WHERE import_name = ? AND "
                                      "details ->> 'definition' <> '' AND NOT ifnull(details ->> 'isDryRun', 0) "
                                      "ORDER BY load DESC LIMIT 1",
                                      {importName}));
}

} // namespace studio
