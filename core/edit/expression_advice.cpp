#include "core/edit/expression_advice.h"

#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/edit/change_limit.h"
#include "core/read/headers.h"
#include "core/transform/sql_functions.h"

namespace studio {

namespace {

class AdvisedExpression {
public:
    explicit AdvisedExpression(QString text) : m_text(std::move(text)), m_tokens(sqlTokens(m_text)) {}

    qsizetype size() const { return m_tokens.size(); }
    SqlToken at(qsizetype index) const { return m_tokens.value(index, {SqlToken::Kind::Symbol, {}, {}, 0}); }
    QString span(qsizetype first, qsizetype last) const {
        return m_text.sliced(at(first).offset, at(last).offset + at(last).text.size() - at(first).offset);
    }
    ExpressionAdvice advice(qsizetype first, qsizetype last, const QString& right, const QString& text) const {
        return {text, right, QString(m_text).replace(at(first).offset, span(first, last).size(), right)};
    }
    // Whether it stands where a column's name could.
    bool isFreeName(qsizetype index) const {
        return at(index).isName() && !isSqlKeyword(at(index)) && !at(index - 1).isSymbol('.') &&
               !at(index - 1).isAnyWord({"as", "collate"}) && !at(index + 1).isSymbol('.') &&
               !at(index + 1).isSymbol('(');
    }
    bool isOperator(qsizetype index) const {
        return at(index).kind == SqlToken::Kind::Symbol && !at(index).text.isEmpty() &&
               QString("*/+-<>=!").contains(at(index).text);
    }

private:
    QString m_text;
    QList<SqlToken> m_tokens;
};

// In a list, 1,19 is two numbers. There, only a factor that starts with 0 or 1 is suspect: round(x * 100,2) is not.
std::optional<ExpressionAdvice> decimalCommaAt(const AdvisedExpression& expression, qsizetype index, bool isInList) {
    const SqlToken whole = expression.at(index);
    const SqlToken fraction = expression.at(index + 2);
    if (whole.kind != SqlToken::Kind::Number || fraction.kind != SqlToken::Kind::Number ||
        expression.span(index, index + 2) != whole.text + ',' + fraction.text ||
        (whole.text + fraction.text).contains('.'))
        return std::nullopt;
    const bool isFactor = expression.at(index - 1).isSymbol('*') || expression.at(index - 1).isSymbol('/');
    if (isInList && !(isFactor && (whole.text == "0" || whole.text == "1")))
        return std::nullopt;
    const QString text =
        Text::tr("A comma separates values here, so %1 is two numbers.").arg(expression.span(index, index + 2)) + ' ';
    if (fraction.text == "000")
        return expression.advice(index, index + 2, whole.text + fraction.text,
                                 text + Text::tr("Thousands are not grouped."));
    return expression.advice(index, index + 2, whole.text + '.' + fraction.text,
                             text + Text::tr("Decimals take a point."));
}

ExpressionAdvice headerAdvice(const AdvisedExpression& expression, qsizetype first, qsizetype last,
                              const WrittenFile& file, const QString& header) {
    for (const WrittenColumn& column : file.columns()) {
        if (comparableHeaders(column.headers()).contains(comparableHeader(header)))
            return expression.advice(
                first, last, nameInExpression(column.name().text()),
                Text::tr("%1 is the file's header. Its column is named %2.").arg(quoted(header), column.name().text()));
    }
    return expression.advice(first, last, "raw." + quoteName(header),
                             Text::tr("%1 is a header of the file, and no column reads it.").arg(quoted(header)));
}

std::optional<ExpressionAdvice> headerAt(const AdvisedExpression& expression, qsizetype index, const WrittenFile& file,
                                         const QStringList& headers) {
    const QStringList comparable = comparableHeaders(headers);
    const SqlToken token = expression.at(index);
    // 'Unit Price' > 0 compares two constants, and so holds for every row.
    const bool isQuotedAsText =
        token.kind == SqlToken::Kind::String && expression.isOperator(index + 1) &&
        expression.at(index + (expression.isOperator(index + 2) ? 3 : 2)).kind == SqlToken::Kind::Number;
    if (!isQuotedAsText && !expression.isFreeName(index))
        return std::nullopt;
    qsizetype last = index;
    while (token.kind == SqlToken::Kind::Word && expression.at(last + 1).kind == SqlToken::Kind::Word)
        ++last;
    for (; last >= index; --last) {
        const QString name = last == index ? token.value : expression.span(index, last);
        if (!isQuotedAsText && file.columnNames().contains(name, Qt::CaseInsensitive))
            return std::nullopt;
        if (const qsizetype header = comparable.indexOf(comparableHeader(name)); header >= 0)
            return headerAdvice(expression, index, last, file, headers[header]);
    }
    return std::nullopt;
}

} // namespace

std::optional<ExpressionAdvice> adviseOn(const QString& expression, const WrittenFile& file,
                                         const QStringList& headers) {
    const AdvisedExpression tokens(expression);
    QList<bool> areLists{false}; // for each open parenthesis
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const SqlToken before = tokens.at(index - 1);
        if (tokens.at(index).isSymbol('('))
            areLists << (before.isName() && (before.isWord("in") || !isSqlKeyword(before)));
        else if (tokens.at(index).isSymbol(')') && areLists.size() > 1)
            areLists.removeLast();
        if (auto advice = decimalCommaAt(tokens, index, areLists.back()))
            return advice;
        if (auto advice = headerAt(tokens, index, file, headers))
            return advice;
    }
    return std::nullopt;
}

QString withColumnRenamed(const QString& expression, const QString& from, const QString& to) {
    const AdvisedExpression tokens(expression);
    QString renamed = expression;
    for (qsizetype index = tokens.size() - 1; index >= 0; --index) {
        const SqlToken token = tokens.at(index);
        const bool isOldValue =
            token.isName() && tokens.at(index - 1).isSymbol('.') && tokens.at(index - 2).isWord("old");
        if ((isOldValue || tokens.isFreeName(index)) && token.value.compare(from, Qt::CaseInsensitive) == 0)
            renamed.replace(token.offset, token.text.size(), nameInExpression(to));
    }
    return renamed;
}

} // namespace studio
