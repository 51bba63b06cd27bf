#include "core/target/sqlite/sqlite_stager.h"

#include "core/base/decimal.h"
#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/target/sqlite/sqlite_alterer.h"
#include "core/target/sqlite/sqlite_table.h"
#include "core/target/sqlite/sqlite_users_sql.h"

#include <QDateTime>
#include <QFileInfo>
#include <QScopedValueRollback>

#include <map>
#include <sqlite3.h>
#include <sys/stat.h>

namespace studio {
namespace {

void bindNamed(SqliteStatement& statement, const SqlParameters& parameters) {
    for (int index = 1; index <= sqlite3_bind_parameter_count(statement.handle()); ++index) {
        const QString name = QString::fromUtf8(sqlite3_bind_parameter_name(statement.handle(), index));
        if (!parameters || !name.startsWith(':'))
            failAsUnboundParameter(name.isEmpty() ? "?" : name);
        statement.bind(index, parameters(name.sliced(1)).value);
    }
}

class SqliteCursor : public RowCursor {
public:
    SqliteCursor(SqliteDatabase& database, SqliteStatement statement)
        : m_database(database), m_statement(std::move(statement)) {}

    QStringList columns() const override { return m_statement.columnNames(); }

    bool next(std::vector<Value>& row) override {
        row.clear();
        m_hasEnded = m_hasEnded || !stepBlamingData(m_database, m_statement);
        for (int column = 0; !m_hasEnded && column < m_statement.columnCount(); ++column)
            row.push_back(m_statement.value(column));
        return !m_hasEnded;
    }

private:
    SqliteDatabase& m_database;
    SqliteStatement m_statement;
    bool m_hasEnded = false;
};

class SqliteStager : public Stager {
public:
    SqliteStager(const DatabaseAddress& address, const Job& job)
        : m_address(address), m_job(job), m_database(address.identity, job) {
        m_database.execute("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -32000");
        // For the database's own triggers and views. All other SQL goes through withStrictNames.
        sqlite3_db_config(m_database.handle(), SQLITE_DBCONFIG_DQS_DML, 1, nullptr);
        m_dataVersion = m_database.integer("PRAGMA data_version");
        sqlite3_set_authorizer(m_database.handle(), authorize, this);
    }

    ~SqliteStager() override {
        m_scripts.clear();
        m_database.rollBack();
    }
    Q_DISABLE_COPY_MOVE(SqliteStager)

    SqlDialect dialect() const override { return sqliteDialect(); }
    std::unique_ptr<TableAlterer> alterer() override { return sqliteAlterer(m_database); }
    QString version() override { return "SQLite " + m_database.text("SELECT sqlite_version()"); }

    // An inode is used again once its file is gone. A device's number can change at each boot, so it is left out.
    QString instance() override {
        const char* const path = sqlite3_db_filename(m_database.handle(), "main");
        struct stat file{};
        if (stat(path, &file) != 0)
            return {};
        return QString::number(file.st_ino) + ' ' +
               QFileInfo(QString::fromUtf8(path)).birthTime().toUTC().toString(Qt::ISODateWithMs);
    }

    QStringList tableNames() override {
        return firstColumnOf("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'", {});
    }

    std::optional<TableDescription> describeTable(const QString& table) override {
        return describeSqliteTable(m_database, table);
    }

    std::unique_ptr<TargetTable> openTable(const TableShape& shape) override {
        return openSqliteTable(m_database, shape, "main", m_ownWrite);
    }

    std::unique_ptr<TargetTable> createTemporaryTable(const TableShape& shape) override {
        m_database.execute("DROP TABLE IF EXISTS temp." + quoteName(shape.table));
        auto table = openSqliteTable(m_database, shape, "temp", m_ownWrite);
        table->complete();
        return table;
    }

    // Nobody can end another process's transaction, but none is open once a write can begin.
    void claim(const QString&, const std::function<void()>&) override {
        const Lock writing = lockForWriting();
        m_database.execute("BEGIN IMMEDIATE; ROLLBACK");
    }

    // SQLite has one writer at a time, so loads queue on a lock instead of timing out on each other.
    void begin(const std::vector<TableShape>&) override {
        m_writerLock = lockForWriting();
        m_database.execute("BEGIN IMMEDIATE");
        m_database.execute("CREATE TABLE IF NOT EXISTS " + markerTableName +
                           " (kind TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, version INTEGER NOT NULL, "
                           "PRIMARY KEY (kind, name))");
    }

    bool tentatively(const std::function<bool()>& work) override {
        m_database.execute("SAVEPOINT tentative");
        const bool isKept = work();
        m_database.execute(isKept ? "RELEASE tentative" : "ROLLBACK TO tentative; RELEASE tentative");
        return isKept;
    }

    void commit() override {
        // A processor may have broken a deferred foreign key.
        SqliteStatement statement = m_database.prepare("COMMIT");
        runBlamingData(m_database, statement);
        m_writerLock.reset();
    }

    bool mayHaveChanged() override { return m_database.integer("PRAGMA data_version") != m_dataVersion; }
    std::vector<SideEffect> sideEffects() override { return m_sideEffects; }

    std::unique_ptr<RowCursor> query(const QString& sql, const SqlParameters& parameters) override {
        const QScopedValueRollback usersSql(m_isUsersSql, true);
        // The strict text proves the names. The text as written gives the columns their titles.
        m_database.prepare(withStrictNames(sql));
        SqliteStatement statement = m_database.prepare(sql);
        if (sqlite3_stmt_readonly(statement.handle()) == 0 || statement.columnCount() == 0)
            failAsNotAQuery();
        bindNamed(statement, parameters);
        return std::make_unique<SqliteCursor>(m_database, std::move(statement));
    }

