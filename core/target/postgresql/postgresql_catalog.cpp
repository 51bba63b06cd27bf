#include "core/target/postgresql/postgresql_catalog.h"

#include "core/target/postgresql/postgresql_link.h"

namespace studio {
namespace {

constexpr int timestampDigits = 6;

// A domain is judged by the type that it is made from, through any number of other domains.
const char* const postgreSqlColumnsSql = R"(
    WITH RECURSIVE layers(number, type, limits) AS (
        SELECT attnum, atttypid, atttypmod FROM pg_attribute WHERE attrelid = %1 AND attnum > 0 AND NOT attisdropped
        UNION ALL SELECT number, typbasetype, typtypmod FROM layers JOIN pg_type d ON d.oid = type WHERE typtype = 'd')
    SELECT a.attname, format_type(a.atttypid, a.atttypmod), b.oid, format_type(b.oid, -1), format_type(b.oid, limits),
           b.typcategory, a.attnotnull, a.attgenerated <> '', a.attidentity = 'a', quote_literal(s.seqrelid::regclass),
       has_sequence_privilege(s.seqrelid, 'UPDATE') AND has_sequence_privilege(s.seqrelid, 'SELECT, USAGE'),
       a.atthasdef OR a.attidentity <> '' OR (SELECT typdefault IS NOT NULL FROM pg_type WHERE oid = a.atttypid)
FROM layers JOIN pg_type b ON b.oid = type AND b.typtype <> 'd'
    JOIN pg_attribute a ON a.attrelid = %1 AND a.attnum = number
LEFT JOIN LATERAL (
  SELECT seqrelid FROM pg_sequence WHERE seqincrement > 0 AND seqrelid IN (
    SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refclassid = classid
       AND refobjid = a.attrelid AND refobjsubid = a.attnum AND deptype = 'i'
    UNION ALL SELECT refobjid FROM pg_attrdef e JOIN pg_depend ON classid = e.tableoid AND objid = e.oid
     WHERE adrelid = a.attrelid AND adnum = a.attnum AND refclassid = 'pg_class'::regclass
       AND pg_get_expr(adbin, adrelid) ~ '^nextval[(][^()]*[)]$') LIMIT 1) s ON b.typcategory = 'N'
ORDER BY number)";

const char* const postgreSqlKeysSql = R"(
    SELECT i.indexrelid, a.attname, pg_get_expr(i.indpred, i.indrelid)
FROM pg_index i, unnest(i.indkey) WITH ORDINALITY k(number, place), pg_attribute a
    WHERE i.indrelid = %1 AND i.indisunique AND i.indisvalid AND i.indexprs IS NULL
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

// The first column is a Reaction::On. What a partition sets off counts for the tables above it. Code in another
// language cannot be read, but that of the server and of three stock extensions is known to write no table. A view or
// a rule counts as a write to each table that it names. Users' objects are numbered from 16384.
const char* const postgreSqlReactionsSql = R"(
    WITH family AS NOT MATERIALIZED (
        SELECT c.oid, a.relname::text AS name FROM pg_class c
        CROSS JOIN LATERAL (SELECT c.oid UNION SELECT relid FROM pg_partition_ancestors(c.oid)) above(oid)
        JOIN pg_class a ON a.oid = above.oid),
    routine AS NOT MATERIALIZED (
        SELECT p.oid, proname::text AS name, provolatile,
               CASE WHEN lanname IN ('sql', 'plpgsql') THEN coalesce(nullif(prosrc, ''), pg_get_functiondef(p.oid))
                    WHEN lanname <> 'internal' AND coalesce(probin, '') !~ '/(uuid-ossp|pgcrypto|moddatetime)$' THEN ''
               END AS sql
        FROM pg_proc p JOIN pg_language l ON l.oid = prolang),
    rewrite AS (
        SELECT v.relname::text AS name, d.refclassid, d.refobjid
        FROM pg_rewrite r JOIN pg_class v ON v.oid = r.ev_class JOIN pg_depend d ON d.objid = r.oid
        WHERE r.oid >= 16384 AND d.classid = 'pg_rewrite'::regclass),
    expression(relid, classid, oid) AS (
        SELECT adrelid, tableoid, oid FROM pg_attrdef UNION ALL SELECT conrelid, tableoid, oid FROM pg_constraint)
    SELECT CASE WHEN tgtype & 3 = 3 AND tgtype & 20 <> 0 THEN 4 ELSE 0 END, f.name,
           coalesce(r.sql, 'UPDATE ' || tgrelid::regclass), ''
    FROM pg_trigger JOIN family f ON f.oid = tgrelid JOIN routine r ON r.oid = tgfoid
    WHERE NOT tgisinternal OR tgconstraint = 0
    UNION ALL SELECT 0, f.name, 'SELECT ' || d.refobjid::regproc, ''
    FROM expression e JOIN pg_depend d ON d.classid = e.classid AND d.objid = e.oid JOIN family f ON f.oid = e.relid
    WHERE d.refclassid = 'pg_proc'::regclass
    UNION ALL SELECT 0, name, 'UPDATE ' || refobjid::regclass, '' FROM rewrite WHERE refclassid = 'pg_class'::regclass
    UNION ALL SELECT 2, name, 'SELECT ' || refobjid::regclass, '' FROM rewrite WHERE refclassid = 'pg_class'::regclass
    UNION ALL SELECT 2, name, 'SELECT ' || refobjid::regproc, '' FROM rewrite WHERE refclassid = 'pg_proc'::regclass
    UNION ALL SELECT 1, f.name, 'UPDATE ' || conrelid::regclass, ''
    FROM pg_constraint JOIN family f ON f.oid = confrelid WHERE confdeltype IN ('c', 'n', 'd')
    UNION ALL SELECT 3, f.name, 'UPDATE ' || conrelid::regclass, attname
    FROM pg_constraint JOIN family f ON f.oid = confrelid
    JOIN pg_attribute ON attrelid = confrelid AND attnum = ANY (confkey) WHERE confupdtype IN ('c', 'n', 'd')
    UNION ALL SELECT 5, relname, 'UPDATE ' || inhrelid::regclass, ''
    FROM pg_inherits JOIN pg_class c ON c.oid = inhparent WHERE relkind IN ('r', 'p')
    UNION ALL SELECT 5, relname, 'UPDATE ' || inhparent::regclass, ''
    FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid WHERE relispartition AND relkind IN ('r', 'p')
    UNION ALL SELECT 2, name, coalesce(sql, 'SELECT'), ''
    FROM routine WHERE oid >= 16384 AND (sql <> '' OR provolatile = 'v'))";

