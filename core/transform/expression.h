// SQL expressions over one row, compiled in a SQLite database of their own.
#pragma once

#include "core/base/sqlite.h"
#include "core/transform/codes.h"
#include "core/transform/source_fields.h"

namespace studio {

struct Expression {
    struct Input {
        enum class Kind { Column, Raw, File, Line, Old, Sheet };
        Kind kind;
        int index; // of the column, or the field's slot
        int parameter;

        bool operator==(const Input&) const = default;
    };

    QString sql; // with a parameter for each input
    std::vector<Input> inputs;
    QString subject; // the column that a failure is shown on
    SqliteStatement statement;
};

// What an expression's result stands for.
enum class Ask { Value, IsTrue, IsFalse };

class ExpressionCompiler {
public:
    ExpressionCompiler(const FilePlan& file, SourceFields& fields, Codes& codes, const Job& job);

    // It sees the first `visibleColumns` columns; by default, all.
    Expression compile(const QString& text, Ask ask, const QString& place, size_t visibleColumns = SIZE_MAX);
    // Whether a change test fails. It also sees old.COLUMN.
    Expression compileChangeTest(const QString& text, const QString& place);
    // One statement that gives all their results, which costs less than a statement each.
    Expression combine(const std::vector<const Expression*>& parts);

    // Why a row's result could differ when the row has not changed; empty if it cannot.
    QString unrepeatableReason() const;
    const SqliteDatabase& database() const { return m_database; }

private:
    class Rewriter;

    const FilePlan& m_file;
    SourceFields& m_fields;
    Codes& m_codes;
    std::vector<const CodeTable*> m_tables; // in SQL, lookup() and known() take an index into these
    SqliteDatabase m_database;
    QString m_unrepeatable;
    bool m_seesOldValues = false;
};

} // namespace studio
