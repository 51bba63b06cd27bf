// One row on its way through a file's rules. A column is converted when something first needs it.
#pragma once

#include "core/transform/expression.h"
#include "core/transform/value_converter.h"

namespace studio {

// A failed check.
struct Finding {
    QString column;
    QString reason;
    QString cause; // the reason without the value, to group by
};

class Row {
public:
    Row(const FilePlan& file, const ValueRules& rules, SourceFields& fields, Codes& codes, ExpressionCompiler& compiler,
        Job job);

    // What manipulators and post-row processors see.
    Field field(int slot) const;
    // The text must last as long as the record.
    void setField(int slot, Field field);
    // By its index in the file, for a step that picks its fields from the headers.
    void setFieldAt(size_t index, Field field);
    bool isDelete() const { return m_isDelete; }
    // Whether an Ask::IsTrue condition holds. If it cannot be evaluated, the row is rejected and counts as meeting it.
    bool meets(Expression& condition);
    // Null, with the row rejected, if it cannot be evaluated.
    std::optional<Value> evaluate(Expression& expression);
    void drop() { m_state.isDropped = true; }
    void reject(Finding finding);
    bool isRejected() const { return !m_state.faults.empty(); }
    std::span<const Field> source() const { return m_state.fields; }
    // The output row, complete once the row is known to be good.
    Values values() const { return m_values; }

private:
    friend class RowPipeline;
    friend class StoredValues;

    enum class Conversion : uint8_t { Pending, Done, Failed };
    struct State {
        std::vector<Field> fields;
        std::vector<Field> made; // by steps, under headers that the file lacks
        std::vector<Finding> faults;
        bool isDropped = false;
    };
    struct PieceNames {
        std::string file;
        std::string sheet;
    };
    struct MappedColumn {
        const Column& column;
        ValueConverter converter;
        int slot = -1;
        Field constant;
        std::optional<Expression> expression;
        const CodeTable* lookup = nullptr;
        Value defaultValue;
        Finding failure;
    };

    void start(const RecordView& record);
    // Takes up an evaluated row again, beside the one that it would replace. All three are encoded.
    void startChange(std::string_view before, std::string_view after, std::string_view source, qint64 line);
    void restore(State state);
    const PieceNames& piece() const;
    bool convert(int column);
    bool tryToConvert(MappedColumn& mapped, Value& value);
    // Null if all is well, and then the statement stands on its result until it is reset.
    std::optional<Finding> run(Expression& expression);

    const SourceFields& m_sourceFields;
    const SqliteDatabase& m_database;
    Job m_job;
    std::vector<MappedColumn> m_columns;
    Arena m_defaults;
    std::vector<PieceNames> m_pieces{1};

    State m_state;
    qint64 m_line = 0;
    bool m_isDelete = false;
    std::vector<Value> m_values;
    std::vector<Value> m_oldValues;
    std::vector<Conversion> m_conversions;
    Arena m_arena;
};

} // namespace studio
