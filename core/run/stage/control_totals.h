// Adds up a file's records, and compares the result with the figures that its supplier states.
#pragma once

#include "core/read/source_file.h"
#include "core/transform/value_converter.h"

#include <map>

namespace studio {

// Exact, however many numbers there are and however long.
class ExactSum {
public:
    void add(const Decimal& number);
    void add(const ExactSum& other);
    Decimal total() const;

private:
    std::map<int, int64_t> m_places; // by power of ten; nothing is carried until the end
};

// What a piece states: for each of the control totals, its figure if it has one.
using StatedFigures = std::vector<std::optional<QString>>;
// For a piece that has been read through. Figures in names are left out.
StatedFigures figuresStatedIn(const FilePlan& file, const OpenRequest& request, const SourceFile& piece);

// For one thread. It sees every record as the file has it, before any rule.
class RecordTotals {
public:
    RecordTotals(const FilePlan& file, const QStringList& headers, const ValueRules& rules);

    void add(const Batch& batch);
    void add(const RecordTotals& other);
    // A sentence for each figure that is missing or differs. Each piece is held to its own figure, unless all that
    // state one state that of the whole file.
    QStringList misses(const Pieces& pieces, const std::vector<StatedFigures>& stated, const QString& name) const;

private:
    struct Tally {
        qint64 records = 0;
        ExactSum sum;
        qint64 unreadable = 0;

        void add(const Tally& other);
    };
    struct Summed {
        const ControlTotal* total;
        std::optional<ValueConverter> cleaner; // null for a count
        size_t field = 0;
        std::vector<Tally> tallies; // by piece

        Tally& tallyOf(size_t piece);
    };

    QString missOf(const Summed& summed, const Tally& tally, const std::optional<QString>& found) const;
    QStringList missesOf(const Summed& summed, const Pieces& pieces, const StatedFigures& byPiece) const;

    ValueRules m_rules;
    std::vector<Summed> m_summed;
    Decimal m_number;
};

} // namespace studio
