#include "core/target/declaration.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

namespace {

bool startsWithName(const QString& part, const QString& name, SqlDialect dialect) {
    const QList<SqlToken> tokens = sqlTokens(part, dialect);
    return !tokens.isEmpty() && tokens.front().value.compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

Declaration Declaration::of(const QString& sql, SqlDialect dialect) {
    Declaration declaration{.dialect = dialect, .head = sql};
    int depth = 0;
    qsizetype start = 0;
    qsizetype end = 0;
    for (const SqlToken& token : sqlTokens(sql, dialect)) {
        if (depth == 1 && (token.isSymbol(',') || token.isSymbol(')'))) {
            // What follows the last token can only be comments. MySQL keeps attributes in some.
            const bool hasAttribute = sql.sliced(end, token.offset - end).trimmed().startsWith("/*!");
            declaration.parts << sql.sliced(start, (hasAttribute ? token.offset : end) - start).trimmed();
            start = token.offset + 1;
        }
        end = token.offset + token.text.size();
        if (token.isSymbol('(') && depth++ == 0) {
            declaration.head = sql.first(token.offset);
            start = end;
        } else if (token.isSymbol(')') && --depth == 0) {
            declaration.tail = sql.sliced(end);
            break;
        }
    }
    return declaration;
}

QString& Declaration::column(const QString& name) {
    const auto found = std::ranges::find_if(parts, [&](const QString& part) {
        return startsWithName(part, name, dialect) && !isTableConstraint(part, dialect);
    });
    if (found == parts.end())
        fail(ErrorKind::Environment, {}, Text::tr("The table has no column %1.").arg(quoted(name)));
    return *found;
}

bool Declaration::lists(const QStringList& names) const {
    return std::ranges::all_of(names, [this](const QString& name) {
        return std::ranges::any_of(parts, [&](const QString& part) { return startsWithName(part, name, dialect); });
    });
}

bool isUniqueOver(const QString& part, const QStringList& names, SqlDialect dialect) {
    const Declaration constraint = Declaration::of(part, dialect);
    return isTableConstraint(part, dialect) && constraint.lists(names) &&
           std::ranges::any_of(sqlTokens(constraint.head, dialect),
                               [](const SqlToken& token) { return token.isAnyWord({"primary", "unique"}); });
}

bool isTableConstraint(const QString& part, SqlDialect dialect) {
    const QList<SqlToken> tokens = sqlTokens(part, dialect);
    return !tokens.isEmpty() && tokens.front().isAnyWord({"constraint", "primary", "unique", "check", "foreign"});
}

QString withListed(const QString& sql, const QString& name, SqlDialect dialect) {
    Declaration declaration = Declaration::of(sql, dialect);
    declaration.parts << quoteName(name, dialect);
    return declaration.text();
}

QString withDeclaredType(const QString& column, const QString& type, SqlDialect dialect) {
    const QList<SqlToken> tokens = sqlTokens(column, dialect);
    const QString start = column.first(tokens.front().offset + tokens.front().text.size()) + ' ' + type;
    const auto rest = std::find_if(tokens.begin() + 1, tokens.end(), [](const SqlToken& token) {
        return token.isAnyWord({"constraint", "primary", "not", "null", "unique", "check", "default", "references",
                                "auto_increment", "comment", "invisible", "on"});
    });
    return rest == tokens.end() ? start : start + ' ' + column.sliced(rest->offset);
}

} // namespace studio