    // A later statement may need what an earlier one creates, so each is prepared when its turn first comes.
    void execute(const QString& sql, const SqlParameters& parameters) override {
        const QScopedValueRollback usersSql(m_isUsersSql, true);
        const auto [entry, isNew] = m_scripts.try_emplace(sql);
        Script& script = entry->second;
        if (isNew)
            script.rest = withStrictNames(sql).toUtf8();
        for (size_t index = 0; index < script.statements.size() || prepareNext(script); ++index) {
            bindNamed(script.statements[index], parameters);
            runBlamingData(m_database, script.statements[index]);
        }
    }

    // What follows a change of the schema may need that change, so it is not tried.
    void rehearse(const QString& sql) override {
        const QScopedValueRollback usersSql(m_isUsersSql, true);
        for (Script script{withStrictNames(sql).toUtf8()}; prepareNext(script);) {
            const QList<SqlToken> tokens = sqlTokens(QString::fromUtf8(sqlite3_sql(script.statements.back().handle())));
            if (tokens.front().isAnyWord({"create", "alter", "attach"}))
                return;
        }
    }

    QString marker(const QString& kind, const QString& name) override {
        return hasMarkers() ? m_database.text("SELECT value FROM " + markerTableName + " WHERE kind = ? AND name = ?",
                                              {kind, name})
                            : QString();
    }

    void setMarker(const QString& kind, const QString& name, const QString& value) override {
        m_database.execute("INSERT OR REPLACE INTO " + markerTableName + " VALUES (?, ?, ?, ?)",
                           {kind, name, value, markerVersion});
    }

    QStringList markerNames(const QString& kind) override {
        if (!hasMarkers())
            return {};
        return firstColumnOf("SELECT name FROM " + markerTableName + " WHERE kind = ?", {kind});
    }

    void removeMarkers(const QString& kind) override {
        m_database.execute("DELETE FROM " + markerTableName + " WHERE kind = ?", {kind});
    }

private:
    struct Script {
        QByteArray rest;
        std::vector<SqliteStatement> statements;
    };

    Lock lockForWriting() const {
        return m_address.workspace.locks().take("database " + m_address.identity, m_job,
                                                Text::tr("Waiting for another load into this database"));
    }

    // ATTACH creates and writes any file. Of a name that is computed, or a URI, nobody can say which.
    bool mayAttach(const char* name) {
        const QString path = QString::fromUtf8(name);
        const bool isKnown = name != nullptr && !path.startsWith("file:");
        if (isKnown && (path.isEmpty() || path == SqliteDatabase::inMemory))
            return true;
        const Workspace& workspace = m_address.workspace;
        m_attached =
            attempt([&] { workspace.pathToWrite(isKnown ? QFileInfo(path).absoluteFilePath() : "store.json"); });
        return m_attached.has_value();
    }

    QStringList firstColumnOf(const QString& sql, const QVariantList& values) {
        QStringList texts;
        SqliteStatement statement = m_database.prepare(sql);
        for (statement.bindAll(values); statement.step();)
            texts << statement.text(0);
        return texts;
    }

    bool hasMarkers() {
        return m_database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {markerTableName}) > 0;
    }

    bool prepareNext(Script& script) {
        auto statement =
            attempt([&] { return script.rest.isEmpty() ? std::nullopt : m_database.prepareNext(script.rest); });
        valueOrFail(std::exchange(m_attached, {}));
        if (!statement && sqlite3_errcode(m_database.handle()) == SQLITE_AUTH)
            failAsEndingTransaction();
        if (statement && !*statement)
            return false;
        script.statements.push_back(*valueOrFail(std::move(statement)));
        return true;
    }

    // SQLite reports each write here as it compiles a statement, those of triggers and cascades too.
    static int authorize(void* self, int action, const char* first, const char* second, const char* schema,
                         const char* trigger) {
        auto& stager = *static_cast<SqliteStager*>(self);
        if (action == SQLITE_TRANSACTION || action == SQLITE_SAVEPOINT)
            return stager.m_isUsersSql ? SQLITE_DENY : SQLITE_OK;
        if (action == SQLITE_ATTACH && stager.m_isUsersSql)
            return stager.mayAttach(first) ? SQLITE_OK : SQLITE_DENY;
        if (action == SQLITE_ALTER_TABLE && stager.m_isUsersSql)
            stager.m_sideEffects.push_back({sqliteTableIdentity(QString::fromUtf8(second))});
        if ((action != SQLITE_INSERT && action != SQLITE_UPDATE && action != SQLITE_DELETE) ||
            qstrcmp(schema, "main") != 0)
            return SQLITE_OK;
        const QString table = sqliteTableIdentity(QString::fromUtf8(first));
        const bool isOwnWrite = !stager.m_isUsersSql && trigger == nullptr && action == stager.m_ownWrite.action &&
                                table == stager.m_ownWrite.table;
        if (!isOwnWrite)
            stager.m_sideEffects.push_back({table, QString::fromUtf8(second)});
        return SQLITE_OK;
    }

    DatabaseAddress m_address;
    Job m_job;
    Lock m_writerLock;
    OwnWrite m_ownWrite;
    std::vector<SideEffect> m_sideEffects;
    bool m_isUsersSql = false;
    Result<void> m_attached;
    SqliteDatabase m_database;
    qint64 m_dataVersion = 0;
    std::map<QString, Script> m_scripts;
};

} // namespace

Driver sqliteDriver() {
    return {.id = "sqlite",
            .displayName = "SQLite",
            .dialect = sqliteDialect(),
            .decimalDigits = realDigits,
            .open = [](const DatabaseAddress& address, const Job& job) {
                return std::make_unique<SqliteStager>(address, job);
            }};
}

} // namespace studio
