// A file's rules, compiled: manipulators, litmus tests, columns, warning tests and post-row processors.
#pragma once

#include "core/read/piece.h"
#include "core/transform/row_steps.h"
#include "core/transform/stored_values.h"

namespace studio {

enum class Verdict : uint8_t {
    Good,
    Bad,
    Malformed, // bad, and its fields cannot be trusted: its key is only a guess
    Filtered,
    Remove, // a delta's remove row
};

// Valid during the call that it is passed to.
struct RowOutcome {
    Verdict verdict;
    std::string_view key;              // empty if the key is lost, or the mode has none
    Values values;                     // of a good row
    std::span<const Field> source;     // after the manipulators
    std::span<const Finding> findings; // a bad row's faults, or a good row's warnings
    Values stored;                     // of a good row, as the table gets them
    std::string_view labels;           // of a good row's references
};

struct TestedChange {
    bool isBad = false;
    std::vector<Finding> failures; // a bad change's fault, or the warnings of another
};

// For one thread. Making one validates the rules; bind() then fits it to a file's headers.
class RowPipeline {
public:
    using Sink = std::function<void(const RowOutcome&)>;

    RowPipeline(const FilePlan& file, Codes& codes, const ValueRules& rules, const Job& job);

    QList<QStringList> wantedHeaders() const { return m_fields.wantedHeaders(); }
    void bind(const QStringList& headers, const QString& path, const Pieces& pieces = {});
    QStringList unmappedHeaders() const { return m_fields.unmappedHeaders(); }

    // Whether a row's outcome depends on the rows before it.
    bool needsFileOrder() const { return !orderReason().isEmpty(); }
    // Why known rows cannot be skipped; empty if they can.
    QString fullRunReason() const;

    // Gives one outcome for each row that the record becomes.
    void process(const RecordView& record, const Sink& sink);
    // Whether its columns convert and it has a key. No step or test sees it.
    bool readsAsARow(const RecordView& record);

    // During a call of the sink, for a filtered row: its stored values in these columns. Empty unless all convert.
    std::vector<Value> storedValuesIn(const std::vector<int>& columns);
    // Runs the change tests. The table's row, the good row that would replace it and that one's fields are encoded.
    TestedChange testChange(std::string_view before, std::string_view after, std::string_view source, qint64 line);
    const std::vector<std::unique_ptr<PostRowProcessor>>& postRowSteps() const { return m_postRowSteps; }

private:
    struct Test {
        Expression fails;
        QString reason;
    };
    struct ManipulatorStep {
        std::unique_ptr<Manipulator> manipulator;
        Descriptor descriptor;
    };

    QString orderReason() const;
    std::vector<Test> compileTests(const std::vector<RowTest>& tests);
    void readStatus();
    void manipulate(size_t step, const Sink& sink);
    Verdict judge();
    void runTests();
    void checkColumns();
    bool encodeKey();
    void checkKey();

    const FilePlan& m_file;
    SourceFields m_fields;
    ExpressionCompiler m_compiler;
    Row m_row;
    StoredValues m_stored;
    size_t m_keyConstants; // they do not keep a key from being empty
    std::vector<ManipulatorStep> m_manipulators;
    std::vector<Test> m_litmusTests;
    std::vector<Test> m_warningTests;
    std::vector<Expression> m_changeTests;
    Expression m_allTests;
    std::vector<std::unique_ptr<PostRowProcessor>> m_postRowSteps;
    int m_statusSlot = -1;
    qsizetype m_headerCount = 0;

    ByteWriter m_key;
    std::vector<Finding> m_warnings;
    bool m_isHidden = false; // the record, in its sheet
};

ValueRules valueRulesOf(const QJsonObject& format, int maxDecimalDigits);

} // namespace studio
