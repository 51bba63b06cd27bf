#include "core/run/stage/respelled_rows.h"

#include "core/base/text.h"

namespace studio {

namespace {

// The rows of a scan, some thousands at a time.
class RowRespeller {
public:
    RowRespeller(const FilePlan& file, TargetTable& table, RowSorter& sorter)
        : m_file(file), m_table(table), m_sorter(sorter), m_columns(table.respellingColumns()) {}

    void add(std::string_view encodedRow) {
        constexpr size_t mostRows = 4000;
        constexpr size_t mostBytes = size_t(8) << 20;
        Row& row = m_rows.emplace_back(Row{EvaluatedRow::decode(m_arena.copy(encodedRow))});
        decodeRow(row.evaluated.values, row.values);
        decodeKey(row.evaluated.key, row.key, m_arena);
        m_size += encodedRow.size();
        if (m_rows.size() >= mostRows || m_size >= mostBytes)
            flush();
    }

    void flush() {
        for (const size_t column : m_columns)
            respell(column);
        for (Row& row : m_rows)
            pass(row);
        m_rows.clear();
        m_arena.clear();
        m_size = 0;
    }

private:
    // A row that is not good has only its key.
    struct Row {
        EvaluatedRow evaluated;
        std::vector<Value> values;
        std::vector<Value> key;
        std::vector<Finding> faults;
        bool hasLostKey = false;
    };

    void respell(size_t column) {
        const auto part = size_t(std::ranges::find(m_file.key, int(column)) - m_file.key.begin());
        std::vector<Value> values;
        for (const Row& row : m_rows) {
            const Value value = part < row.key.size() ? row.key[part]
                                : row.values.empty()  ? Value()
                                                      : row.values[column];
            values.push_back(m_file.columns[column].reference ? Value() : value);
        }
        for (const Refusal& refusal : m_table.respell(column, values, m_arena)) {
            Row& row = m_rows[refusal.row];
            row.faults.push_back({m_file.columns[column].name, refusal.reason, Text::tr("not of the column's type")});
            row.hasLostKey = row.hasLostKey || part < row.key.size();
        }
        for (size_t index = 0; index < m_rows.size(); ++index) {
            Row& row = m_rows[index];
            if (part < row.key.size() && !values[index].isNull())
                row.key[part] = values[index];
            if (!row.values.empty() && !values[index].isNull())
                row.values[column] = values[index];
        }
    }

    void pass(Row& row) {
        for (ByteWriter* bytes : {&m_key, &m_values, &m_findings})
            bytes->clear();
        for (const Value& part : row.hasLostKey ? Values() : row.key)
            encodeKeyPart(part, m_key);
        row.evaluated.key = m_key.view();
        if (row.faults.empty()) {
            encodeRow(row.values, m_values);
        } else if (row.evaluated.verdict == Verdict::Good || row.evaluated.verdict == Verdict::Remove) {
            encodeFindings(row.faults, m_findings);
            row.evaluated.verdict = Verdict::Bad;
            row.evaluated.findings = m_findings.view();
        }
        row.evaluated.values = m_values.view();
        m_sorter.add(row.evaluated);
    }

    const FilePlan& m_file;
    TargetTable& m_table;
    RowSorter& m_sorter;
    std::vector<size_t> m_columns;
    std::vector<Row> m_rows;
    size_t m_size = 0;
    Arena m_arena;
    ByteWriter m_key;
    ByteWriter m_values;
    ByteWriter m_findings;
};

} // namespace

void respellRows(Scan& scan, const FilePlan& file, TargetTable& table, const QString& spillFolder, const Job& job) {
    if (table.respellingColumns().empty())
        return;
    auto sorter = std::make_unique<RowSorter>(spillFolder, RowSorter::Order::ByKey);
    RowRespeller respeller(file, table, *sorter);
    for (const auto rows = scan.rows(); rows->next(); job.stopIfCancelled())
        respeller.add(rows->payload());
    respeller.flush();
    sorter->finish();
    scan.sorters.clear();
    scan.sorters.push_back(std::move(sorter));
}

} // namespace studio
