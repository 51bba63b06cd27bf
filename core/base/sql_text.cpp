#include "core/base/sql_text.h"

namespace studio {

const char* const SqlLexicon::dashComment = R"(--[^\n]*)";
const char* const SqlLexicon::doubleQuoted = R"re("(?:[^"]++|"")*+")re";
const char* const SqlLexicon::backQuoted = R"re(`(?:[^`]++|``)*+`)re";
const char* const SqlLexicon::singleQuoted = R"re('(?:[^']++|'')*+')re";
const char* const SqlLexicon::singleQuotedWithEscapes = R"re('(?:[^'\\]++|\\.|'')*+')re";
const char* const SqlLexicon::namedParameter = R"re((?<![:\w\]]):[A-Za-z_[:^ascii:]][\w[:^ascii:]]*)re";

// One group per kind, in the order of SqlToken::Kind.
QRegularExpression SqlLexicon::compiled() const {
    return QRegularExpression(
        QStringLiteral(R"re(\s+|%1|/\*.*?(?:\*/|\z)|((?!%3)[A-Za-z_[:^ascii:]][\w$[:^ascii:]]*))re"
                       R"re(|(%2)|(%3)|(\.?\d[\w.]*)|(%4)|([^%5])|(.+))re")
            .arg(comment, quotedName, string, parameter, quotes),
        QRegularExpression::DotMatchesEverythingOption);
}

SqlDialect sqliteDialect() {
    static const QRegularExpression tokens =
        SqlLexicon{.quotedName =
                       QStringList{SqlLexicon::doubleQuoted, SqlLexicon::backQuoted, R"(\[[^\]]*\])"}.join('|'),
                   .parameter = R"(\?\d*|(?<!:)[:@$][\w[:^ascii:]]+)",
                   .quotes = R"('"`\[)"}
            .compiled();
    return {.tokens = &tokens};
}

QString quoteName(const QString& name, QChar quote) {
    return quote + QString(name).replace(quote, QString(2, quote)) + quote;
}

QString quoteName(const QString& name, SqlDialect dialect) {
    return quoteName(name, dialect.nameQuote);
}

QString quoteNames(QStringList names, SqlDialect dialect) {
    for (QString& name : names)
        name = quoteName(name, dialect);
    return names.join(", ");
}

bool SqlToken::isWord(const char* word) const {
    return kind == Kind::Word && text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
}

bool SqlToken::isAnyWord(std::initializer_list<const char*> words) const {
    return std::ranges::any_of(words, [this](const char* word) { return isWord(word); });
}

QString nameOfToken(const SqlToken& token, SqlDialect dialect) {
    const bool isFolded = token.kind == SqlToken::Kind::Word && dialect.foldsNames;
    return isFolded ? QString::fromUtf8(token.value.toUtf8().toLower()) : token.value;
}

QList<SqlToken> sqlTokens(const QString& sql, SqlDialect dialect) {
    QList<SqlToken> tokens;
    for (qsizetype offset = 0; offset < sql.size();) {
        const QRegularExpressionMatch match = dialect.tokens->match(sql, offset);
        offset = match.hasMatch() ? match.capturedEnd() : sql.size();
        if (match.lastCapturedIndex() <= 0)
            continue;
        SqlToken token{SqlToken::Kind(match.lastCapturedIndex() - 1), match.captured(), match.captured(),
                       match.capturedStart()};
        if (token.kind == SqlToken::Kind::String && token.text.startsWith('$')) {
            // PostgreSQL's $tag$ runs to the same tag.
            const qsizetype end = sql.indexOf(token.text, offset);
            token.value = sql.mid(offset, end < 0 ? -1 : end - offset);
            offset = end < 0 ? sql.size() : end + token.text.size();
            token.text = sql.sliced(token.offset, offset - token.offset);
        } else if (token.kind == SqlToken::Kind::QuotedName || token.kind == SqlToken::Kind::String) {
            const QChar quote = token.text.back();
            token.value =
                token.text.sliced(token.text.front().isLetter() ? 2 : 1).chopped(1).replace(QString(2, quote), quote);
        } else if (token.kind == SqlToken::Kind::Parameter) {
            token.value = token.text.sliced(1);
        }
        tokens << token;
    }
    return tokens;
}

} // namespace studio
