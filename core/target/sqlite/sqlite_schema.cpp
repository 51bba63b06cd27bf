#include "core/target/sqlite/sqlite_schema.h"

#include "core/base/sql_text.h"
#include "core/target/sqlite/sqlite_users_sql.h"
#include "core/target/unfit_table.h"

namespace studio {
namespace {

// A key that names no parent columns means the parent's primary key.
const char* const sqliteForeignKeysSql = R"(
    SELECT s.name || ' ' || k.id, k.[from], lower(k.[table]),
           coalesce((SELECT name FROM pragma_table_xinfo(k.[table], 'main')
                     WHERE iif(k.[to] IS NULL, pk = k.seq + 1, name = k.[to] COLLATE NOCASE)), k.[to], k.[from]),
           lower(s.name), 'main.`' || replace(s.name, '`', '``') || '`',
           'main.`' || replace(k.[table], '`', '``') || '`', k.on_delete, k.on_update, 1
    FROM main.sqlite_schema s, pragma_foreign_key_list(s.name, 'main') k
    WHERE s.type = 'table' AND (?1 = '' OR s.name = ?1 COLLATE NOCASE) ORDER BY s.name, k.id, k.seq)";

// The primary key comes first. An INTEGER PRIMARY KEY has no index.
const char* const sqliteUniqueKeysSql = R"(
    SELECT -1 AS number, pk AS place, name FROM pragma_table_info(?1) WHERE pk
    UNION ALL SELECT i.seq, c.seqno, c.name FROM pragma_index_list(?1) i, pragma_index_info(i.name) c
    WHERE i.[unique] AND NOT i.partial AND i.origin <> 'pk'
      AND NOT EXISTS (SELECT 1 FROM pragma_index_info(i.name) WHERE cid < 0)
    ORDER BY number, place)";

QString declaredType(ColumnType type) {
    switch (type) {
    case ColumnType::Integer:
    case ColumnType::Boolean: return "INTEGER";
    case ColumnType::Decimal: return "NUMERIC";
    case ColumnType::Real: return "REAL";
    default: return "TEXT";
    }
}

// By the rules of "Datatypes In SQLite", section 3.1. Empty for a column that converts nothing.
QString affinityOfDeclared(const QString& declared) {
    const auto has = [type = declared.toUpper()](std::initializer_list<const char*> parts) {
        return std::ranges::any_of(parts, [&](const char* part) { return type.contains(part); });
    };
    if (has({"INT"}))
        return "INTEGER";
    if (has({"CHAR", "CLOB", "TEXT"}))
        return "TEXT";
    if (has({"BLOB"}) || declared.isEmpty())
        return {};
    return has({"REAL", "FLOA", "DOUB"}) ? "REAL" : "NUMERIC";
}

// The affinity must give back each value as it was written: NUMERIC would turn the text 007 into 7.
bool canHold(const QString& affinity, ColumnType type) {
    if (affinity.isEmpty() || affinity == declaredType(type))
        return true;
    return type != ColumnType::Text && (affinity == "NUMERIC" || (affinity == "REAL" && type == ColumnType::Decimal));
}

// SQLite has no types for these but the names that people give them.
std::optional<ColumnType> typeOfDeclared(const QString& declared, bool isStrict) {
    const QString affinity = affinityOfDeclared(declared);
    const auto has = [&](const char* part) { return declared.contains(part, Qt::CaseInsensitive); };
    if (has("BLOB"))
        return std::nullopt;
    if (isStrict && has("ANY"))
        return ColumnType::Text;
    if (affinity != "NUMERIC")
        return affinity == "INTEGER" ? ColumnType::Integer : affinity == "REAL" ? ColumnType::Real : ColumnType::Text;
    if (has("DATETIME") || has("TIMESTAMP"))
        return ColumnType::DateTime;
    if (has("TIME") || has("JSON"))
        return has("TIME") ? ColumnType::Time : ColumnType::Json;
    return has("DATE") ? ColumnType::Date : has("BOOL") ? ColumnType::Boolean : ColumnType::Decimal;
}

// Empty unless SQLite proves that every row in scope meets the condition of the partial index.
QString impliedCondition(SqliteDatabase& database, TableShape shape, const QString& schema, const QString& index) {
    shape.scope = withStrictNames(shape.scope);
    shape.markedAt.clear();
    const QString probe = "SELECT 1 FROM " + schema + '.' + quoteName(shape.table) + " INDEXED BY " + quoteName(index) +
                          whereAll({shape.condition(sqliteSpelling())});
    if (!attempt([&] { database.prepare(probe); }))
        return {};
    const QString sql = database.text("SELECT sql FROM " + schema + ".sqlite_schema WHERE name = ?", {index});
    const QList<SqlToken> tokens = sqlTokens(sql);
    const auto where = std::ranges::find_if(tokens, [](const SqlToken& token) { return token.isWord("where"); });
    return '(' + sql.sliced(where->offset + where->text.size()) + "\n)";
}

