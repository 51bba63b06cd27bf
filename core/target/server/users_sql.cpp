#include "core/target/server/users_sql.h"

namespace studio {

UsersSql::UsersSql(QString sql, SqlDialect dialect) : m_sql(std::move(sql)), m_dialect(dialect) {
    bool startsStatement = true;
    for (const SqlToken& token : sqlTokens(m_sql, dialect)) {
        if (startsStatement && !token.isSymbol(';'))
            m_firstTokens << token;
        startsStatement = token.isSymbol(';');
        if (token.kind == SqlToken::Kind::Parameter)
            m_parameters << token;
    }
}

void UsersSql::failUnlessOneQuery() const {
    if (m_firstTokens.size() != 1)
        failAsNotOneStatement();
    const SqlToken& first = m_firstTokens.front();
    if (!first.isSymbol('(') && !first.isAnyWord({"select", "with", "values", "table"}))
        failAsNotAQuery();
}

// MariaDB's compound statements use BEGIN and END too, and its XA transaction refuses to be ended by them.
void UsersSql::failIfItEndsTheTransaction() const {
    for (const SqlToken& first : m_firstTokens) {
        if (first.isAnyWord({"start", "commit", "rollback", "abort", "savepoint", "release", "xa"}) ||
            (!m_dialect.hasCompoundStatements && first.isAnyWord({"begin", "end", "prepare"})))
            failAsEndingTransaction();
    }
}

QStringList UsersSql::statements() const {
    QStringList all;
    for (qsizetype index = 0; index < m_firstTokens.size(); ++index) {
        const qsizetype start = m_firstTokens[index].offset;
        all << m_sql.sliced(start, (index + 1 < m_firstTokens.size() ? m_firstTokens[index + 1].offset : m_sql.size()) -
                                       start);
    }
    return all;
}

std::string UsersSql::bound(const Server& server, const SqlParameters& parameters) const {
    std::string sql;
    qsizetype done = 0;
    for (const SqlToken& parameter : m_parameters) {
        if (!parameters)
            failAsUnboundParameter(parameter.text);
        sql += m_sql.sliced(done, parameter.offset - done).toStdString() + ' ' +
               server.literal(parameters(parameter.value)) + ' ';
        done = parameter.offset + parameter.text.size();
    }
    sql += m_sql.sliced(done).toStdString();
    return sql;
}

} // namespace studio
