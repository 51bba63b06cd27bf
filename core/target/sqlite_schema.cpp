#include "core/target/sqlite_schema.h"

#include "core/base/sql_text.h"
#include "core/base/text.h"

namespace studio {
namespace {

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

QStringList keyNames(const TableShape& shape) {
    QStringList names;
    for (const int column : shape.key)
        names << shape.columns[size_t(column)].name;
    return names;
}

QString joinedNames(QStringList names) {
    for (QString& name : names)
        name = quoteName(name);
    return names.join(", ");
}

// Empty unless some unique index has exactly the key's columns.
QStringList findKeyCollations(SqliteDatabase& database, const TableShape& shape, const QString& schema) {
    QStringList wanted = keyNames(shape);
    std::ranges::transform(wanted, wanted.begin(), sqliteTableIdentity);
    SqliteStatement indexes =
        database.prepare("SELECT name FROM pragma_index_list(?, ?) WHERE \"unique\" AND NOT partial");
    SqliteStatement parts = database.prepare("SELECT name, coll FROM pragma_index_xinfo(?, ?) WHERE key");
    for (indexes.bindAll({shape.table, schema}); indexes.step();) {
        QMap<QString, QString> collations;
        for (parts.bindAll({indexes.text(0), schema}); parts.step();)
            collations[sqliteTableIdentity(parts.text(0))] = parts.text(1);
        QStringList found;
        for (const QString& name : wanted)
            found << collations.value(name);
        if (collations.size() == wanted.size() && !found.contains(QString()))
            return found;
    }
    // An INTEGER PRIMARY KEY is the row's id, and has no index.
    const QString primaryKey =
        database.text("SELECT group_concat(name) FROM pragma_table_info(?, ?) WHERE pk", {shape.table, schema});
    return wanted == QStringList{sqliteTableIdentity(primaryKey)} ? QStringList{"BINARY"} : QStringList();
}

void inspectColumns(SqliteDatabase& database, const TableShape& shape, const QString& schema, SqliteTableFacts& facts) {
    facts.missingColumns = shape.columnNames();
    SqliteStatement columns = database.prepare("SELECT name, type, hidden FROM pragma_table_xinfo(?, ?)");
    for (columns.bindAll({shape.table, schema}); columns.step();) {
        const QString name = columns.text(0);
        const bool isGenerated = columns.integer(2) != 0;
        const auto mapped = std::ranges::find_if(shape.columns, [&](const TableColumn& column) {
            return sqliteTableIdentity(column.name) == sqliteTableIdentity(name);
        });
        if (mapped == shape.columns.end()) {
            if (!isGenerated)
                facts.otherColumns << name;
            continue;
        }
        facts.missingColumns.removeOne(mapped->name);
        if (isGenerated)
            fail(ErrorKind::Environment, shape.table,
                 Text::tr("The table computes its column %1 itself. Remove it from the import's columns.")
                     .arg(quoted(name)));
        if (!canHold(affinityOfDeclared(columns.text(1)), mapped->type))
            fail(ErrorKind::Environment, shape.table,
                 Text::tr("The table's column %1 is %2, which cannot hold values of type %3 exactly. Change it to %4, "
                          "or change the column's \"type\".")
                     .arg(quoted(name), columns.text(1), nameOf(mapped->type), declaredType(mapped->type)),
                 "type");
    }
}

} // namespace

QString sqliteTableIdentity(const QString& name) {
    return QString::fromUtf8(name.toUtf8().toLower());
}

SqliteTableFacts inspectSqliteTable(SqliteDatabase& database, const TableShape& shape, const QString& schema) {
    const QString about = " FROM " + schema + ".sqlite_schema WHERE tbl_name = ? COLLATE NOCASE AND type ";
    if (database.integer("SELECT count(*)" + about + "= 'view'", {shape.table}) > 0)
        fail(ErrorKind::Environment, shape.table, Text::tr("This is a view. Name a table instead."), "table");
    const QList<SqlToken> declaration = sqlTokens(database.text("SELECT sql" + about + "= 'table'", {shape.table}));
    SqliteTableFacts facts{
        .exists = !declaration.isEmpty(),
        .hasTriggers = database.integer("SELECT count(*)" + about + "= 'trigger'", {shape.table}) > 0,
        .mayDeferForeignKeys = database.integer("SELECT count(*) FROM " + schema +
                                                    ".sqlite_schema WHERE sql LIKE '%INITIALLY%DEFERRED%' "
                                                    "AND instr(lower(sql), lower(?))",
                                                {QString(shape.table).section('"', 0, 0)}) > 0,
        .hasConflictClause =
            std::ranges::any_of(declaration, [](const SqlToken& token) { return token.isWord("conflict"); })};
    if (!facts.exists)
        return facts;
    inspectColumns(database, shape, schema, facts);
    if (shape.key.empty())
        return facts;
    facts.keyCollations = findKeyCollations(database, shape, schema);
    if (facts.keyCollations.isEmpty())
        fail(ErrorKind::Environment, shape.table,
             Text::tr("The table has no unique index on the key. Change the \"key\", or add the index: %1")
                 .arg(QStringLiteral("CREATE UNIQUE INDEX %1 ON %2 (%3)")
                          .arg(quoteName(shape.table + "_key"), quoteName(shape.table), joinedNames(keyNames(shape)))),
             "key");
    return facts;
}

QStringList sqliteCompletion(const TableShape& shape, const SqliteTableFacts& facts, const QString& schema) {
    const QString table = schema + '.' + quoteName(shape.table);
    const QStringList key = keyNames(shape);
    QStringList parts;
    for (const TableColumn& column : shape.columns) {
        const QString declaration = quoteName(column.name) + ' ' + declaredType(column.type);
        if (!facts.exists)
            parts << declaration + (key.contains(column.name) ? " NOT NULL" : "");
        else if (facts.missingColumns.contains(column.name))
            parts << "ALTER TABLE " + table + " ADD COLUMN " + declaration;
    }
    if (facts.exists)
        return parts;
    if (!key.isEmpty())
        parts << "PRIMARY KEY (" + joinedNames(key) + ')';
    return {"CREATE TABLE " + table + " (\n  " + parts.join(",\n  ") + "\n)"};
}

} // namespace studio