// It leaves the collations empty unless some unique index has exactly the key's columns.
void findKeyIndex(SqliteDatabase& database, const TableShape& shape, const QString& schema, SqliteTableFacts& facts) {
    QStringList wanted = shape.keyNames();
    std::ranges::transform(wanted, wanted.begin(), sqliteTableIdentity);
    // An INTEGER PRIMARY KEY is the row's id, and has no index.
    if (facts.rowIdColumn && shape.key == std::vector{int(*facts.rowIdColumn)}) {
        facts.keyCollations = {"BINARY"};
        return;
    }
    SqliteStatement indexes =
        database.prepare("SELECT name, partial FROM pragma_index_list(?, ?) WHERE \"unique\" ORDER BY partial");
    SqliteStatement parts = database.prepare("SELECT name, coll FROM pragma_index_xinfo(?, ?) WHERE key");
    for (indexes.bindAll({shape.table, schema}); indexes.step();) {
        QMap<QString, QString> collations;
        for (parts.bindAll({indexes.text(0), schema}); parts.step();)
            collations[sqliteTableIdentity(parts.text(0))] = parts.text(1);
        QStringList found;
        for (const QString& name : wanted)
            found << collations.value(name);
        if (collations.size() != wanted.size() || found.contains(QString()))
            continue;
        const bool isPartial = indexes.integer(1) != 0;
        facts.confinement = isPartial ? impliedCondition(database, shape, schema, indexes.text(0)) : QString();
        if (!isPartial || !facts.confinement.isEmpty()) {
            facts.keyCollations = found;
            return;
        }
    }
}

// Whether the table, or one that refers to it, declares a deferred foreign key.
bool mayDeferForeignKeys(SqliteDatabase& database, const QString& table, const QString& schema) {
    return database.integer("SELECT count(*) FROM " + schema +
                                ".sqlite_schema s, pragma_foreign_key_list(s.name) k "
                                "WHERE s.sql LIKE '%INITIALLY%DEFERRED%' AND ? COLLATE NOCASE IN (s.name, k.\"table\")",
                            {table}) > 0;
}

void inspectColumns(SqliteDatabase& database, const TableShape& shape, const QString& schema, SqliteTableFacts& facts) {
    facts.missingColumns = shape.columnNames();
    QStringList identities = facts.missingColumns;
    std::ranges::transform(identities, identities.begin(), sqliteTableIdentity);
    const bool isStrict =
        database.integer("SELECT strict FROM pragma_table_list(?) WHERE schema = ?", {shape.table, schema}) != 0;
    // Any other primary key has an index.
    const bool hasKeyIndex =
        database.integer("SELECT count(*) FROM pragma_index_list(?, ?) WHERE origin = 'pk'", {shape.table, schema}) > 0;
    SqliteStatement columns = database.prepare("SELECT name, type, hidden, pk FROM pragma_table_xinfo(?, ?)");
    for (columns.bindAll({shape.table, schema}); columns.step();) {
        const QString name = columns.text(0);
        const bool isGenerated = columns.integer(2) != 0;
        const qsizetype index = identities.indexOf(sqliteTableIdentity(name));
        if (index < 0) {
            if (!isGenerated)
                facts.otherColumns << name;
            continue;
        }
        const TableColumn& mapped = shape.columns[size_t(index)];
        facts.missingColumns.removeOne(mapped.name);
        if (isGenerated)
            failAsComputed(shape, name);
        if (columns.integer(3) != 0 && !hasKeyIndex)
            facts.rowIdColumn = size_t(index);
        if (mapped.type == ColumnType::Json && affinityOfDeclared(columns.text(1)) == "NUMERIC")
            facts.numericJsonColumns.push_back(size_t(index));
        // ANY converts nothing in a STRICT table, and is NUMERIC in any other.
        if (!(isStrict && columns.text(1).toUpper() == "ANY") &&
            !canHold(affinityOfDeclared(columns.text(1)), mapped.type))
            failAsWrongType(shape, mapped, columns.text(1), declaredType(mapped.type));
    }
}

} // namespace

QString sqliteDeclaredType(ColumnType type) {
    return declaredType(type);
}

QString sqliteTableIdentity(const QString& name) {
    return QString::fromUtf8(name.toUtf8().toLower());
}

SqlSpelling sqliteSpelling() {
    return {strictName,
            [](const Value& value) {
                return value.isNumber() ? value.toQString() : quoteName(value.toQString(), QChar('\''));
            },
            [](const QString& column) { return strictName(column) + " COLLATE BINARY"; }};
}

