// Some of a load's changed or added rows, few enough that looking at them costs the same in any load.
#pragma once

#include "core/base/job.h"
#include "core/base/value.h"
#include "core/diff/staged_file.h"

namespace studio {

// What becomes of one cell. In an added row, `before` is NULL.
struct Move {
    const Value& before;
    const Value& after;
    size_t row = 0; // in the sample
};

class Sample {
public:
    struct Row {
        uint32_t rank = 0; // a hash of the key; the lowest are taken, so every load favours the same keys
        std::string_view key;
        qint64 line = 0;
        std::vector<Value> before;
        std::vector<Value> after;
    };

    Sample(StagedReader& staged, ChangeKind kind, const Job& job);
    ~Sample() = default;
    Q_DISABLE_COPY_MOVE(Sample)

    ChangeKind kind() const { return m_kind; }
    bool isOfAddedRows() const { return m_kind == ChangeKind::Added; }
    const QStringList& columns() const { return m_columns; }
    // The lowest rank first.
    const std::vector<Row>& rows() const { return m_rows; }
    // The cells that differ; of added rows, all.
    const std::vector<Move>& moves(size_t column) const { return m_moves[column]; }
    // How many of the load's rows so many of the sample's stand for.
    double scaled(size_t count) const { return double(count) * m_weight; }

private:
    void take(const Change& change, uint32_t rank);

    ChangeKind m_kind;
    QStringList m_columns;
    Arena m_bytes;
    size_t m_size = 0;
    std::vector<Row> m_rows;
    std::vector<std::vector<Move>> m_moves;
    double m_weight = 1;
};

// Equal for equal values.
uint64_t hashOfValue(const Value& value);
// How many times larger one size is than the other. Null unless both are numbers other than 0.
std::optional<double> factorBetween(const Value& one, const Value& other);
// Takes a list that is not empty, and a fraction from 0 to 1.
double quantileOf(std::vector<double> numbers, double fraction);
size_t characterCount(std::string_view text);

} // namespace studio
