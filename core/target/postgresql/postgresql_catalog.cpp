#include "core/target/postgresql/postgresql_catalog.h"

#include "core/target/postgresql/postgresql_link.h"

namespace studio {
namespace {

constexpr int timestampDigits = 6;

// A domain is judged by the type that it is made from.
const char* const postgreSqlColumnsSql = R"(
    SELECT a.attname, format_type(a.atttypid, a.atttypmod), b.oid, format_type(b.oid, -1),
           format_type(b.oid, CASE WHEN t.typtype = 'd' THEN t.typtypmod ELSE a.atttypmod END),
           b.typcategory, a.attnotnull, a.attgenerated <> ''
    FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
    JOIN pg_type b ON b.oid = CASE WHEN t.typtype = 'd' THEN t.typbasetype ELSE t.oid END
    WHERE a.attrelid = %1 AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum)";

const char* const postgreSqlKeysSql = R"(
    SELECT i.indexrelid, a.attname FROM pg_index i, unnest(i.indkey) WITH ORDINALITY k(number, place), pg_attribute a
    WHERE i.indrelid = %1 AND i.indisunique AND i.indisvalid AND i.indpred IS NULL AND i.indexprs IS NULL
      AND k.place <= i.indnkeyatts AND a.attrelid = i.indrelid AND a.attnum = k.number
    ORDER BY i.indisprimary DESC, i.indexrelid, k.place)";

// A key has copies for the partitions at both its ends; o is the one that it was copied from. A key to a partition
// is listed for the tables above that partition too.
const char* const postgreSqlForeignKeysSql = R"(
    WITH t AS NOT MATERIALIZED (SELECT c.oid, nspname || '.' || relname AS identity, relnamespace,
                      CASE relkind WHEN 'r' THEN 'ONLY ' ELSE '' END || quote_ident(nspname) || '.' ||
                      quote_ident(relname) AS sql
               FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind IN ('r', 'p'))
    SELECT k.oid || ' ' || above.oid, ca.attname, above.identity, pa.attname, c.identity, c.sql, p.sql,
           CASE WHEN k.confdeltype = 'c' THEN 'CASCADE' WHEN k.confdeltype IN ('n', 'd') THEN 'SET' END,
           CASE WHEN k.confupdtype = 'c' THEN 'CASCADE' WHEN k.confupdtype IN ('n', 'd') THEN 'SET' END,
           has_schema_privilege(c.relnamespace, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
               AND NOT row_security_active(c.oid)
    FROM pg_constraint k LEFT JOIN pg_constraint o ON o.oid = k.conparentid
    JOIN t c ON c.oid = k.conrelid JOIN t p ON p.oid = k.confrelid
    CROSS JOIN LATERAL (SELECT p.oid UNION SELECT relid FROM pg_partition_ancestors(p.oid) WHERE o.oid IS NULL) a(oid)
    JOIN t above ON above.oid = a.oid
    CROSS JOIN unnest(k.conkey, k.confkey) WITH ORDINALITY u(child, parent, place)
    JOIN pg_attribute ca ON ca.attrelid = c.oid AND ca.attnum = u.child
    JOIN pg_attribute pa ON pa.attrelid = p.oid AND pa.attnum = u.parent
    WHERE k.contype = 'f' AND %1 ORDER BY 1, u.place)";

// The first column is a Reaction::On. A trigger that is compiled code counts as a write to its own table, and a
// view or a rule as a write to each table that it names. Users' objects are numbered from 16384.
const char* const postgreSqlReactionsSql = R"(
    SELECT 0, c.relname::text, CASE WHEN p.probin IS NULL THEN p.prosrc ELSE 'UPDATE ' || quote_ident(c.relname) END
    FROM pg_trigger t JOIN pg_class c ON c.oid = t.tgrelid JOIN pg_proc p ON p.oid = t.tgfoid WHERE NOT t.tgisinternal
    UNION ALL SELECT 0, v.relname, 'UPDATE ' || d.refobjid::regclass
    FROM pg_rewrite r JOIN pg_class v ON v.oid = r.ev_class JOIN pg_depend d ON d.objid = r.oid
    WHERE r.oid >= 16384 AND d.classid = 'pg_rewrite'::regclass AND d.refclassid = 'pg_class'::regclass
    UNION ALL SELECT 1, c.relname, 'UPDATE ' || k.conrelid::regclass
    FROM pg_constraint k JOIN pg_class c ON c.oid = k.confrelid WHERE k.confdeltype IN ('c', 'n', 'd')
    UNION ALL SELECT 2, proname, prosrc FROM pg_proc WHERE oid >= 16384 AND probin IS NULL AND provolatile = 'v')";

