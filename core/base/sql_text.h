// SQL as text: quoting what users typed, and splitting it into tokens.
#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace studio {

// What differs in how databases split SQL into tokens, as regular expressions without groups.
struct SqlLexicon {
    static const char* const dashComment;
    static const char* const doubleQuoted;
    static const char* const backQuoted;
    static const char* const singleQuoted;
    static const char* const singleQuotedWithEscapes;
    static const char* const namedParameter;

    QString comment = dashComment; // besides /* */
    QString quotedName = doubleQuoted;
    QString string = singleQuoted;
    QString parameter = namedParameter;
    QString quotes = "'\""; // the characters that open a quoted name or a string

    QRegularExpression compiled() const;
};

// How a kind of database spells SQL. Each driver has one.
struct SqlDialect {
    const QRegularExpression* tokens = nullptr; // a compiled lexicon
    QChar nameQuote = '"';
    bool foldsNames = false;            // to lower case, unless they are quoted
    bool hasCompoundStatements = false; // if so, BEGIN and END need not be about a transaction
};

// It is that of expressions too.
SqlDialect sqliteDialect();

// The one place that quotes names: Qt's escapeIdentifier mishandles dots, brackets and quotes.
QString quoteName(const QString& name, QChar quote = '"');
QString quoteName(const QString& name, SqlDialect dialect);
// Separated by commas.
QString quoteNames(QStringList names, SqlDialect dialect = sqliteDialect());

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
QList<SqlToken> sqlTokens(const QString& sql, SqlDialect dialect = sqliteDialect());

} // namespace studio
