#include "core/target/server/side_effects.h"

#include <set>

namespace studio {
namespace {

class EffectSearch {
public:
    EffectSearch(const std::vector<Reaction>& reactions, SqlDialect dialect) : m_dialect(dialect) {
        for (const Reaction& reaction : reactions)
            m_waiting.emplace(std::pair(reaction.on, reaction.subject.toLower()), reaction.sql);
    }

    // Each reaction is followed once, which ends any cycle.
    void fire(Reaction::On on, const QString& subject) {
        const QString name = subject.toLower();
        while (const auto reaction = m_waiting.extract({on, name}))
            read(reaction.mapped(), on == Reaction::On::Write ? name : QString());
    }

    void read(const QString& sql, const QString& triggersTable = {}) {
        const QList<SqlToken> tokens = sqlTokens(sql, m_dialect);
        const SqlToken nothing{SqlToken::Kind::Symbol};
        // From a word that starts a write to the one that ends its list of tables, every name counts.
        bool isAmongTables = false;
        for (qsizetype index = 0; index < tokens.size(); ++index) {
            const auto at = [&](qsizetype distance) { return tokens.value(index + distance, nothing); };
            const SqlToken& token = tokens[index];
            if (token.kind == SqlToken::Kind::String)
                read(token.value);
            else if (token.isName())
                fire(Reaction::On::Call, token.value);

            if (token.isAnyWord({"insert", "replace", "update", "delete", "merge", "truncate", "alter"}))
                isAmongTables = !at(1).isSymbol('(');
            else if (token.isSymbol(';') || token.isAnyWord({"set", "where", "values", "select"}) ||
                     (token.isSymbol('(') && (at(-2).isWord("into") || at(-4).isWord("into"))))
                isAmongTables = false;
            else if (isAmongTables && token.isName() && !token.isAnyWord({"into", "from"}))
                noteWritten(token.value);

            if (!triggersTable.isEmpty() && token.isWord("new") && at(1).isSymbol('.') &&
                (at(3).isSymbol('=') || at(3).isSymbol(':') || at(-1).isWord("into")))
                effects.push_back({triggersTable, at(2).value});
        }
    }

    std::vector<SideEffect> effects;

private:
    void noteWritten(const QString& table) {
        if (!m_written.insert(table.toLower()).second)
            return;
        effects.push_back({table});
        fire(Reaction::On::Write, table);
        fire(Reaction::On::Delete, table);
    }

    SqlDialect m_dialect;
    std::multimap<std::pair<Reaction::On, QString>, QString> m_waiting;
    std::set<QString> m_written;
};

} // namespace

std::vector<Reaction> reactionsOfRows(const QList<QStringList>& rows) {
    std::vector<Reaction> reactions;
    for (const QStringList& row : rows)
        reactions.push_back({Reaction::On(row[0].toInt()), row[1], row[2]});
    return reactions;
}

std::vector<SideEffect> sideEffectsOf(const Activity& activity, const std::vector<Reaction>& reactions,
                                      SqlDialect dialect) {
    EffectSearch search(reactions, dialect);
    for (const QString& table : activity.writtenTables)
        search.fire(Reaction::On::Write, table);
    for (const QString& table : activity.tablesDeletedFrom)
        search.fire(Reaction::On::Delete, table);
    for (const QString& sql : activity.usersSql)
        search.read(sql);
    return std::move(search.effects);
}

} // namespace studio