ServerColumn postgreSqlColumnOf(ServerLink& link, const QStringList& row) {
    const QString& baseType = row[3];
    const QString& category = row[5];
    ServerColumn column{.name = row[0],
                        .declaredType = row[1],
                        .kind = postgreSqlKind(row[2].toUInt()),
                        .isRequired = row[6] == "1",
                        .isComputed = row[7] == "1",
                        .conversion = "::" + baseType,
                        .isSinglePrecision = baseType == "real",
                        .isPadded = baseType == "bpchar",
                        .isUuid = baseType == "uuid",
                        .refusesNulCharacter = true};
    if ((category == "S" && baseType != "name") || category == "E" || column.isUuid || baseType == "json")
        column.kind = ServerKind::Text;
    if (column.kind == ServerKind::DateTime)
        column.scale = timestampDigits;
    if (column.isPadded)
        column.reading = "%1::text";
    if (category == "E") {
        column.labels.emplace();
        for (const QStringList& label : link.rows("SELECT enumlabel FROM pg_enum WHERE enumtypid = " + row[2]))
            *column.labels += label;
    }
    column.readLimits(row[4]);
    return column;
}

} // namespace

// Someone who wrote CREATE TABLE Products has a table named products.
ServerTableFacts inspectPostgreSqlTable(Server& server, const QString& schema, const QString& name) {
    const auto lookUp = [&](const QString& inSchema, const QString& table) {
        return "to_regclass(" +
               server.quoteText((inSchema.isEmpty() ? "" : quoteName(inSchema) + '.') + quoteName(table)) + ')';
    };
    const QStringList found =
        server.link()
            .rows("SELECT c.oid, nspname, relname, relkind, relrowsecurity OR relhasrules "
                  "FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = coalesce(" +
                  lookUp(schema, name) + ", " + lookUp(schema, name.toLower()) + ')')
            .value(0);
    if (found.isEmpty())
        return {.schema = schema.isEmpty() ? server.defaultSchema() : schema, .name = name};

    ServerTableFacts facts{.schema = found[1],
                           .name = found[2],
                           .exists = true,
                           .isView = found[3] == "v" || found[3] == "m",
                           .hasRowRules = found[4] == "1",
                           .rowId = found[3] == "r" ? "ctid" : ""};
    for (const QStringList& row : server.link().rows(QString(postgreSqlColumnsSql).arg(found[0])))
        facts.columns.push_back(postgreSqlColumnOf(server.link(), row));
    QString index;
    for (const QStringList& row : server.link().rows(QString(postgreSqlKeysSql).arg(found[0])))
        (std::exchange(index, row[0]) == row[0] ? facts.uniqueKeys.back() : facts.uniqueKeys.emplace_back()) << row[1];
    return facts;
}

std::vector<ForeignKey> postgreSqlForeignKeys(Server& server, const ServerTableFacts* table) {
    const QString wanted = table == nullptr
                               ? "o.confrelid IS DISTINCT FROM k.confrelid"
                               : "o.conrelid IS DISTINCT FROM k.conrelid AND above.oid = p.oid AND k.conrelid = "
                                 "to_regclass(" +
                                     server.quoteText(server.sqlName(*table)) + ')';
    return foreignKeysOfRows(server.link().rows(QString(postgreSqlForeignKeysSql).arg(wanted)));
}

std::vector<Reaction> postgreSqlReactions(ServerLink& link) {
    return reactionsOfRows(link.rows(postgreSqlReactionsSql));
}

} // namespace studio
