#include "core/target/postgresql/postgresql_server.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/target/postgresql/postgresql_alterer.h"
#include "core/target/postgresql/postgresql_catalog.h"
#include "core/target/postgresql/postgresql_link.h"
#include "core/target/server/server_stager.h"

#include <charconv>

namespace studio {
namespace {

constexpr qsizetype longestNameBytes = 63;

// A commit that history has recorded must be durable, and a dead client must give up its locks soon.
const char* const postgreSqlSessionSql = R"(
    SET client_encoding = UTF8; SET standard_conforming_strings = on; SET bytea_output = hex;
    SET TimeZone = UTC; SET extra_float_digits = 3; SET lock_timeout = '60s';
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')";

SqlDialect postgreSqlDialect() {
    static const QRegularExpression tokens = SqlLexicon{.string = SqlLexicon::singleQuoted + QStringLiteral("|[Ee]") +
                                                                  SqlLexicon::singleQuotedWithEscapes + R"(|\$\w*\$)"}
                                                 .compiled();
    return {.tokens = &tokens, .foldsNames = true};
}

void appendCopyText(ByteWriter& out, std::string_view text) {
    const auto isSpecial = [](char c) { return int(c == '\\') | int(uint8_t(c) <= '\r'); };
    int hasSpecial = 0;
    for (const char c : text)
        hasSpecial |= isSpecial(c);
    if (hasSpecial == 0)
        return out.putRaw(text);
    for (const char c : text) {
        if (isSpecial(c) != 0)
            out.putByte('\\');
        out.putByte(uint8_t(c == '\n' ? 'n' : c == '\r' ? 'r' : c));
    }
}

void appendCopyRow(ByteWriter& out, Values row) {
    std::array<char, 32> digits{};
    const auto putNumber = [&](auto number) {
        out.putRaw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
    };
    for (const Value& value : row) {
        switch (value.kind) {
        case Value::Kind::Null: out.putRaw("\\N"); break;
        case Value::Kind::Integer: putNumber(value.integer); break;
        case Value::Kind::Real: putNumber(value.real); break;
        default: appendCopyText(out, value.text);
        }
        out.putByte(&value == &row.back() ? '\n' : '\t');
    }
}

class PostgreSqlServer : public Server {
public:
    PostgreSqlServer(const DatabaseAddress& address, const Job& job) : m_link(address, job) {
        m_link.run(postgreSqlSessionSql);
        // It lets the server notice a dead client during a statement, and needs version 14 on a system that can tell.
        attempt([this] { m_link.run("SET client_connection_check_interval = '1s'"); });
    }

    ServerLink& link() override { return m_link; }
    SqlDialect dialect() const override { return postgreSqlDialect(); }
    std::unique_ptr<TableAlterer> alterer() override { return postgreSqlAlterer(*this); }
    QString version() override { return "PostgreSQL " + m_link.serverSetting("server_version").section(' ', 0, 0); }
    QString defaultSchema() override { return m_link.text("SELECT current_schema()"); }

    QString instance() override {
        if (m_link.text("SELECT has_function_privilege('pg_control_system()', 'EXECUTE')") != "1")
            return {};
        return m_link.text("SELECT system_identifier || ' ' || oid FROM pg_control_system(), pg_database "
                           "WHERE datname = current_database()");
    }

    bool hasSchema(const QString& schema) override {
        return !m_link.rows("SELECT 1 FROM pg_namespace WHERE nspname = " + quoteText(schema)).isEmpty();
    }

    QList<QStringList> tables() override {
        return m_link.rows("SELECT table_schema, table_name FROM information_schema.tables WHERE table_type = "
                           "'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema')");
    }

    ServerTableFacts inspect(const QString& schema, const QString& name) override {
        return inspectPostgreSqlTable(*this, schema, name);
    }

    ServerTableFacts createTemporary(const QString& name, const QString& columns) override {
        const QString table = "pg_temp." + quote(name);
        m_link.run(("DROP TABLE IF EXISTS " + table + "; CREATE TABLE " + table + " (" + columns + ')').toStdString());
        return inspect("pg_temp", name);
    }

