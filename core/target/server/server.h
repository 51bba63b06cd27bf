// What differs from one kind of server to another. The Stager and its tables are written once, on top of this.
#pragma once

#include "core/target/server/server_column.h"
#include "core/target/server/side_effects.h"
#include "core/target/stager.h"
#include "core/target/table_alterer.h"

namespace studio {

// MariaDB's limit, which PostgreSQL is held to as well.
constexpr int serverDecimalDigits = 65;

struct ServerTableFacts {
    QString schema;
    QString name;
    bool exists = false;
    bool isView = false;
    bool hasTransactions = true;
    bool hasRowRules = false;  // row security or rewrite rules
    bool mayHaveHeirs = false; // tables that inherit from it, whose rows are not its own
    QString rowId;
    std::vector<ServerColumn> columns;
    QList<QStringList> uniqueKeys;                      // the primary key first
    QList<std::pair<QStringList, QString>> partialKeys; // each with the condition of its unique index

    QString identity() const { return schema + '.' + name; }
    // By its exact name, or else whatever the case. Null if there is none.
    const ServerColumn* find(const QString& column) const;
};

// 0, 1, 2 and so on.
std::vector<int> firstNumbers(size_t count);

// Rows of one table, each with a value for each of these columns.
struct RowBatch {
    const ServerTableFacts& table;
    const std::vector<const ServerColumn*>& columns;
    const std::vector<int>& key;
    std::span<const Values> rows;
    std::string_view confinement; // what a row that is updated must also meet

    std::vector<int> allParts() const { return firstNumbers(columns.size()); }
};

class Server {
public:
    virtual ~Server() = default;
    virtual ServerLink& link() = 0;
    virtual SqlDialect dialect() const = 0;
    virtual QString version() = 0;
    virtual std::unique_ptr<TableAlterer> alterer() = 0;
    virtual QString instance() = 0;

    virtual QString defaultSchema() = 0;
    virtual bool hasSchema(const QString& schema) = 0;
    // Each as its schema and its name.
    virtual QList<QStringList> tables() = 0;
    // An empty schema is the default one.
    virtual ServerTableFacts inspect(const QString& schema, const QString& name) = 0;
    // Drops any earlier one. The columns are as CREATE TABLE takes them.
    virtual ServerTableFacts createTemporary(const QString& name, const QString& columns) = 0;
    // Those that one table declares, or those of all tables.
    virtual std::vector<ForeignKey> foreignKeys(const ServerTableFacts* table) = 0;
    // At least those that the activity can reach.
    virtual std::vector<Reaction> reactions(const Activity& activity) = 0;
    // The identities of all tables that the transaction may have written besides its own. Empty if it cannot tell.
    virtual std::optional<QStringList> tablesWritten(const Activity& activity) = 0;

    // Whether the server can prove that every row which meets the one condition meets the other.
    virtual bool proves(const ServerTableFacts&, const QString& /*given*/, const QString& /*implied*/) { return false; }
    // SQL for a text that tells a row from those that differ from it, for as long as it stays as it is.
    virtual QString rowAddress(const ServerTableFacts& table) const = 0;
    virtual void advanceSequence(const ServerTableFacts&, const ServerColumn&) {}
    // These fail as the statement, or the statements that complete the table, would. They run nothing.
    virtual void rehearse(const std::string& statement) = 0;
    virtual void rehearseCompletion(const ServerTableFacts& table, const QStringList& statements) = 0;

    virtual QString declaredType(const TableShape& shape, size_t column) const = 0;
    virtual QString exactText(const QString& sql) const = 0;
    virtual QString nullOfType(const QString&) const { return "NULL"; }
    virtual QString tableOptions() const { return {}; }
    // Fails if the server would cut the name short.
    virtual void checkName(const QString&) const {}
    // If so, a new table is created in the load's transaction, and gets its key after its rows.
    virtual bool createsInTransaction() const = 0;

    // The lock lasts as long as the connection.
    virtual bool tryLock(const QString& name) = 0;
    // Ends the session that has it, if any does. Fails if this user may not.
    virtual void endHolderOf(const QString& name) = 0;
    void begin();
    void commit();
    bool isInTransaction() const { return m_isInTransaction; }

    // A value for a user's SQL, which keeps its type there.
    virtual std::string literal(const SqlParameter& parameter) const = 0;
    // A value for a column, which gives it its type.
    virtual void appendCell(std::string& sql, const Value& value) const = 0;
    // These return how many rows they wrote.
    virtual qint64 insert(const RowBatch& batch);
    virtual qint64 update(const RowBatch& batch) = 0;
    // Sends rows that cannot be refused, without waiting for the server. False if it has no way to.
    virtual bool stream(const RowBatch&) { return false; }
    // A condition that the batch's keys meet, and perhaps others that a collation takes for the same.
    virtual std::string hasKeyIn(const RowBatch& batch) const = 0;
    // While it is on, the rows of a batch are looked up one by one, and the table is never scanned for them.
    virtual void keepToIndexes(bool) {}
    virtual const char* lockingClause() const = 0;

    QString quote(const QString& name) const { return quoteName(name, dialect()); }
    QString quoteText(const QString& text) const;
    QString sqlName(const ServerTableFacts& table) const { return quote(table.schema) + '.' + quote(table.name); }
    // As FROM and UPDATE take it.
    QString ownRowsOf(const ServerTableFacts& table) const {
        return (table.mayHaveHeirs ? "ONLY " : "") + sqlName(table);
    }
    std::string nameList(const std::vector<const ServerColumn*>& columns) const;

protected:
    virtual std::string beginSql() const = 0;
    virtual std::string commitSql() const = 0;
    virtual const char* insertOptions() const { return ""; }
    // "(1,2),(3,4)" from those parts of each row.
    void appendTuples(std::string& sql, const RowBatch& batch, const std::vector<int>& parts) const;
    // Doubles quotes and backslashes.
    static void appendQuoted(std::string& sql, std::string_view text);

    // "(a,b)"
    std::string keyNames(const RowBatch& batch) const;

private:
    bool m_isInTransaction = false;
};

} // namespace studio
