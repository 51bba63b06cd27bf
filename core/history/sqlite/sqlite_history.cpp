#include "core/history/sqlite/sqlite_history.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/stored_version.h"

namespace studio {
namespace {

constexpr int historyLockWaitSeconds = 60;

// A load is stored as JSON, and the columns that people query are computed from it.
void createVersion1(SqliteDatabase& database) {
    const QString problems = R"(
        CREATE TABLE %1 (
            load INTEGER NOT NULL, import_name TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL,
            row_key TEXT, column_name TEXT, reason TEXT NOT NULL, cause TEXT NOT NULL, data TEXT NOT NULL,
            key_parts TEXT NOT NULL, file_index INTEGER NOT NULL, row_number INTEGER NOT NULL,
            source_hash INTEGER NOT NULL, first_load INTEGER NOT NULL, generation INTEGER NOT NULL);
        CREATE INDEX %1_by_load ON %1 (load, file_index, row_number);)";
    database.execute(R"(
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
        CREATE TABLE definitions (hash TEXT PRIMARY KEY, snapshot TEXT NOT NULL);
        CREATE TABLE log (load INTEGER NOT NULL, time TEXT NOT NULL, text TEXT NOT NULL);
        CREATE INDEX log_by_load ON log (load);)" +
                     problems.arg("bad_rows") + problems.arg("warn_rows"));
    database.execute("INSERT INTO workspace VALUES (?, '')", {randomToken()});
}

// Paths in the workspace become relative, and the files that a load had yet to move become its tasks.
void migrateToVersion2(SqliteDatabase& database) {
    for (const QString field : {"path", "hiddenPath", "connectionIdentity"}) {
        const auto startInJson = [&](const QString& folder) {
            return compactJson(field) + ':' + compactJson(folder + '/').chopped(1);
        };
        database.execute("UPDATE loads SET details = replace(details, ?1, ?2), pending = replace(pending, ?1, ?2)",
                         {startInJson(database.text("SELECT folder FROM workspace")), startInJson(".")});
    }
    database.execute(R"(
        ALTER TABLE workspace DROP COLUMN folder;
        DROP INDEX IF EXISTS loads_with_files_to_move;
        CREATE INDEX loads_by_start ON loads (import_name, details ->> 'started');
        CREATE INDEX loads_with_findings ON loads (import_name, load) WHERE details ->> '$.findings[0]' IS NOT NULL;
        CREATE INDEX owed_loads ON loads (import_name, load) WHERE details ->> 'owed' <> '';

        CREATE TABLE load_sources (load INTEGER NOT NULL, path TEXT NOT NULL, hash TEXT NOT NULL);
        CREATE INDEX sources_by_load ON load_sources (load);
        CREATE INDEX sources_by_path ON load_sources (path);
        CREATE INDEX sources_by_hash ON load_sources (hash);
        INSERT INTO load_sources SELECT load, value ->> 'path', value ->> 'hash' FROM loads, json_each(details, '$.sources');

        CREATE TABLE notes (import_name TEXT NOT NULL, topic TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (topic, import_name));
        CREATE TABLE tasks (
            task INTEGER PRIMARY KEY AUTOINCREMENT, load INTEGER NOT NULL, import_name TEXT NOT NULL, kind TEXT NOT NULL,
            details TEXT NOT NULL, tries INTEGER NOT NULL DEFAULT 0, obstacle TEXT NOT NULL DEFAULT '', next_try INTEGER);
        CREATE INDEX tasks_by_import ON tasks (import_name);

        CREATE TEMP VIEW unfinished AS SELECT * FROM loads WHERE details ->> 'hasFilesToMove' AND status <> 'running';
        INSERT INTO tasks (load, import_name, kind, details)
            SELECT load, import_name, 'archive', json_object('entry', key) FROM unfinished, json_each(details, '$.sources')
            WHERE value ->> 'isInInbox' AND
                (status NOT IN ('failed', 'cancelled', 'interrupted') OR details ->> 'errorKind' = 'input')
            UNION ALL
            SELECT load, import_name, 'handOff', json_object('index', key) FROM unfinished, json_each(details, '$.handOffs')
            WHERE status NOT IN ('staged', 'held')
            UNION ALL
            SELECT load, import_name, 'follow', '{}' FROM unfinished WHERE status = 'applied'
            ORDER BY 1;
        DROP VIEW unfinished;)");
    database.execute("INSERT INTO notes SELECT import_name, ?, max(load) FROM loads WHERE status = 'applied' AND NOT "
                     "details ->> 'hasFilesToMove' GROUP BY 1",
                     {followedLoadNote});
}

// A bad or warn row knows which of its file's parts, members or sheets it is in.
void migrateToVersion3(SqliteDatabase& database) {
    for (const QString table : {"bad_rows", "warn_rows"})
        database.execute("ALTER TABLE " + table + " ADD COLUMN piece INTEGER NOT NULL DEFAULT 0");
}

// A new history goes through all of them too. Never change one that was released.
constexpr std::array historyMigrations{createVersion1, migrateToVersion2, migrateToVersion3};

} // namespace

HistoryStores openSqliteHistory(const Workspace& workspace, const Job& job) {
    makeFolder(workspace.folder());
    const QString path = workspace.path("studio.db");
    const auto database =
        std::make_shared<SqliteDatabase>(path, job, historyLockWaitSeconds, SqliteDatabase::Cancel::EndsOnlyWaiting);
    const auto version = [&] { return size_t(database->integer("PRAGMA user_version")); };
    if (version() < historyMigrations.size()) {
        // SQLite does not wait for a rival while it changes the journal's mode.
        const Lock migrating = workspace.locks().take("history", job, {});
        database->execute("PRAGMA journal_mode = WAL");
        SqliteTransaction transaction(*database);
        for (size_t next = version(); next < historyMigrations.size(); ++next) {
            historyMigrations[next](*database);
            database->execute("PRAGMA user_version = " + QString::number(next + 1));
        }
        transaction.commit();
    }
    failIfNewer(version(), historyMigrations.size(), ErrorKind::Environment, path);
    database->execute("PRAGMA synchronous = NORMAL");
    return {sqliteLoadStore(database), sqliteProblemStore(database, path)};
}

} // namespace studio