    std::vector<ForeignKey> foreignKeys(const ServerTableFacts* table) override {
        return postgreSqlForeignKeys(*this, table);
    }

    std::vector<Reaction> reactions(const Activity&) override { return postgreSqlReactions(m_link); }
    std::optional<QStringList> tablesWritten(const Activity&) override { return postgreSqlWrittenTables(m_link); }

    // The planner sees that no row can meet the one and fail the other, and then plans no scan.
    bool proves(const ServerTableFacts& table, const QString& given, const QString& implied) override {
        m_link.run("SET constraint_exclusion = on");
        const auto plan = attempt([&] {
            return m_link.rows("EXPLAIN SELECT FROM " + ownRowsOf(table) +
                               whereAll({given, '(' + implied + ") IS NOT TRUE"}));
        });
        attempt([this] { m_link.run("RESET constraint_exclusion"); });
        return plan && plan->size() == 2 && plan->back().front().trimmed() == "One-Time Filter: false";
    }

    QString rowAddress(const ServerTableFacts&) const override { return "concat(tableoid, ctid, xmin)"; }

    void advanceSequence(const ServerTableFacts& table, const ServerColumn& column) override {
        m_link.rows("SELECT setval(seqrelid, least(highest, seqmax)::bigint) FROM pg_sequence, (SELECT max(" +
                    quote(column.name) + ") AS highest FROM " + sqlName(table) +
                    ") ids WHERE seqrelid = " + column.sequence +
                    "::regclass AND highest > coalesce(pg_sequence_last_value(seqrelid), seqstart - 1)");
    }

    void rehearse(const std::string& statement) override {
        m_link.rows("EXPLAIN " + QString::fromStdString(statement));
    }

    void rehearseCompletion(const ServerTableFacts& table, const QStringList&) override {
        const QString may = table.exists ? "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = " +
                                               quoteText(sqlName(table)) + "::regclass"
                                         : "SELECT has_schema_privilege(" + quoteText(table.schema) + ", 'CREATE')";
        if (m_link.text(may) != "1")
            fail(ErrorKind::Environment, table.name,
                 table.exists ? Text::tr("The table lacks columns, and only its owner may add them.")
                              : Text::tr("The table is absent, and this user may not create one in %1.")
                                    .arg(quoted(table.schema)));
    }

    QString declaredType(const TableShape& shape, size_t index) const override {
        static const std::array types{"text",      "bigint", "numeric", "double precision", "boolean", "date",
                                      "timestamp", "time",   "jsonb"};
        const TableColumn& column = shape.columns[index];
        return types.at(size_t(column.type)) +
               (column.scale ? QStringLiteral("(%1,%2)").arg(serverDecimalDigits).arg(*column.scale) : QString());
    }

    QString exactText(const QString& sql) const override { return sql + "::text COLLATE \"C\""; }
    QString nullOfType(const QString& type) const override { return "NULL::" + type; }

    void checkName(const QString& name) const override {
        if (name.toUtf8().size() > longestNameBytes)
            fail(ErrorKind::Definition, {},
                 Text::tr("The name %1 is longer than the %2 bytes that PostgreSQL keeps.")
                     .arg(quoted(name))
                     .arg(longestNameBytes));
    }

    bool createsInTransaction() const override { return true; }

    bool tryLock(const QString& name) override {
        return m_link.text(
                   QStringLiteral("SELECT pg_try_advisory_lock(%1)").arg(hashOf(name.toStdString()).low >> 1)) == "1";
    }

    void endHolderOf(const QString& name) override {
        m_link.rows(QStringLiteral("SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON oid = database "
                                   "WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 1 AND "
                                   "granted AND (classid::bigint << 32 | objid::bigint) = %1")
                        .arg(hashOf(name.toStdString()).low >> 1));
    }

    std::string literal(const SqlParameter& parameter) const override {
        const Value& value = parameter.value;
        if (value.kind == Value::Kind::Integer)
            return parameter.isBoolean ? (value.integer != 0 ? "TRUE" : "FALSE") : '(' + value.toText() + ')';
        std::string sql;
        appendCell(sql, value);
        return sql + (value.kind == Value::Kind::Decimal ? "::numeric"
                      : value.kind == Value::Kind::Real  ? "::float8"
                                                         : "");
    }

