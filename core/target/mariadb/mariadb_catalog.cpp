#include "core/target/mariadb/mariadb_catalog.h"

#include <QRegularExpression>

namespace studio {
namespace {

ServerKind kindOfMariaDbType(const QString& type) {
    if (type.endsWith("int") && !type.endsWith("point"))
        return ServerKind::Integer;
    if (type.endsWith("char") || type.endsWith("text"))
        return ServerKind::Text;
    static const QMap<QString, ServerKind> kinds{
        {"bit", ServerKind::Integer}, {"decimal", ServerKind::Decimal},   {"float", ServerKind::Real},
        {"double", ServerKind::Real}, {"datetime", ServerKind::DateTime}, {"timestamp", ServerKind::DateTime},
        {"date", ServerKind::Date},   {"enum", ServerKind::Text},         {"uuid", ServerKind::Text},
        {"time", ServerKind::Time},   {"json", ServerKind::Json}};
    return kinds.value(type, ServerKind::Other);
}

QStringList labelsInType(const QString& type) {
    static const QRegularExpression label(R"('((?:[^']|'')*+)')");
    static const QMap<QChar, QChar> escapes{{'n', '\n'}, {'r', '\r'}, {'0', QChar(0)}};
    QStringList labels;
    for (const QRegularExpressionMatch& match : label.globalMatch(type)) {
        QString& text = labels.emplace_back(match.captured(1).replace("''", "'"));
        for (qsizetype at = 0; (at = text.indexOf('\\', at)) >= 0 && at + 1 < text.size(); ++at)
            text.replace(at, 2, escapes.value(text[at + 1], text[at + 1]));
    }
    return labels;
}

// The catalog shows an emoji as ?, and most collations take one emoji for another. A column of the same type gives
// the true labels for their numbers. Without the privilege to make one, a value with an emoji stays a misfit.
void readHiddenLabels(Server& server, const ServerTableFacts& facts, ServerColumn& column) {
    QStringList numbers;
    for (qsizetype number = 1; number <= column.labels->size(); ++number)
        numbers << QStringLiteral("(%1)").arg(number);
    const QString copy = server.quote(facts.schema) + ".import_studio_labels";
    const QString create = "CREATE TEMPORARY TABLE " + copy + " SELECT " + server.quote(column.name) + " FROM " +
                           server.sqlName(facts) + " LIMIT 0";
    if (!attempt([&] { server.link().run(create.toStdString()); }))
        return;
    server.link().run(("INSERT INTO " + copy + " VALUES " + numbers.join(',')).toStdString());
    column.labels->clear();
    for (const QStringList& row : server.link().rows("SELECT " + server.quote(column.name) + " FROM " + copy))
        *column.labels += row;
    server.link().run(("DROP TEMPORARY TABLE " + copy).toStdString());
}

// A row of SHOW FULL COLUMNS: Field, Type, Collation, Null, Key, Default, Extra.
ServerColumn mariaDbColumnOf(Server& server, const QStringList& row) {
    static const QRegularExpression wordEnd("[ (]");
    const QString type = row[1].section(wordEnd, 0, 0);
    const QString& collation = row[2];
    ServerColumn column{.name = row[0],
                        .declaredType = row[1],
                        .kind = kindOfMariaDbType(type),
                        .isRequired = row[3] == "NO",
                        .isComputed = row[6].contains("VIRTUAL GENERATED") || row[6].contains("STORED GENERATED"),
                        // An empty default cannot be told from none here.
                        .isFilledIn = !row[5].isEmpty() || row[6].contains("auto_increment") || !row[2].isEmpty(),
                        .isSinglePrecision = type == "float",
                        .isPadded = type == "char",
                        .isUuid = type == "uuid",
                        .refusesNegatives = type == "bit"};
    column.replacesNull = column.isRequired && (type == "timestamp" || row[6].contains("auto_increment"));
    if (column.kind == ServerKind::DateTime || column.kind == ServerKind::Time)
        column.scale = 0;
    column.roundsJsonNumbers = column.kind == ServerKind::Json;
    if (type == "inet4" || type == "inet6")
        column.respelling = "CAST(%1 AS " + type + ')';
    if (type == "bit")
        column.reading = "%1 + 0";
    if (column.isSinglePrecision)
        column.exactReading = "CAST(%1 AS DOUBLE)";
    const QString characterSet = collation.section('_', 0, 0);
    if (!collation.isEmpty())
        column.conversion = " USING " + characterSet + ") COLLATE " + collation;
    static const QMap<QString, int> lengthBits{{"tinytext", 8}, {"text", 16}, {"mediumtext", 24}, {"longtext", 32}};
    if (lengthBits.contains(type))
        column.byteLimit = (size_t(1) << lengthBits[type]) - 1;
    if (column.byteLimit && !characterSet.startsWith("utf8"))
        column.widestCharacter = server.link()
                                     .text("SELECT maxlen FROM information_schema.character_sets WHERE "
                                           "character_set_name = " +
                                           server.quoteText(characterSet))
                                     .toInt();
    if (type == "enum")
        column.labels = labelsInType(row[1]);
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
    // An expression has no name.
    facts.uniqueKeys.removeIf([](const QStringList& key) { return key.contains(QString()); });
    if (found[2] != "SYSTEM VERSIONED")
        return facts;
    // Each of its keys ends with the end of the row's life, which is a hidden column unless it was declared.
    const QString rowEnd =
        server.link().text("SELECT column_name FROM information_schema.columns WHERE generation_expression = 'ROW END' "
                           "AND table_schema = " +
                           server.quoteText(facts.schema) + " AND table_name = " + server.quoteText(facts.name));
    for (QStringList& key : facts.uniqueKeys)
        key.removeIf([&](const QString& column) { return column == rowEnd || facts.find(column) == nullptr; });
    return facts;
}

void readMariaDbColumns(Server& server, ServerTableFacts& facts) {
    for (const QStringList& row : server.link().rows("SHOW FULL COLUMNS FROM " + server.sqlName(facts))) {
        ServerColumn& column = facts.columns.emplace_back(mariaDbColumnOf(server, row));
        if (column.labels && column.declaredType.contains('?'))
            readHiddenLabels(server, facts, column);
    }
}

std::vector<ForeignKey> mariaDbForeignKeys(Server& server, const ServerTableFacts* table) {
    // The server opens every table that a condition does not rule out by name, also in a join.
    const auto about = [&](const QString& schemaColumn) {
        if (table == nullptr)
            return " WHERE " + schemaColumn + " NOT IN " + mariaDbSystemSchemas;
        return " WHERE " + schemaColumn + " = " + server.quoteText(table->schema) +
               (table->name.isEmpty() ? QString() : " AND table_name = " + server.quoteText(table->name));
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

} // namespace studio
