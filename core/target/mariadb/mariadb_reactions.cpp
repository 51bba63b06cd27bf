#include "core/target/mariadb/mariadb_reactions.h"

#include "core/target/mariadb/mariadb_catalog.h"

namespace studio {
namespace {

const QString isOwnGrant = QStringLiteral(R"(grantee = concat("'", replace(current_user(), '@', "'@'"), "'"))");

// The first column is a Reaction::On. The text of a view or a routine is empty for a user who may not read it.
const std::array mariaDbReactionQueries{
    "SELECT 0, table_name, replace(view_definition, ' from ', ' UPDATE ') FROM information_schema.views "
    "WHERE table_schema = %1",
    "SELECT 2, table_name, view_definition FROM information_schema.views WHERE table_schema = %1",
    "SELECT 2, routine_name, if(routine_body = 'SQL', routine_definition, '') FROM information_schema.routines "
    "WHERE routine_schema = %1"};

// A privilege that comes from a role is not seen, which errs towards doubt.
bool hasPrivilegeOnSchema(Server& server, const QString& privilege, const QString& schema) {
    const QString granted = " WHERE " + isOwnGrant + " AND privilege_type = " + server.quoteText(privilege);
    return !server.link()
                .rows("SELECT 1 FROM information_schema.user_privileges" + granted +
                      " UNION SELECT 1 FROM information_schema.schema_privileges" + granted + " AND " +
                      server.quoteText(schema) + " LIKE table_schema")
                .isEmpty();
}

void addTriggers(Server& server, const QString& schema, std::vector<Reaction>& reactions) {
    for (const QStringList& row :
         server.link().rows("SELECT event_object_table, action_statement, action_timing, definer = current_user() "
                            "FROM information_schema.triggers WHERE event_object_schema = " +
                            server.quoteText(schema))) {
        // Someone else's trigger can call a function that this user does not even see.
        const bool mayCallUnseen =
            row[3] != "1" && row[1].contains('(') && !hasPrivilegeOnSchema(server, "EXECUTE", schema);
        reactions.push_back({row[2] == "BEFORE" ? Reaction::On::BeforeWrite : Reaction::On::Write, row[0], row[1]});
        if (mayCallUnseen)
            reactions.push_back({Reaction::On::Write, row[0]});
    }
}

void addUnseenTriggers(Server& server, const QString& schema, std::vector<Reaction>& reactions) {
    const QString inSchema = " WHERE table_schema = " + server.quoteText(schema);
    const QList<QStringList> seen = server.link().rows("SELECT table_name FROM information_schema.table_privileges" +
                                                       inSchema + " AND privilege_type = 'TRIGGER' AND " + isOwnGrant);
    for (const QStringList& table : server.link().rows("SELECT table_name FROM information_schema.tables" + inSchema)) {
        if (!seen.contains(table))
            reactions.push_back({Reaction::On::Write, table.front()});
    }
}

void addCascades(Server& server, const QString& schema, std::vector<Reaction>& reactions) {
    const ServerTableFacts wholeSchema{.schema = schema};
    for (const ForeignKey& key : mariaDbForeignKeys(server, &wholeSchema)) {
        const QString parent = sqlTokens(key.sqlParent, server.dialect()).back().value;
        const QString write = "UPDATE " + sqlTokens(key.sqlTable, server.dialect()).back().text;
        if (key.onDelete != ForeignKey::Action::None)
            reactions.push_back({Reaction::On::Delete, parent, write});
        for (const QString& column : key.onUpdate != ForeignKey::Action::None ? key.parentColumns : QStringList())
            reactions.push_back({Reaction::On::Update, parent, write, column});
    }
}

} // namespace

// Looking into a schema opens all its tables, so only those are read that hold a loaded table or that some SQL names.
std::vector<Reaction> mariaDbReactions(Server& server, const Activity& activity, bool hidesTriggers) {
    QList<QStringList> unread = server.link().rows(
        "SELECT schema_name FROM information_schema.schemata WHERE schema_name NOT IN " + mariaDbSystemSchemas);
    QString mentions = server.defaultSchema() + ' ' + (activity.usersSql + activity.loadedTables).values().join(' ');
    const auto isMentioned = [&](const QStringList& row) { return mentions.contains(row[0], Qt::CaseInsensitive); };
    std::vector<Reaction> all;
    for (auto next = unread.begin(); (next = std::ranges::find_if(unread, isMentioned)) != unread.end();) {
        const QString schema = next->front();
        unread.erase(next);
        QList<QStringList> rows;
        for (const char* const sql : mariaDbReactionQueries)
            rows += server.link().rows(QString(sql).arg(server.quoteText(schema)));
        std::vector<Reaction> reactions = reactionsOfRows(rows);
        addTriggers(server, schema, reactions);
        if (hidesTriggers && !hasPrivilegeOnSchema(server, "TRIGGER", schema))
            addUnseenTriggers(server, schema, reactions);
        addCascades(server, schema, reactions);
        for (const Reaction& reaction : reactions)
            mentions += ' ' + all.emplace_back(reaction).sql;
    }
    return all;
}

bool hasRunOtherWrites(ServerLink& link, const Activity& activity) {
    qint64 statements = 0;
    for (const QStringList& row :
         link.rows("SHOW SESSION STATUS WHERE Variable_name REGEXP '^Com_(insert|update|delete|replace|load)'"))
        statements += row[1].toLongLong();
    return statements != activity.ownWrites;
}

} // namespace studio
