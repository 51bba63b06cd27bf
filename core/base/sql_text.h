// SQL as text: quoting what users typed, and splitting it into tokens.
#pragma once

#include <QStringList>

namespace studio {

enum class SqlDialect { Sqlite, PostgreSql, MariaDb };

// The one place that quotes names: Qt's escapeIdentifier mishandles dots, brackets and quotes.
QString quoteName(const QString& name, QChar quote = '"');
QString quoteName(const QString& name, SqlDialect dialect);
// Separated by commas.
QString quoteNames(QStringList names, SqlDialect dialect = SqlDialect::Sqlite);

struct SqlToken {
    enum class Kind { Word, QuotedName, String, Number, Parameter, Symbol, Unclosed };

    Kind kind;
    QString text;  // as written
    QString value; // without quotes, or without a parameter's mark
    qsizetype offset;

    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    bool isSymbol(QChar symbol) const { return kind == Kind::Symbol && text == symbol; }
    bool isWord(const char* word) const;
    bool isAnyWord(std::initializer_list<const char*> words) const;
};

// The name of the table or column that a token stands for. Some databases fold a name that is not quoted.
QString nameOfToken(const SqlToken& token, SqlDialect dialect);

// Leaves out white space and comments. A symbol is one character.
QList<SqlToken> sqlTokens(const QString& sql, SqlDialect dialect = SqlDialect::Sqlite);

} // namespace studio
