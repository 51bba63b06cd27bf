#include "core/target/server/server_stager.h"

#include "core/target/server/server_schema.h"
#include "core/target/server/server_table.h"
#include "core/target/server/users_sql.h"

#include <QThread>

namespace studio {
namespace {

constexpr std::chrono::seconds commitPatience(15);

// Rows that are read in a transaction of their own, in which the server lets nothing be written.
class ReadOnlyCursor : public RowCursor {
public:
    explicit ReadOnlyCursor(ServerLink& link) : m_link(link) { m_link.run("START TRANSACTION READ ONLY"); }
    ~ReadOnlyCursor() override {
        m_rows.reset();
        attempt([this] { m_link.run("ROLLBACK"); });
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyCursor)

    void open(const std::string& sql) { m_rows = m_link.query(sql); }
    QStringList columns() const override { return m_rows->columns(); }
    bool next(std::vector<Value>& row) override { return m_rows->next(row); }

private:
    ServerLink& m_link;
    std::unique_ptr<RowCursor> m_rows;
};

class ServerStager : public Stager {
public:
    ServerStager(std::unique_ptr<Server> server, Job job) : m_server(std::move(server)), m_job(std::move(job)) {}

    SqlDialect dialect() const override { return m_server->dialect(); }
    QString version() override { return m_server->version(); }
    std::unique_ptr<TableAlterer> alterer() override { return m_server->alterer(); }
    QString instance() override { return m_server->instance(); }

    QStringList tableNames() override {
        const QString schema = m_server->defaultSchema();
        QStringList names;
        for (const QStringList& table : m_server->tables())
            names << tableSettingOf(table[0], table[1], schema);
        return names;
    }

    std::optional<TableDescription> describeTable(const QString& table) override {
        const ServerTableFacts facts = inspectServerTable(*m_server, table);
        if (!facts.exists)
            return std::nullopt;
        TableDescription description{
            .sqlName = m_server->ownRowsOf(facts), .key = facts.uniqueKeys.value(0), .rowId = facts.rowId};
        std::ranges::transform(facts.columns, std::back_inserter(description.columns), &ServerColumn::described);
        return description;
    }

    std::unique_ptr<TargetTable> openTable(const TableShape& shape) override {
        ServerTableFacts facts = inspectServerTable(*m_server, shape.table);
        checkServerTable(*m_server, shape, facts);
        m_activity.loadedTables << facts.identity();
        return openServerTable(*m_server, shape, std::move(facts), m_activity);
    }

    std::unique_ptr<TargetTable> createTemporaryTable(const TableShape& shape) override {
        return openServerTable(
            *m_server, shape, m_server->createTemporary(shape.table, columnDeclarations(*m_server, shape)), m_activity);
    }

    // In one order, so that two loads cannot each hold what the other needs.
    void reserveTables(const std::vector<TableShape>& shapes) override {
        if (std::exchange(m_hasReservedTables, true))
            return;
        QStringList tables;
        for (const TableShape& shape : shapes)
            tables << inspectServerTable(*m_server, shape.table).identity().toLower();
        tables.sort();
        for (const QString& table : tables)
            lock("table " + table, Text::tr("Waiting for another load into %1").arg(table), QDeadlineTimer::Forever);
    }

    void reserveCommit(const QString& name) override {
        if (!lock("commit " + name, Text::tr("Waiting for an earlier commit"), commitPatience))
            fail(ErrorKind::Environment, {}, Text::tr("The server is still busy with this import's earlier commit."));
    }

    void claim(const QString& name, const std::function<void()>& confirm) override {
        if (m_server->tryLock("claim " + name))
            return;
        confirm();
        const Result<void> ended = attempt([&] { m_server->endHolderOf("claim " + name); });
        if (!lock("claim " + name, Text::tr("Waiting for an earlier commit"), commitPatience))
            fail(ErrorKind::Environment, {},
                 Text::tr("A seat that has lost this import still has a session in the database. %1")
                     .arg(ended ? QString() : ended.error().cause)
                     .trimmed());
    }

    void begin(const std::vector<TableShape>& shapes) override {
        reserveTables(shapes);
        if (!hasMarkers())
            createMarkers();
        m_server->begin();
    }

    bool tentatively(const std::function<bool()>& work) override {
        run("SAVEPOINT tentative");
        const bool isKept = work();
        run(isKept ? "RELEASE SAVEPOINT tentative" : "ROLLBACK TO SAVEPOINT tentative; RELEASE SAVEPOINT tentative");
        return isKept;
    }

