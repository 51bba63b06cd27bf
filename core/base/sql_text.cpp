#include "core/base/sql_text.h"

#include <QRegularExpression>

namespace studio {

QString quoteName(const QString& name, QChar quote) {
    return quote + QString(name).replace(quote, QString(2, quote)) + quote;
}

bool SqlToken::isWord(const char* word) const {
    return kind == Kind::Word && text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
}

QList<SqlToken> sqlTokens(const QString& sql) {
    // One group per kind, in the order of SqlToken::Kind.
    static const QRegularExpression pattern(R"re(\s+|--[^\n]*|/\*.*?(?:\*/|\z))re"
                                            R"re(|([A-Za-z_[:^ascii:]][\w$[:^ascii:]]*))re"
                                            R"re(|("(?:[^"]++|"")*+"|`(?:[^`]++|``)*+`|\[[^\]]*\]))re"
                                            R"re(|('(?:[^']++|'')*+'))re"
                                            R"re(|(\.?\d[\w.]*))re"
                                            R"re(|(\?\d*|(?<!:)[:@$][\w[:^ascii:]]+))re"
                                            R"re(|([^'"`\[]))re"
                                            R"re(|(.+))re",
                                            QRegularExpression::DotMatchesEverythingOption);
    QList<SqlToken> tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(sql)) {
        if (match.lastCapturedIndex() == 0)
            continue;
        SqlToken token{SqlToken::Kind(match.lastCapturedIndex() - 1), match.captured(), match.captured(),
                       match.capturedStart()};
        if (token.kind == SqlToken::Kind::QuotedName || token.kind == SqlToken::Kind::String) {
            const QChar quote = token.text.back();
            token.value = token.text.sliced(1, token.text.size() - 2).replace(QString(2, quote), quote);
        } else if (token.kind == SqlToken::Kind::Parameter) {
            token.value = token.text.sliced(1);
        }
        tokens << token;
    }
    return tokens;
}

} // namespace studio
