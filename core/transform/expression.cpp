#include "core/transform/expression.h"

#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/transform/sql_functions.h"

#include <QScopedValueRollback>

namespace studio {
namespace {

using InputKind = Expression::Input::Kind;

// The cast gives a parameter the affinity of a table's column, so that qty = '5' means what it does in a CHECK.
QString affinityOf(ColumnType type) {
    switch (type) {
    case ColumnType::Integer:
    case ColumnType::Boolean: return "INTEGER";
    case ColumnType::Decimal:
    case ColumnType::Real: return "REAL";
    default: return "TEXT";
    }
}

} // namespace

// Replaces each name with a parameter, and leaves the rest of the text to SQLite.
class ExpressionCompiler::Rewriter {
public:
    Rewriter(ExpressionCompiler& compiler, const QString& text, QString place, size_t visibleColumns)
        : m_compiler(compiler), m_columns(compiler.m_file.columns), m_tokens(sqlTokens(text)),
          m_place(std::move(place)), m_visibleColumns(visibleColumns) {}

    Expression run() {
        for (qsizetype end = 0; m_at < m_tokens.size(); ++m_at) {
            if (m_tokens[m_at].offset > end)
                m_expression.sql += ' ';
            m_expression.sql += rewritten(m_tokens[m_at]);
            end = m_tokens[m_at].offset + m_tokens[m_at].text.size();
        }
        if (m_depth != 0)
            refuse(Text::tr("A parenthesis is never closed."));
        return std::move(m_expression);
    }

private:
    [[noreturn]] void refuse(const QString& cause) const { fail(ErrorKind::Definition, m_place, cause, "expression"); }

    SqlToken ahead(qsizetype count) const { return m_tokens.value(m_at + count, {SqlToken::Kind::Symbol}); }

    QString rewritten(const SqlToken& token) {
        m_depth += int(token.isSymbol('(')) - int(token.isSymbol(')'));
        if (token.kind == SqlToken::Kind::Unclosed)
            refuse(Text::tr("The quote at %1 is never closed.").arg(token.text.left(30)));
        if (token.kind == SqlToken::Kind::Parameter || token.isSymbol(';') || m_depth < 0)
            refuse(Text::tr("%1 is out of place here.").arg(quoted(token.text)));
        if (!token.isName() || ahead(-1).isWord("AS") || ahead(-1).isWord("COLLATE"))
            return token.text;
        if (ahead(1).isSymbol('.') && ahead(2).isName())
            return qualifiedName(token);
        if (!isRepeatableSql(token, ahead(1)))
            noteUnrepeatable(token.value);
        if ((token.isWord("lookup") || token.isWord("known")) && ahead(1).isSymbol('('))
            return codeFunction(token);
        return ahead(1).isSymbol('(') || isSqlKeyword(token) ? token.text : column(token);
    }

    QString column(const SqlToken& token) {
        const int index = m_compiler.m_file.columnIndex(token.value);
        if (index < 0)
            return token.text;
        if (size_t(index) >= m_visibleColumns)
            refuse(Text::tr("%1 is not listed before this column. For the file's text, write raw.%2.")
                       .arg(quoted(token.value), quoteName(token.value)));
        noteSubject(m_columns[size_t(index)].name);
        return input(InputKind::Column, index, affinityOf(m_columns[size_t(index)].shownType()));
    }

    QString qualifiedName(const SqlToken& qualifier) {
        const SqlToken name = ahead(2);
        const auto is = [](const SqlToken& token, const char* word) { return token.value.toLower() == word; };
        m_at += 2;
        if (is(qualifier, "raw")) {
            for (const Column& mapped : m_columns) {
                if (mapped.expression.isEmpty() && findField({{name.value}}, mapped.from.headers) >= 0)
                    noteSubject(mapped.name);
            }
            return input(InputKind::Raw, m_compiler.m_fields.need({{name.value}}), "TEXT");
        }
        if (is(qualifier, "old"))
            return oldColumn(name);
        if (!is(qualifier, "source") || !(is(name, "file") || is(name, "sheet") || is(name, "line")))
            return qualifier.text + '.' + name.text;
        noteUnrepeatable("source." + name.value);
        if (is(name, "sheet"))
            return input(InputKind::Sheet, 0, "TEXT");
        return is(name, "file") ? input(InputKind::File, 0, "TEXT") : input(InputKind::Line, 0, "INTEGER");
    }

