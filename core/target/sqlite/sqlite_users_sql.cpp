#include "core/target/sqlite/sqlite_users_sql.h"

#include "core/base/sql_text.h"

#include <sqlite3.h>

namespace studio {

QString strictName(const QString& name) {
    return quoteName(name, '`');
}

QString withStrictNames(const QString& sql) {
    QString strict;
    qsizetype done = 0;
    for (const SqlToken& token : sqlTokens(sql)) {
        if (token.kind != SqlToken::Kind::QuotedName || !token.text.startsWith('"'))
            continue;
        strict += sql.sliced(done, token.offset - done);
        // Two back quotes side by side would be one that is part of a name.
        strict += (strict.endsWith('`') ? " " : "") + strictName(token.value);
        done = token.offset + token.text.size();
        if (QStringView(sql).sliced(done).startsWith('`'))
            strict += ' ';
    }
    return strict + sql.sliced(done);
}

bool stepBlamingData(SqliteDatabase& database, SqliteStatement& statement) {
    const int code = statement.tryStep();
    if (code == SQLITE_ROW)
        return true;
    statement.reset();
    if (code != SQLITE_DONE)
        failBlamingData(database, statement);
    return false;
}

void failBlamingData(SqliteDatabase& database, const SqliteStatement& statement) {
    const int code = sqlite3_errcode(database.handle()) & 0xFF;
    Error error = attempt([&] { database.failWithLastError(); }).error();
    // A function's complaint, such as malformed JSON, has the same code as SQL that no longer compiles.
    const auto compiles = [&] {
        return attempt([&] { database.prepare(QString::fromUtf8(sqlite3_sql(statement.handle()))); }).has_value();
    };
    if (error.kind == ErrorKind::Environment && (code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH ||
                                                 code == SQLITE_TOOBIG || (code == SQLITE_ERROR && compiles())))
        error.kind = ErrorKind::Input;
    throw Failure(error);
}

void runBlamingData(SqliteDatabase& database, SqliteStatement& statement) {
    while (stepBlamingData(database, statement)) {
    }
}

} // namespace studio
