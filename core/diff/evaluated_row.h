// A row that has been through the rules, as it waits in a sorter for its turn.
#pragma once

#include "core/base/hash.h"
#include "core/diff/spill_sorter.h"
#include "core/transform/row_pipeline.h"

namespace studio {

// Does not own its bytes.
struct EvaluatedRow {
    std::string_view key; // empty if there is none
    qint64 rowNumber = 0;
    qint64 line = 0;
    Verdict verdict = Verdict::Good;
    bool hasLostKey = false;
    Hash record;
    std::string_view values;
    std::string_view source;
    std::string_view findings;
    std::string_view labels;

    bool isBad() const { return verdict == Verdict::Bad || verdict == Verdict::Malformed; }
    void encode(ByteWriter& out) const;
    static EvaluatedRow decode(std::string_view bytes);
};

void encodeFields(std::span<const Field> fields, ByteWriter& out);
void encodeFindings(std::span<const Finding> findings, ByteWriter& out);
std::vector<Finding> decodeFindings(std::string_view bytes);

// Gives its rows back by key and then in the file's order, or in the file's order alone. There, the entries
// of one row keep the order they were added in.
class RowSorter {
public:
    enum class Order { ByKey, ByFile };

    RowSorter(const QString& spillFolder, Order order, size_t budget = SpillSorter::defaultBudget)
        : m_sorter(spillFolder, budget), m_order(order) {}

    void add(const EvaluatedRow& row);
    void finish();
    // A cursor's payloads are encoded rows.
    const SpillSorter* sorted() const { return &m_sorter; }

private:
    SpillSorter m_sorter;
    Order m_order;
    uint64_t m_added = 0;
    ByteWriter m_key;
    ByteWriter m_payload;
};

} // namespace studio
