#include "core/target/server/side_effects.h"

#include <map>
#include <set>

namespace studio {
namespace {

// A token among its neighbours.
struct TokenPlace {
    const QList<SqlToken>& tokens;
    qsizetype index;

    SqlToken operator[](qsizetype distance) const { return tokens.value(index + distance, {SqlToken::Kind::Symbol}); }
};

bool startsWrite(const TokenPlace& at) {
    if (at[0].isWord("update"))
        return !at[-1].isWord("for");
    if (at[0].isWord("load"))
        return at[1].isAnyWord({"data", "xml"});
    return at[0].isAnyWord({"insert", "replace", "delete", "merge", "truncate", "alter", "drop", "copy"}) &&
           !at[1].isSymbol('(') && !at[-1].isWord("or");
}

// EXECUTE with anything but one whole string.
bool runsUnseenSql(const TokenPlace& at) {
    if (!at[0].isWord("execute") || at[1].isAnyWord({"function", "procedure", "on"}))
        return false;
    const qsizetype text = at[1].isWord("immediate") ? 2 : 1;
    const SqlToken next = at[text + 1];
    return at[text].kind != SqlToken::Kind::String ||
           !(next.text.isEmpty() || next.isSymbol(';') || next.isAnyWord({"using", "into", "loop"}));
}

// From a word that starts a write to the one that ends its list of tables, every name counts.
class TableList {
public:
    // Whether the token is one of those names.
    bool takes(const TokenPlace& at) {
        const SqlToken token = at[0];
        if (startsWrite(at)) {
            m_depth = 0;
            m_endsAtColumns = token.isAnyWord({"insert", "replace", "copy"});
            return false;
        }
        m_depth += m_depth < 0 ? 0 : int(token.isSymbol('(')) - int(token.isSymbol(')'));
        if (token.isSymbol(';') || (m_depth == 1 && m_endsAtColumns) ||
            (m_depth == 0 && token.isAnyWord({"set", "where", "values", "select"})))
            m_depth = -1;
        return m_depth >= 0 && token.isName() && !token.isAnyWord({"into", "from"});
    }

private:
    int m_depth = -1; // in parentheses; negative outside a list
    bool m_endsAtColumns = false;
};

class EffectSearch {
public:
    EffectSearch(const std::vector<Reaction>& reactions, SqlDialect dialect) : m_dialect(dialect) {
        for (const Reaction& reaction : reactions) {
            m_waiting.emplace(std::pair(reaction.on, reaction.subject.toLower()), &reaction);
            if (reaction.on == Reaction::On::Call)
                m_routines.insert(reaction.subject.toLower());
        }
    }

    // Each reaction is followed once, which ends any cycle.
    void fire(Reaction::On on, const QString& subject, const QStringList& sparedColumns = {}) {
        std::vector<const Reaction*> due;
        for (auto [next, end] = m_waiting.equal_range({on, subject.toLower()}); next != end;) {
            if (sparedColumns.contains(next->second->column, Qt::CaseInsensitive)) {
                ++next;
            } else {
                due.push_back(next->second);
                next = m_waiting.erase(next);
            }
        }
        for (const Reaction* reaction : due) {
            effects.isInDoubt = effects.isInDoubt || reaction->sql.isEmpty();
            read(reaction->sql);
            if (on == Reaction::On::BeforeWrite)
                readAssignments(reaction->sql, subject.toLower());
        }
    }

    // A string may be SQL, so it is read too. Only one that is surely run can raise a doubt.
    void read(const QString& sql, bool isRun = true) {
        const QList<SqlToken> tokens = sqlTokens(sql, m_dialect);
        TableList tables;
        for (TokenPlace at{tokens, 0}; at.index < tokens.size(); ++at.index) {
            const SqlToken& token = tokens[at.index];
            if (token.kind == SqlToken::Kind::String)
                read(token.value, token.text.startsWith('$') || at[-1].isAnyWord({"do", "as", "execute", "immediate"}));
            else if (token.isName())
                fire(Reaction::On::Call, token.value);
            if (tables.takes(at))
                noteWritten(token.value);
            if (isRun && (runsUnseenSql(at) || callsUnseenRoutine(at)))
                effects.isInDoubt = true;
        }
    }

    SideEffects effects;

private:
    bool callsUnseenRoutine(const TokenPlace& at) const {
        return at[0].isWord("call") && !m_routines.contains(at[at[2].isSymbol('.') ? 3 : 1].value.toLower());
    }

    // What a trigger does to the row that is being written.
    void readAssignments(const QString& sql, const QString& table) {
        const QList<SqlToken> tokens = sqlTokens(sql, m_dialect);
        bool isAmongTargets = false; // of INTO, or the arguments of a CALL
        for (TokenPlace at{tokens, 0}; at.index < tokens.size(); ++at.index) {
            if (at[0].isWord("call") || (at[0].isWord("into") && !at[-1].isAnyWord({"insert", "replace", "ignore"})))
                isAmongTargets = true;
            else if (at[0].isSymbol(';') || at[0].isAnyWord({"from", "using", "values", "select"}))
                isAmongTargets = false;
            const auto isAssigned = [&](qsizetype next) {
                return isAmongTargets || at[next].isSymbol('=') || at[next].isSymbol('[') ||
                       (at[next].isSymbol(':') && at[next + 1].isSymbol('='));
            };
            if (at[0].isWord("return") && !at[1].isAnyWord({"new", "null"}))
                noteAltered(table, {});
            if (!at[0].isName() || at[0].value.toLower() != "new")
                continue;
            if (at[1].isSymbol('.') ? isAssigned(3) : isAssigned(1) || at[-1].isWord("for"))
                noteAltered(table, at[1].isSymbol('.') && at[2].isName() ? at[2].value : QString());
        }
    }

    void noteAltered(const QString& table, const QString& column) {
        effects.found.push_back({table, column});
        fire(Reaction::On::Update, table);
    }

    void noteWritten(const QString& table) {
        if (!m_written.insert(table.toLower()).second)
            return;
        effects.found.push_back({table});
        using enum Reaction::On;
        for (const Reaction::On on : {BeforeWrite, Write, Update, Delete, WriteByOthers})
            fire(on, table);
    }

    SqlDialect m_dialect;
    std::multimap<std::pair<Reaction::On, QString>, const Reaction*> m_waiting;
    std::set<QString> m_routines;
    std::set<QString> m_written;
};

} // namespace

std::vector<Reaction> reactionsOfRows(const QList<QStringList>& rows) {
    std::vector<Reaction> reactions;
    for (const QStringList& row : rows)
        reactions.push_back({Reaction::On(row[0].toInt()), row[1], row[2], row.value(3)});
    return reactions;
}

SideEffects sideEffectsOf(const Activity& activity, const std::vector<Reaction>& reactions, SqlDialect dialect) {
    EffectSearch search(reactions, dialect);
    for (const QString& table : activity.writtenTables) {
        search.fire(Reaction::On::BeforeWrite, table);
        search.fire(Reaction::On::Write, table);
    }
    for (const auto& [table, key] : activity.updatedTables)
        search.fire(Reaction::On::Update, table, key);
    for (const QString& table : activity.tablesDeletedFrom)
        search.fire(Reaction::On::Delete, table);
    for (const QString& sql : activity.usersSql)
        search.read(sql);
    return std::move(search.effects);
}

} // namespace studio