    void commit() override { m_server->commit(); }
    bool mayHaveChanged() override { return true; }
    std::vector<SideEffect> sideEffects() override {
        for (const QString& table : markerNames(tableTokenMarker))
            m_activity.loadedTables << table;
        auto [effects, isInDoubt] = sideEffectsOf(m_activity, m_server->reactions(m_activity), dialect());
        const QStringList suspects = isInDoubt ? m_activity.loadedTables.values() : QStringList();
        for (const QString& table : m_server->tablesWritten(m_activity).value_or(suspects)) {
            const auto isIt = [&](const QString& name) { return table.endsWith('.' + name); };
            if (std::ranges::none_of(m_activity.writtenTables, isIt))
                effects.push_back({table});
        }
        // The server cannot tell the load's own writes from others to the same table.
        for (const QString& table : isInDoubt ? m_activity.writtenTables : QSet<QString>())
            effects.push_back({table});
        return effects;
    }

    std::unique_ptr<RowCursor> query(const QString& sql, const SqlParameters& parameters) override {
        const UsersSql parsed(sql, dialect());
        parsed.failUnlessOneQuery();
        if (m_server->isInTransaction()) {
            m_activity.usersSql << sql;
            return link().query(parsed.bound(*m_server, parameters));
        }
        auto cursor = std::make_unique<ReadOnlyCursor>(link());
        cursor->open(parsed.bound(*m_server, parameters));
        return cursor;
    }

    void execute(const QString& sql, const SqlParameters& parameters) override {
        const UsersSql& parsed = m_parsed.try_emplace(sql, sql, dialect()).first->second;
        parsed.failIfItEndsTheTransaction();
        m_activity.usersSql << sql;
        link().run(parsed.bound(*m_server, parameters));
    }

    // What follows a change of the schema may need that change, so it is not tried.
    void rehearse(const QString& sql) override {
        const UsersSql whole(sql, dialect());
        whole.failIfItEndsTheTransaction();
        for (const QString& statement : whole.statements()) {
            const SqlToken first = sqlTokens(statement, dialect()).front();
            if (!first.isAnyWord(
                    {"select", "with", "insert", "update", "delete", "replace", "merge", "values", "table"}))
                return;
            m_server->rehearse(UsersSql(statement, dialect()).bound(*m_server, [](const QString&) { return Value(); }));
        }
    }

    QString marker(const QString& kind, const QString& name) override {
        return hasMarkers() ? link().text("SELECT value FROM " + m_markers + whereMarker(kind, name)) : QString();
    }

    void setMarker(const QString& kind, const QString& name, const QString& value) override {
        const QStringList row{m_server->quoteText(kind), m_server->quoteText(name), m_server->quoteText(value),
                              QString::number(markerVersion)};
        if (write("UPDATE " + m_markers + " SET value = " + row[2] + whereMarker(kind, name)) == 0)
            write("INSERT INTO " + m_markers + " VALUES (" + row.join(", ") + ')');
    }

    QStringList markerNames(const QString& kind) override {
        if (!hasMarkers())
            return {};
        QStringList names;
        for (const QStringList& row : link().rows("SELECT name FROM " + m_markers + whereKind(kind)))
            names += row;
        return names;
    }

    void removeMarkers(const QString& kind) override { write("DELETE FROM " + m_markers + whereKind(kind)); }

private:
    ServerLink& link() { return m_server->link(); }
    qint64 run(const QString& sql) { return link().run(sql.toStdString()); }

    qint64 write(const QString& sql) {
        const qint64 rows = run(sql);
        ++m_activity.ownWrites;
        return rows;
    }

    QString whereKind(const QString& kind) const { return " WHERE kind = " + m_server->quoteText(kind); }
    QString whereMarker(const QString& kind, const QString& name) const {
        return whereKind(kind) + " AND name = " + m_server->quoteText(name);
    }

    bool lock(const QString& name, const QString& waitingPhase, QDeadlineTimer deadline) {
        while (!m_server->tryLock(name)) {
            if (deadline.hasExpired())
                return false;
            m_job.advance(waitingPhase, 0, 0);
            QThread::msleep(25);
        }
        return true;
    }

    bool hasMarkers() {
        if (m_markers.isEmpty()) {
            if (const ServerTableFacts facts = m_server->inspect({}, markerTableName); facts.exists)
                m_markers = m_server->sqlName(facts);
        }
        return !m_markers.isEmpty();
    }

    // A load into another table may be creating it at the same moment.
    void createMarkers() {
        const TableShape shape{.columns = {{"kind"}, {"name"}, {"value"}, {"version", ColumnType::Integer}},
                               .key = {0, 1}};
        const auto created =
            attempt([&] { run(serverCompletion(*m_server, shape, m_server->inspect({}, markerTableName)).join(';')); });
        if (!hasMarkers())
            valueOrFail(created);
    }

    std::unique_ptr<Server> m_server;
    Job m_job;
    Activity m_activity;
    bool m_hasReservedTables = false;
    QString m_markers; // the table's name in SQL, once it is known to exist
    std::map<QString, UsersSql> m_parsed;
};

} // namespace

std::unique_ptr<Stager> openServerStager(std::unique_ptr<Server> server, const Job& job) {
    return std::make_unique<ServerStager>(std::move(server), job);
}

} // namespace studio