// A write keeps its lock until the transaction ends, whatever code made it.
const char* const postgreSqlWrittenTablesSql = R"(
    SELECT DISTINCT nspname || '.' || relname FROM pg_locks l
    CROSS JOIN LATERAL (SELECT l.relation UNION SELECT relid FROM pg_partition_ancestors(l.relation)) above(oid)
    JOIN pg_class c ON c.oid = above.oid JOIN pg_namespace n ON n.oid = relnamespace
    WHERE pid = pg_backend_pid() AND mode IN ('RowExclusiveLock', 'AccessExclusiveLock') AND relkind IN ('r', 'p', 'f'))";

// A cast to the declared type cuts and rounds without a word, so it is compared with one to the base type.
void describeOtherType(ServerColumn& column, const QString& baseType) {
    column.respelling = "%1::" + column.declaredType;
    column.unlimitedRespelling = "%1::" + baseType;
    if (baseType == "jsonb")
        column.kind = ServerKind::Json;
    else if (baseType == "time without time zone")
        column.kind = ServerKind::Time;
    else if (baseType == "money")
        column.scale = 2;
    else if (baseType == "name" || baseType == "\"char\"")
        column.byteLimit = baseType == "name" ? 63 : 1;
}

ServerColumn postgreSqlColumnOf(ServerLink& link, const QStringList& row) {
    const QString& baseType = row[3];
    const QString& category = row[5];
    ServerColumn column{.name = row[0],
                        .declaredType = row[1],
                        .kind = postgreSqlKind(row[2].toUInt()),
                        .isRequired = row[6] == "1",
                        .isComputed = row[7] == "1",
                        .isFilledIn = row[11] == "1",
                        .isFixed = row[8] == "1",
                        .conversion = "::" + baseType,
                        .sequence = row[9],
                        .maySetSequence = row[10] == "1",
                        .isArray = category == "A",
                        .isSinglePrecision = baseType == "real",
                        .showsTiesInFull = true,
                        .isPadded = baseType == "bpchar",
                        .isUuid = baseType == "uuid",
                        .refusesNulCharacter = true};
    if ((category == "S" && baseType != "name" && baseType != "\"char\"") || category == "E" || column.isUuid ||
        baseType == "json")
        column.kind = ServerKind::Text;
    if (column.kind == ServerKind::Other)
        describeOtherType(column, baseType);
    if (column.kind == ServerKind::DateTime || column.kind == ServerKind::Time)
        column.scale = timestampDigits;
    if (column.isPadded) {
        column.reading = "%1::text";
        column.exactReading = "%1";
    }
    if (category == "E") {
        column.labels.emplace();
        for (const QStringList& label : link.rows("SELECT enumlabel FROM pg_enum WHERE enumtypid = " + row[2]))
            *column.labels += label;
    }
    column.readLimits(row[4]);
    // Without a scale, 1.50 is kept apart from 1.5.
    if (column.kind == ServerKind::Decimal && !column.scale)
        column.exactReading = "%1::text";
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
                           .mayHaveHeirs = found[3] == "r",
                           .rowId = found[3] == "r" ? "ctid" : ""};
    for (const QStringList& row : server.link().rows(QString(postgreSqlColumnsSql).arg(found[0])))
        facts.columns.push_back(postgreSqlColumnOf(server.link(), row));
    QString index;
    for (const QStringList& row : server.link().rows(QString(postgreSqlKeysSql).arg(found[0]))) {
        const bool isNext = std::exchange(index, row[0]) != row[0];
        if (row[2].isEmpty())
            (isNext ? facts.uniqueKeys.emplace_back() : facts.uniqueKeys.back()) << row[1];
        else
            (isNext ? facts.partialKeys.emplace_back(QStringList(), row[2]) : facts.partialKeys.back()).first << row[1];
    }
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

QStringList postgreSqlWrittenTables(ServerLink& link) {
    QStringList tables;
    for (const QStringList& row : link.rows(postgreSqlWrittenTablesSql))
        tables += row;
    return tables;
}

} // namespace studio
