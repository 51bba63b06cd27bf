#include "core/target/sqlite/sqlite_alterer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/target/declaration.h"
#include "core/target/sqlite/sqlite_schema.h"

namespace studio {

namespace {

// Takes PRIMARY KEY and UNIQUE out of a column's declaration, and returns them as constraints of the table.
QStringList takeKeyConstraints(QString& column) {
    QStringList constraints;
    const QList<SqlToken> tokens = sqlTokens(column);
    const auto is = [&](qsizetype at, std::initializer_list<const char*> words) {
        return at < tokens.size() && tokens[at].isAnyWord(words);
    };
    const auto offsetOf = [&](qsizetype at) { return at < tokens.size() ? tokens[at].offset : column.size(); };
    QString kept;
    qsizetype done = 0;
    for (qsizetype at = 1; at < tokens.size(); ++at) {
        if (!is(at, {"primary", "unique"}))
            continue;
        const bool isPrimary = is(at, {"primary"});
        const qsizetype first = at > 2 && is(at - 2, {"constraint"}) ? at - 2 : at;
        const qsizetype order = at + (isPrimary ? 2 : 1);
        const qsizetype conflict = order + (is(order, {"asc", "desc"}) ? 1 : 0);
        const qsizetype end = conflict + (is(conflict, {"on"}) ? 3 : 0);
        const auto between = [&](qsizetype from, qsizetype to) {
            return column.sliced(offsetOf(from), offsetOf(to) - offsetOf(from)).trimmed();
        };
        constraints << (between(first, order) + " (" + tokens.front().text + ") " + between(conflict, end)).trimmed();
        kept += column.sliced(done, offsetOf(first) - done) + (isPrimary ? "NOT NULL " : "");
        done = offsetOf(end);
    }
    column = (kept + column.sliced(done)).trimmed();
    return constraints;
}

bool hasAutoIncrement(const QString& table) {
    return std::ranges::any_of(sqlTokens(table), [](const SqlToken& token) { return token.isWord("autoincrement"); });
}

class SqliteAlterer : public TableAlterer {
public:
    explicit SqliteAlterer(SqliteDatabase& database) : m_database(database) {}

    QString identityOf(const QString& table) override { return sqliteTableIdentity(table); }
    std::vector<ForeignKey> foreignKeys() override { return sqliteForeignKeys(m_database); }

    QStringList retyping(const TableShape& shape, size_t column) override {
        const Entry table = entriesOf(shape.table, "table").at(0);
        Declaration declaration = Declaration::of(table.sql, sqliteDialect());
        const TableColumn& wanted = shape.columns[column];
        QString& declared = declaration.column(wanted.name);
        declared = withDeclaredType(declared, sqliteDeclaredType(wanted.type), sqliteDialect());
        return rebuilding(table, declaration, entriesOf(shape.table, "index"));
    }

    QStringList widening(const NewKeyPart& part) override {
        const Entry table = entriesOf(part.table, "table").at(0);
        const QString column = quoteName(part.column) + " TEXT NOT NULL DEFAULT " + quoteName(part.value, '\'');
        QStringList inPlace{"ALTER TABLE " + quoteName(table.name) + " ADD COLUMN " + column};
        QList<Entry> indexes = entriesOf(part.table, "index");
        for (Entry& index : indexes) {
            if (!sqlTokens(index.sql)[1].isWord("unique") ||
                !Declaration::of(index.sql, sqliteDialect()).lists(part.key))
                continue;
            index.sql = withListed(index.sql, part.column, sqliteDialect());
            inPlace << "DROP INDEX " + quoteName(index.name) << index.sql;
        }
        Declaration declaration = Declaration::of(table.sql, sqliteDialect());
        QStringList& parts = declaration.parts;
        if (part.key.size() == 1) {
            const QStringList constraints = takeKeyConstraints(declaration.column(part.key.front()));
            parts << constraints;
        }
        const QStringList narrow = parts;
        for (QString& constraint : parts) {
            if (!isUniqueOver(constraint, part.key, sqliteDialect()))
                continue;
            if (hasAutoIncrement(table.sql) && sqlTokens(constraint).front().isWord("primary"))
                fail(ErrorKind::Environment, part.table,
                     Text::tr("The key is an AUTOINCREMENT column, which SQLite cannot join with another."));
            constraint = withListed(constraint, part.column, sqliteDialect());
        }
        if (parts == narrow)
            return inPlace;
        const auto isConstraint = [](const QString& one) { return isTableConstraint(one, sqliteDialect()); };
        parts.insert(std::ranges::find_if(parts, isConstraint) - parts.begin(), column);
        return rebuilding(table, declaration, indexes);
    }