    QString oldColumn(const SqlToken& name) {
        if (!m_compiler.m_seesOldValues)
            refuse(Text::tr("Only a change test can see old.%1.").arg(name.text));
        const int index = m_compiler.m_file.columnIndex(name.value);
        if (index < 0)
            refuse(Text::tr("%1 is not one of the columns.").arg(quoted(name.value)));
        noteSubject(m_columns[size_t(index)].name);
        return input(InputKind::Old, index, affinityOf(m_columns[size_t(index)].shownType()));
    }

    QString codeFunction(const SqlToken& function) {
        const SqlToken name = ahead(2);
        if (name.kind != SqlToken::Kind::String || !ahead(3).isSymbol(','))
            refuse(Text::tr("Write the name in single quotes: %1('NAME', value).").arg(function.text));
        Codes& codes = m_compiler.m_codes;
        m_compiler.m_tables.push_back(function.isWord("lookup") ? &codes.lookup(name.value, m_place)
                                                                : &codes.existence(name.value, m_place));
        m_at += 2;
        ++m_depth;
        return function.text + '(' + QString::number(m_compiler.m_tables.size() - 1);
    }

    // An input has the same parameter in every expression of the file, so that they can be combined.
    QString input(InputKind kind, int index, const QString& affinity) {
        constexpr int kindCount = 6;
        const Expression::Input wanted{kind, index, index * kindCount + int(kind) + 1};
        if (std::ranges::count(m_expression.inputs, wanted) == 0)
            m_expression.inputs.push_back(wanted);
        return QStringLiteral(" CAST(?%1 AS %2)").arg(wanted.parameter).arg(affinity);
    }

    void noteSubject(const QString& name) {
        if (m_expression.subject.isEmpty())
            m_expression.subject = name;
    }

    void noteUnrepeatable(const QString& name) {
        m_compiler.m_unrepeatable = Text::tr("%1 uses %2").arg(m_place, name);
    }

    ExpressionCompiler& m_compiler;
    const std::vector<Column>& m_columns;
    QList<SqlToken> m_tokens;
    QString m_place;
    size_t m_visibleColumns;
    Expression m_expression;
    qsizetype m_at = 0;
    int m_depth = 0;
};

ExpressionCompiler::ExpressionCompiler(const FilePlan& file, SourceFields& fields, Codes& codes, const Job& job)
    : m_file(file), m_fields(fields), m_codes(codes), m_database(SqliteDatabase::inMemory, job) {
    addTextFunctions(m_database);
    addCodeFunctions(m_database, m_tables);
}

Expression ExpressionCompiler::compile(const QString& text, Ask ask, const QString& place, size_t visibleColumns) {
    Expression expression = Rewriter(*this, text, place, visibleColumns).run();
    expression.sql = '(' + expression.sql + (ask == Ask::Value ? ")" : ask == Ask::IsTrue ? ") IS TRUE" : ") IS FALSE");
    const auto compiled = attempt([&] {
        // Only WHERE refuses aggregates, which would quietly see one row.
        m_database.prepare("SELECT 1 WHERE " + expression.sql);
        expression.statement = m_database.prepare("SELECT " + expression.sql);
    });
    if (compiled)
        return expression;
    QString cause = compiled.error().cause;
    if (cause.startsWith("near \")\"") || cause.startsWith("incomplete"))
        cause = Text::tr("something is missing at the end or before a parenthesis");
    else if (cause.startsWith("near \"CAST\""))
        cause = Text::tr("an operator is missing before a column's name");
    fail(ErrorKind::Definition, place, Text::tr("%1 does not compile: %2.").arg(quoted(text), cause), "expression");
}

Expression ExpressionCompiler::compileChangeTest(const QString& text, const QString& place) {
    const QScopedValueRollback seeing(m_seesOldValues, true);
    return compile(text, Ask::IsFalse, place);
}

Expression ExpressionCompiler::combine(const std::vector<const Expression*>& parts) {
    Expression combined{.sql = "0"};
    for (const Expression* part : parts) {
        combined.sql += ", " + part->sql;
        for (const Expression::Input& input : part->inputs) {
            if (std::ranges::count(combined.inputs, input) == 0)
                combined.inputs.push_back(input);
        }
    }
    combined.sql.remove(0, parts.empty() ? 0 : 3);
    combined.statement = m_database.prepare("SELECT " + combined.sql);
    return combined;
}

QString ExpressionCompiler::unrepeatableReason() const {
    for (const CodeTable* table : m_tables) {
        if (table->grows)
            return Text::tr("the existence %1 grows during the run").arg(quoted(table->name()));
    }
    return m_unrepeatable;
}

} // namespace studio