SqliteTableFacts inspectSqliteTable(SqliteDatabase& database, const TableShape& shape, const QString& schema) {
    const QString about = " FROM " + schema + ".sqlite_schema WHERE tbl_name = ? COLLATE NOCASE AND type ";
    if (database.integer("SELECT count(*)" + about + "= 'view'", {shape.table}) > 0)
        failAsView(shape);
    const QList<SqlToken> declaration = sqlTokens(database.text("SELECT sql" + about + "= 'table'", {shape.table}));
    SqliteTableFacts facts{
        .exists = !declaration.isEmpty(),
        .hasTriggers = database.integer("SELECT count(*)" + about + "= 'trigger'", {shape.table}) > 0,
        .mayDeferForeignKeys = mayDeferForeignKeys(database, shape.table, schema),
        .hasConflictClause =
            std::ranges::any_of(declaration, [](const SqlToken& token) { return token.isWord("conflict"); })};
    if (!facts.exists)
        return facts;
    inspectColumns(database, shape, schema, facts);
    if (shape.key.empty())
        return facts;
    if (shape.keepsVersions) {
        facts.keyCollations.fill("BINARY", std::ssize(shape.key));
        facts.confinement = strictName(shape.columns.back().name) + " IS NULL";
        return facts;
    }
    findKeyIndex(database, shape, schema, facts);
    if (facts.keyCollations.isEmpty())
        failWithoutUniqueKey(shape, quoteName(shape.table), shape.keyNames(), sqliteDialect());
    return facts;
}

std::optional<TableDescription> describeSqliteTable(SqliteDatabase& database, const QString& table) {
    TableDescription description{.sqlName = quoteName(table)};
    const bool isStrict = database.integer("SELECT strict FROM pragma_table_list(?)", {table}) != 0;
    SqliteStatement columns = database.prepare("SELECT name, type, \"notnull\", hidden, dflt_value IS NOT NULL OR (pk "
                                               "AND upper(type) = 'INTEGER') FROM pragma_table_xinfo(?)");
    for (columns.bindAll({table}); columns.step();) {
        const QString declared = columns.text(1);
        DescribedColumn column{
            columns.text(0),        declared, typeOfDeclared(declared, isStrict), {}, columns.integer(2) != 0,
            columns.integer(3) != 0};
        column.isFilledIn = columns.integer(4) != 0;
        if (column.type == ColumnType::Decimal && declared.contains(','))
            column.scale = declared.section(',', 1).remove(')').toInt();
        description.columns.push_back(column);
    }
    if (description.columns.empty())
        return std::nullopt;
    description.key = sqliteUniqueKeys(database, table).value(0);
    if (database.integer("SELECT type = 'table' AND NOT wr FROM pragma_table_list(?)", {table}) != 0)
        description.rowId = "_rowid_";
    return description;
}

std::vector<ForeignKey> sqliteForeignKeys(SqliteDatabase& database, const QString& table) {
    QList<QStringList> rows;
    SqliteStatement parts = database.prepare(sqliteForeignKeysSql);
    for (parts.bindAll({table}); parts.step();) {
        QStringList& row = rows.emplace_back();
        for (int column = 0; column < parts.columnCount(); ++column)
            row << parts.text(column);
    }
    return foreignKeysOfRows(rows);
}

QList<QStringList> sqliteUniqueKeys(SqliteDatabase& database, const QString& table) {
    QList<QStringList> keys;
    SqliteStatement parts = database.prepare(sqliteUniqueKeysSql);
    QString index;
    for (parts.bindAll({table}); parts.step();)
        (std::exchange(index, parts.text(0)) == parts.text(0) ? keys.back() : keys.emplace_back()) << parts.text(2);
    return keys;
}

QString sqliteRowAddress(SqliteDatabase& database, const QString& table) {
    const TableDescription description = *describeSqliteTable(database, table);
    QStringList parts;
    for (const QString& name : description.key)
        parts << "quote(" + strictName(name) + ')';
    return description.rowId.isEmpty() ? "hex(" + parts.join(" || ',' || ") + ')' : description.rowId;
}

QStringList sqliteCompletion(const TableShape& shape, const SqliteTableFacts& facts, const QString& schema) {
    const QString table = schema + '.' + quoteName(shape.table);
    const QStringList key = shape.keyNames();
    QStringList parts;
    for (const size_t index : shape.declarationOrder()) {
        const TableColumn& column = shape.columns[index];
        const QString declaration = quoteName(column.name) + ' ' + declaredType(column.type);
        if (!facts.exists)
            parts << declaration + (key.contains(column.name) ? " NOT NULL" : "");
        else if (facts.missingColumns.contains(column.name))
            parts << "ALTER TABLE " + table + " ADD COLUMN " + declaration;
    }
    if (facts.exists)
        return parts;
    if (!key.isEmpty() && !shape.keepsVersions)
        parts << "PRIMARY KEY (" + quoteNames(key) + ')';
    QStringList statements{"CREATE TABLE " + table + " (\n  " + parts.join(",\n  ") + "\n)"};
    if (shape.keepsVersions)
        statements << "CREATE INDEX " + schema + '.' + quoteName(shape.table + "_versions") + " ON " +
                          quoteName(shape.table) + " (" + quoteNames(key) + ')';
    return statements;
}

} // namespace studio