    void run(const QStringList& statements) override {
        // Dropping the old table must set off no cascade, and views must be let name it while it is away.
        m_database.execute("PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON");
        Result<void> done = attempt([&] {
            SqliteTransaction transaction(m_database);
            const std::optional<qint64> before = brokenReferences();
            for (const QString& statement : statements)
                m_database.execute(statement);
            if (before && brokenReferences().value_or(*before + 1) > *before)
                fail(ErrorKind::Environment, {}, Text::tr("Rows would no longer match through their foreign keys."));
            transaction.commit();
        });
        m_database.execute("PRAGMA foreign_keys = ON; PRAGMA legacy_alter_table = OFF");
        valueOrFail(std::move(done));
    }

private:
    struct Entry {
        QString name;
        QString sql;
    };

    QList<Entry> entriesOf(const QString& table, const QString& type) {
        QList<Entry> entries;
        SqliteStatement rows = m_database.prepare("SELECT name, sql FROM sqlite_schema WHERE tbl_name = ? COLLATE "
                                                  "NOCASE AND type = ? AND sql IS NOT NULL ORDER BY rowid");
        for (rows.bindAll({table, type}); rows.step();)
            entries << Entry{rows.text(0), rows.text(1)};
        if (type == "table" && (entries.isEmpty() || sqlTokens(entries.front().sql)[1].isWord("virtual")))
            fail(ErrorKind::Environment, table, Text::tr("Only an ordinary table can be altered."));
        return entries;
    }

    // Null if some foreign key names no unique index, since SQLite then counts nothing.
    std::optional<qint64> brokenReferences() {
        const auto count = attempt([&] { return m_database.integer("SELECT count(*) FROM pragma_foreign_key_check"); });
        return count ? std::optional(*count) : std::nullopt;
    }

    QStringList rebuilding(const Entry& table, const Declaration& declaration, const QList<Entry>& indexes) {
        const QString copy = "import_studio_new_" + table.name;
        const TableDescription description = describeSqliteTable(m_database, table.name).value();
        QStringList columns{description.rowId};
        for (const DescribedColumn& column : description.columns)
            columns << (column.isComputed ? QString() : quoteName(column.name));
        columns.removeAll(QString());
        QStringList statements{"CREATE TABLE " + quoteName(copy) + " (\n  " + declaration.parts.join(",\n  ") + "\n)" +
                               declaration.tail};
        if (hasAutoIncrement(table.sql))
            statements << "INSERT INTO sqlite_sequence SELECT " + quoteName(copy, '\'') +
                              ", seq FROM sqlite_sequence WHERE name = " + quoteName(table.name, '\'');
        // The table's own ON CONFLICT could drop rows without a word.
        statements << "INSERT OR ABORT INTO " + quoteName(copy) + " (" + columns.join(", ") + ")\n  SELECT " +
                          columns.join(", ") + " FROM " + description.sqlName
                   << "DROP TABLE " + description.sqlName
                   << "ALTER TABLE " + quoteName(copy) + " RENAME TO " + quoteName(table.name);
        for (const Entry& entry : indexes + entriesOf(table.name, "trigger"))
            statements << entry.sql;
        return statements;
    }

    SqliteDatabase& m_database;
};

} // namespace

std::unique_ptr<TableAlterer> sqliteAlterer(SqliteDatabase& database) {
    return std::make_unique<SqliteAlterer>(database);
}

} // namespace studio
