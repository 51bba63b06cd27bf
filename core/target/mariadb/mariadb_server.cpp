#include "core/target/mariadb/mariadb_server.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/target/mariadb/mariadb_alterer.h"
#include "core/target/mariadb/mariadb_catalog.h"
#include "core/target/mariadb/mariadb_link.h"
#include "core/target/mariadb/mariadb_reactions.h"
#include "core/target/server/server_stager.h"

namespace studio {
namespace {

// An index takes 3,072 bytes, and a character up to four.
constexpr int keyCharacters = 768;
constexpr int charactersPerOtherKeyPart = 8;
constexpr int largestScale = 30;

// Strict, so that nothing is cut to fit. A server may have overridden the character set that the client asked for.
const char* const mariaDbSessionSql = R"(
    SET NAMES utf8mb4;
    SET sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION', time_zone = '+00:00',
        autocommit = 1, foreign_key_checks = 1, unique_checks = 1, sql_safe_updates = 0, sql_select_limit = DEFAULT,
        lock_wait_timeout = 60, innodb_lock_wait_timeout = 60, net_write_timeout = 600, wait_timeout = 28800;
    SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED)";

// The server runs what stands in a comment that starts with /*!, so only that start is passed over.
SqlDialect mariaDbDialect() {
    static const QRegularExpression tokens =
        SqlLexicon{.comment = R"((?:--(?=\s)|#)[^\n]*|/\*M?!\d*)",
                   .quotedName = SqlLexicon::backQuoted,
                   .string = QString(SqlLexicon::singleQuotedWithEscapes) + R"re(|"(?:[^"\\]++|\\.|"")*+")re",
                   .quotes = R"('"`)"}
            .compiled();
    return {.tokens = &tokens, .nameQuote = '`', .hasCompoundStatements = true};
}

class MariaDbServer : public Server {
public:
    MariaDbServer(MariaDbVariant variant, const DatabaseAddress& address, const Job& job)
        : m_variant(std::move(variant)), m_link(connectToMariaDb(address, job)), m_database(address.database) {
        m_link->run(mariaDbSessionSql);
        const auto adapted = attempt([this] { m_link->run("SET " + m_variant.sessionSettings.toStdString()); });
        if (!adapted)
            failToConnect(address,
                          Text::tr("The server is version %1, and does not work as %2. Check the \"driver\". %3")
                              .arg(m_link->text("SELECT version()"), m_variant.displayName, adapted.error().cause),
                          "driver");
        if (!m_variant.privilegedSettings.isEmpty())
            attempt([this] { m_link->run("SET " + m_variant.privilegedSettings.toStdString()); });
    }

    ServerLink& link() override { return *m_link; }
    SqlDialect dialect() const override { return mariaDbDialect(); }
    std::unique_ptr<TableAlterer> alterer() override {
        return mariaDbAlterer(*this, keyCharacters, charactersPerOtherKeyPart);
    }
    QString version() override {
        return m_variant.displayName + ' ' + m_link->text("SELECT version()").section('-', 0, 0);
    }
    QString instance() override { return m_link->rows(m_variant.instanceSql).front().join(' '); }
    QString defaultSchema() override { return m_database; }

    bool hasSchema(const QString& schema) override {
        return !m_link->rows("SELECT 1 FROM information_schema.schemata WHERE schema_name = " + quoteText(schema))
                    .isEmpty();
    }

    QList<QStringList> tables() override {
        return m_link->rows("SELECT table_schema, table_name FROM information_schema.tables WHERE table_type IN "
                            "('BASE TABLE', 'SYSTEM VERSIONED') AND table_schema = database()");
    }

    ServerTableFacts inspect(const QString& schema, const QString& name) override {
        return inspectMariaDbTable(*this, schema.isEmpty() ? m_database : schema, name);
    }

    // The binary collation wins over any other, so the table can be joined with all.
    ServerTableFacts createTemporary(const QString& name, const QString& columns) override {
        ServerTableFacts facts{.schema = m_database, .name = name, .exists = true};
        m_link->run(("DROP TEMPORARY TABLE IF EXISTS " + sqlName(facts) + "; CREATE TEMPORARY TABLE " + sqlName(facts) +
                     " (" + columns + ')' + tableOptions() + " COLLATE " + m_variant.exactCollation)
                        .toStdString());
        readMariaDbColumns(*this, facts);
        return facts;
    }

    std::vector<ForeignKey> foreignKeys(const ServerTableFacts* table) override {
        return mariaDbForeignKeys(*this, table);
    }

    std::vector<Reaction> reactions(const Activity& activity) override {
        return mariaDbReactions(*this, activity, m_variant.hidesTriggers);
    }

    std::optional<QStringList> tablesWritten(const Activity& activity) override {
        return hasRunOtherWrites(*m_link, activity) ? std::nullopt : std::optional(QStringList());
    }

    // It has no address for a row, so the row's values stand in: those of a key that is never NULL, or else all.
    QString rowAddress(const ServerTableFacts& table) const override {
        const QStringList key = table.uniqueKeys.value(0);
        const bool hasKey = !key.isEmpty() &&
                            std::ranges::all_of(key, [&](const QString& name) { return table.find(name)->isRequired; });
        QStringList parts;
        for (const ServerColumn& column : table.columns) {
            if (hasKey ? key.contains(column.name) : !column.isComputed)
                parts << "ifnull(sha2(" + column.readingAs(std::nullopt).arg(quote(column.name)) + ", 224), '')";
        }
        return "sha2(concat_ws(',', " + parts.join(", ") + "), 224)";
    }

    void rehearse(const std::string& statement) override {
        std::string sql = "PREPARE rehearsal FROM ";
        appendQuoted(sql, statement);
        m_link->run(sql + "; DEALLOCATE PREPARE rehearsal");
    }

    void rehearseCompletion(const ServerTableFacts&, const QStringList& statements) override {
        rehearse(statements.front().toStdString());
    }

    QString declaredType(const TableShape& shape, size_t index) const override {
        static const std::array types{"LONGTEXT", "BIGINT",      "DECIMAL", "DOUBLE", "BOOLEAN",
                                      "DATE",     "DATETIME(6)", "TIME(6)", "JSON"};
        const TableColumn& column = shape.columns[index];
        if (column.type == ColumnType::Decimal)
            return QStringLiteral("DECIMAL(%1,%2)").arg(serverDecimalDigits).arg(column.scale.value_or(largestScale));
        if (column.type != ColumnType::Text || !shape.isKey(index))
            return types.at(size_t(column.type));
        const auto texts = std::ranges::count_if(
            shape.key, [&](int part) { return shape.columns[size_t(part)].type == ColumnType::Text; });
        return QStringLiteral("VARCHAR(%2) COLLATE %1")
            .arg(m_variant.exactCollation)
            .arg((keyCharacters - (std::ssize(shape.key) - texts) * charactersPerOtherKeyPart) / texts);
    }

    QString exactText(const QString& sql) const override {
        return "CONVERT(" + sql + " USING utf8mb4) COLLATE " + m_variant.exactCollation;
    }
    QString tableOptions() const override { return " ENGINE = InnoDB ROW_FORMAT = DYNAMIC CHARACTER SET utf8mb4"; }
    bool createsInTransaction() const override { return false; }

    bool tryLock(const QString& name) override {
        return m_link->text("SELECT get_lock('import studio " + hashOf(name.toStdString()).toHex() + "', 0)") == "1";
    }

    void endHolderOf(const QString& name) override {
        const QString holder =
            m_link->text("SELECT is_used_lock('import studio " + hashOf(name.toStdString()).toHex() + "')");
        if (!holder.isEmpty())
            m_link->run("KILL " + holder.toStdString());
    }

    std::string literal(const SqlParameter& parameter) const override {
        std::string sql;
        appendCell(sql, parameter.value);
        return sql;
    }

    void appendCell(std::string& sql, const Value& value) const override {
        switch (value.kind) {
        case Value::Kind::Null: sql += "NULL"; break;
        case Value::Kind::Text: appendQuoted(sql, value.text); break;
        case Value::Kind::Blob: appendQuoted(sql += 'X', value.toText()); break;
        default:
            // Without an exponent, a literal is a decimal.
            const std::string number = value.toText();
            sql += number + (value.kind == Value::Kind::Real && number.find('e') == std::string::npos ? "e0" : "");
        }
    }

    // Not INSERT ... ON DUPLICATE KEY, which would overwrite another row that shares any unique value.
    qint64 update(const RowBatch& batch) override {
        std::string sql = "UPDATE (";
        for (const Values& row : batch.rows) {
            const bool isFirst = &row == &batch.rows.front();
            sql += isFirst ? "SELECT" : " UNION ALL SELECT";
            for (size_t part = 0; part < row.size(); ++part) {
                appendCell(sql += part == 0 ? ' ' : ',', batch.columns[part]->asSent(row[part]));
                if (isFirst)
                    sql += " AS c" + std::to_string(part);
            }
        }
        QStringList assignments;
        QStringList conditions;
        for (const int part : batch.allParts()) {
            const ServerColumn& column = *batch.columns[size_t(part)];
            const QString target = "t." + quote(column.name) + " = ";
            const QString value = "v.c" + QString::number(part);
            if (std::ranges::count(batch.key, part) == 0)
                assignments << target + value;
            else
                conditions << target + (column.conversion.isEmpty() ? value : "CONVERT(" + value + column.conversion);
        }
        if (!batch.confinement.empty())
            conditions << toQString(batch.confinement);
        return m_link->run(sql + (") v STRAIGHT_JOIN " + sqlName(batch.table) + " t ON " + conditions.join(" AND ") +
                                  " SET " + assignments.join(", "))
                                     .toStdString());
    }

    std::string hasKeyIn(const RowBatch& batch) const override {
        std::string sql = keyNames(batch) + " IN (";
        appendTuples(sql, batch, batch.key);
        return sql + ')';
    }

    const char* lockingClause() const override { return " FOR UPDATE"; }

private:
    // In a plain transaction, DDL in a user's SQL would commit half a load. In an XA transaction it is an error.
    std::string beginSql() const override { return "XA START " + m_transaction; }
    std::string commitSql() const override {
        return "XA END " + m_transaction + "; XA COMMIT " + m_transaction + " ONE PHASE";
    }

    MariaDbVariant m_variant;
    std::unique_ptr<ServerLink> m_link;
    QString m_database;
    std::string m_transaction = '\'' + randomToken().toStdString() + '\'';
};

} // namespace

Driver driverOfVariant(const MariaDbVariant& variant) {
    return {.id = variant.id,
            .displayName = variant.displayName,
            .dialect = mariaDbDialect(),
            .defaultPort = 3306,
            .decimalDigits = serverDecimalDigits,
            .open = [variant](const DatabaseAddress& address, const Job& job) {
                return openServerStager(std::make_unique<MariaDbServer>(variant, address, job), job);
            }};
}

// Its settings keep long IN lists as index lookups, and let a table with system versioning gain a column.
Driver mariaDbDriver() {
    return driverOfVariant(
        {.id = "mariadb",
         .displayName = "MariaDB",
         .sessionSettings = "in_predicate_conversion_threshold = 0, system_versioning_alter_history = KEEP",
         .exactCollation = "utf8mb4_nopad_bin",
         .instanceSql = "SELECT @@hostname, @@datadir, database()"});
}

} // namespace studio
