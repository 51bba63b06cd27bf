// Readies the SQL that a user wrote for a server: checked, and with its parameters as literals.
#pragma once

#include "core/target/server/server.h"

namespace studio {

class UsersSql {
public:
    UsersSql(QString sql, SqlDialect dialect);

    void failUnlessOneQuery() const;
    void failIfItEndsTheTransaction() const;
    // A compound statement comes in pieces.
    QStringList statements() const;
    std::string bound(const Server& server, const SqlParameters& parameters) const;

private:
    QString m_sql;
    QList<SqlToken> m_firstTokens; // of each statement
    QList<SqlToken> m_parameters;
    SqlDialect m_dialect;
};

} // namespace studio
