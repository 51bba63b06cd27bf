#include "core/target/mariadb/mariadb_catalog.h"

#include <QRegularExpression>

namespace studio {
namespace {

const char* const systemSchemas = "('information_schema', 'mysql', 'performance_schema', 'sys')";

// The first column is a Reaction::On. A trigger whose text is hidden counts as a write to its own table.
const char* const mariaDbReactionsSql = R"(
    SELECT 0, event_object_table, coalesce(action_statement, concat('UPDATE `', event_object_table, '`'))
    FROM information_schema.triggers WHERE event_object_schema = %1
    UNION ALL SELECT 0, table_name, replace(view_definition, ' from ', ' UPDATE ')
    FROM information_schema.views WHERE table_schema = %1
    UNION ALL SELECT 1, referenced_table_name, concat('UPDATE `', table_name, '`')
    FROM information_schema.referential_constraints
    WHERE constraint_schema = %1 AND delete_rule IN ('CASCADE', 'SET NULL')
    UNION ALL SELECT 2, routine_name, routine_definition FROM information_schema.routines WHERE routine_schema = %1)";

ServerKind kindOfMariaDbType(const QString& type) {
    if (type.endsWith("int") && !type.endsWith("point"))
        return ServerKind::Integer;
    if (type.endsWith("char") || type.endsWith("text"))
        return ServerKind::Text;
    static const QMap<QString, ServerKind> kinds{
        {"bit", ServerKind::Integer}, {"decimal", ServerKind::Decimal},   {"float", ServerKind::Real},
        {"double", ServerKind::Real}, {"datetime", ServerKind::DateTime}, {"timestamp", ServerKind::DateTime},
        {"date", ServerKind::Date},   {"enum", ServerKind::Text},         {"uuid", ServerKind::Text}};
    return kinds.value(type, ServerKind::Other);
}

// A row of SHOW FULL COLUMNS: Field, Type, Collation, Null, Key, Default, Extra.
ServerColumn mariaDbColumnOf(const QStringList& row) {
    static const QRegularExpression wordEnd("[ (]");
    const QString type = row[1].section(wordEnd, 0, 0);
    const QString& collation = row[2];
    ServerColumn column{.name = row[0],
                        .declaredType = row[1],
                        .kind = kindOfMariaDbType(type),
                        .isRequired = row[3] == "NO",
                        .isComputed = row[6].contains("GENERATED"),
                        .isSinglePrecision = type == "float",
                        .isPadded = type == "char",
                        .isUuid = type == "uuid"};
    column.replacesNull = column.isRequired && (type == "timestamp" || row[6].contains("auto_increment"));
    if (column.kind == ServerKind::DateTime)
        column.scale = 0;
    if (type == "bit")
        column.reading = "%1 + 0";
    if (column.isSinglePrecision)
        column.exactReading = "CAST(%1 AS DOUBLE)";
    if (!collation.isEmpty())
        column.conversion = " USING " + collation.section('_', 0, 0) + ") COLLATE " + collation;
    if (type == "enum") {
        column.labels.emplace();
        for (const SqlToken& token : sqlTokens(row[1], SqlDialect::MariaDb)) {
            if (token.kind == SqlToken::Kind::String)
                *column.labels << token.value;
        }
    }
    column.readLimits(row[1]);
    return column;
}

} // namespace

ServerTableFacts inspectMariaDbTable(Server& server, const QString& schema, const QString& name) {
    const QStringList found =
        server.link()
            .rows(
                "SELECT table_schema, table_name, table_type, transactions FROM information_schema.tables t LEFT JOIN "
                "information_schema.engines e ON e.engine = t.engine WHERE table_schema = " +
                server.quoteText(schema) + " AND table_name = " + server.quoteText(name))
            .value(0);
    if (found.isEmpty())
        return {.schema = schema, .name = name};
    ServerTableFacts facts{.schema = found[0],
                           .name = found[1],
                           .exists = true,
                           .isView = found[2] == "VIEW",
                           .hasTransactions = found[3] == "YES"};
    readMariaDbColumns(server, facts);

    // A row is: Table, Non_unique, Key_name, Seq_in_index, Column_name. The primary key comes first.
    for (const QStringList& row :
         server.link().rows("SHOW INDEX FROM " + server.sqlName(facts) + " WHERE Non_unique = 0"))
        (row[3] == "1" ? facts.uniqueKeys.emplace_back() : facts.uniqueKeys.back()) << row[4];
    // A table with system versioning has a hidden column in each of its keys.
    for (QStringList& key : facts.uniqueKeys)
        key.removeIf([&](const QString& column) { return facts.find(column) == nullptr; });
    return facts;
}

void readMariaDbColumns(Server& server, ServerTableFacts& facts) {
    for (const QStringList& row : server.link().rows("SHOW FULL COLUMNS FROM " + server.sqlName(facts)))
        facts.columns.push_back(mariaDbColumnOf(row));
}

std::vector<ForeignKey> mariaDbForeignKeys(Server& server, const ServerTableFacts* table) {
    // The server opens every table that a condition does not rule out by name, also in a join.
    const auto about = [&](const QString& schemaColumn) {
        return " WHERE " + (table == nullptr ? schemaColumn + " NOT IN " + systemSchemas
                                             : schemaColumn + " = " + server.quoteText(table->schema) +
                                                   " AND table_name = " + server.quoteText(table->name));
    };
    QMap<QStringList, QStringList> rules;
    for (const QStringList& row :
         server.link().rows("SELECT constraint_schema, table_name, constraint_name, delete_rule, update_rule "
                            "FROM information_schema.referential_constraints" +
                            about("constraint_schema")))
        rules[row.first(3)] = row.sliced(3);

    QList<QStringList> rows;
    for (const QStringList& row : server.link().rows(
             "SELECT table_schema, table_name, constraint_name, column_name, referenced_table_schema, "
             "referenced_table_name, referenced_column_name FROM information_schema.key_column_usage" +
             about("table_schema") + " AND referenced_table_name IS NOT NULL ORDER BY 1, 2, 3, ordinal_position")) {
        const ServerTableFacts child{.schema = row[0], .name = row[1]};
        const ServerTableFacts parent{.schema = row[4], .name = row[5]};
        // Someone who may only read a table sees its keys, but not what they do.
        rows << QStringList{row.first(3).join(' '), row[3],
                            parent.identity(),      row[6],
                            child.identity(),       server.sqlName(child),
                            server.sqlName(parent)} +
                    rules.value(row.first(3), {"CASCADE", "CASCADE"}) + QStringList{"1"};
    }
    return foreignKeysOfRows(rows);
}

std::vector<Reaction> mariaDbReactions(Server& server, const QSet<QString>& schemas) {
    QList<QStringList> rows;
    for (const QString& schema : schemas)
        rows += server.link().rows(QString(mariaDbReactionsSql).arg(server.quoteText(schema)));
    return reactionsOfRows(rows);
}

} // namespace studio