    void appendCell(std::string& sql, const Value& value) const override {
        if (value.isNull())
            sql += "NULL";
        else
            appendQuoted(sql += 'E', value.toText());
    }

    // COPY fails under row security, and passes rules by. For a single row, it only adds round trips.
    qint64 insert(const RowBatch& batch) override {
        if (batch.table.hasRowRules || batch.rows.size() == 1)
            return Server::insert(batch);
        copy(batch, "");
        return m_link.endCopy();
    }

    // Any other encoding lacks some characters. FREEZE saves the server from rewriting each page when it is first read.
    bool stream(const RowBatch& batch) override {
        if (m_link.serverSetting("server_encoding") != "UTF8")
            return false;
        copy(batch, " (FREEZE)");
        return true;
    }

    qint64 update(const RowBatch& batch) override {
        QStringList assignments;
        QStringList conditions;
        for (const int part : batch.allParts()) {
            const QString equality =
                quote(batch.columns[size_t(part)]->name) + " = v.column" + QString::number(part + 1);
            if (std::ranges::count(batch.key, part) > 0 || batch.columns[size_t(part)]->isFixed)
                conditions << "t." + equality;
            else
                assignments << equality;
        }
        if (assignments.isEmpty())
            return 0;
        if (!batch.confinement.empty())
            conditions << toQString(batch.confinement);
        return m_link.run(("UPDATE " + ownRowsOf(batch.table) + " t SET " + assignments.join(", ")).toStdString() +
                          " FROM " + typedValues(batch, batch.allParts()) + " v WHERE " +
                          conditions.join(" AND ").toStdString());
    }

    std::string hasKeyIn(const RowBatch& batch) const override {
        return keyNames(batch) + " IN " + typedValues(batch, batch.key);
    }

    // The planner prices each lookup as a read from disk, and would scan a middling table for every batch.
    void keepToIndexes(bool isOn) override {
        m_link.run(isOn ? "SET enable_hashjoin = off; SET enable_mergejoin = off"
                        : "RESET enable_hashjoin; RESET enable_mergejoin");
    }

    const char* lockingClause() const override { return " FOR NO KEY UPDATE"; }

private:
    // A deferred constraint would object only at the commit, where no row can be blamed.
    std::string beginSql() const override {
        return "BEGIN ISOLATION LEVEL READ COMMITTED; SET CONSTRAINTS ALL IMMEDIATE";
    }
    // After an error, COMMIT alone would roll back and report success.
    std::string commitSql() const override { return "SELECT 1; COMMIT"; }
    const char* insertOptions() const override { return " OVERRIDING SYSTEM VALUE"; }

    // The first row gives the list its types. They have no length, which a cast would cut a value to.
    std::string typedValues(const RowBatch& batch, const std::vector<int>& parts) const {
        std::string sql = "(VALUES ";
        char separator = '(';
        for (const int part : parts) {
            appendCell(sql += std::exchange(separator, ','), batch.rows.front()[size_t(part)]);
            sql += batch.columns[size_t(part)]->conversion.toStdString();
        }
        appendTuples(sql += "),", {batch.table, batch.columns, batch.key, batch.rows.subspan(1)}, parts);
        return sql + ')';
    }

    void copy(const RowBatch& batch, const char* options) {
        m_copyData.clear();
        for (const Values row : batch.rows)
            appendCopyRow(m_copyData, row);
        m_link.copy("COPY " + sqlName(batch.table).toStdString() + " (" + nameList(batch.columns) + ") FROM STDIN" +
                        options,
                    m_copyData.view());
    }

    PostgreSqlLink m_link;
    ByteWriter m_copyData;
};

} // namespace

Driver postgreSqlDriver() {
    return {
        .id = "postgresql",
        .displayName = "PostgreSQL",
        .dialect = postgreSqlDialect(),
        .defaultPort = 5432,
        .decimalDigits = serverDecimalDigits,
        .open = [](const DatabaseAddress& address,
                   const Job& job) { return openServerStager(std::make_unique<PostgreSqlServer>(address, job), job); },
        .passwordVariable = "PGPASSWORD"};
}

} // namespace studio
