// Values that are right, but in another column or on another row.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"
#include "core/history/changes.h"

#include <cmath>

namespace studio {
namespace {

constexpr Bar disturbedBar{.least = 0.1, .glaring = 0.5, .leastRows = 8};

// Numbers may have had their usual move as well, so they need only be much nearer to the other column's than their own.
bool tookValuesOf(const ColumnInquiry& column, size_t other) {
    const auto moves = std::span(column.moves()).first(std::min<size_t>(100, column.moves().size()));
    const auto fits = [&](const Move& move) {
        const Value& theirs = column.sample().rows()[move.row].before[other];
        if (move.after.isNull() || theirs.isNull())
            return move.after == theirs;
        if (!move.after.isNumber() || !theirs.isNumber())
            return move.after.toText() == theirs.toText();
        const auto toTheirs = factorBetween(move.after, theirs);
        const auto toOwn = factorBetween(move.after, move.before);
        return move.after.toReal() == theirs.toReal() ||
               (toTheirs && *toTheirs < 2 && (!toOwn || 3 * std::log(*toTheirs) < std::log(*toOwn)));
    };
    return 10 * std::ranges::count_if(moves, fits) >= 7 * std::ssize(moves);
}

bool hasCollapsed(const ColumnInquiry& column) {
    return 2 * column.figure("sameValue") > column.figure(changedFigure);
}

void tellOfOtherColumns(Inquiry& in, const std::vector<ColumnInquiry>& disturbed) {
    for (const ColumnInquiry& column : disturbed) {
        for (size_t index = 0; index < in.plan.columns.size() && !in.isExplained(column); ++index) {
            if (index == column.index() || !tookValuesOf(column, index))
                continue;
            const ColumnInquiry other = in.changesIn(index);
            const bool isSwap = !other.moves().empty() && tookValuesOf(other, column.index());
            // Today's "previous price" is yesterday's price, as only history can tell. And any column may be all 0.
            if (!isSwap && (column.pastLoads() < loadsToLearnFrom || hasCollapsed(column)))
                continue;
            LoadFinding finding = column.finding();
            if (isSwap)
                finding.columns << other.name();
            in.tell(finding,
                    isSwap ? Text::tr("have these two columns swapped")
                           : Text::tr("took the value of the column %1").arg(other.name()),
                    column.rows(), {});
        }
    }
}

// How far the new values of a column are its old ones. Equal values are kept or left out together.
class Overlap {
public:
    explicit Overlap(double changes) : m_keepsOneIn(uint64_t(changes) / 5000 + 1) {}

    void add(const Value& value, bool isNew) {
        if (const uint64_t hash = hashOfValue(value); hash % m_keepsOneIn == 0)
            ++m_counts[hash][isNew ? 1 : 0];
    }

    bool isShuffle(bool hasHistory) const {
        qint64 all = 0;
        qint64 kept = 0;
        for (const auto& [hash, counts] : m_counts) {
            all += counts[1];
            kept += std::min(counts[0], counts[1]);
        }
        // Any two draws from a few values overlap.
        return std::ssize(m_counts) >= (hasHistory ? 4 : std::max<qint64>(8, all / 3)) &&
               10 * kept >= (hasHistory ? 8 : 9) * all;
    }

private:
    uint64_t m_keepsOneIn;
    std::unordered_map<uint64_t, std::array<qint64, 2>> m_counts;
};

// Whether each row's number moved far, while the column as a whole stayed as it was.
bool keptItsSpread(const ColumnInquiry& column) {
    std::vector<double> before;
    std::vector<double> after;
    for (const Move& move : column.moves()) {
        if (factorBetween(move.before, move.after)) {
            before.push_back(std::log(std::abs(move.before.toReal())));
            after.push_back(std::log(std::abs(move.after.toReal())));
        }
    }
    const auto middleDistance = [&] {
        std::vector<double> distances(before.size());
        std::ranges::transform(before, after, distances.begin(), [](double a, double b) { return std::abs(a - b); });
        return quantileOf(distances, 0.5);
    };
    if (before.empty())
        return false;
    const double byRow = middleDistance();
    std::ranges::sort(before);
    std::ranges::sort(after);
    return 4 * middleDistance() < byRow;
}

void tellOfOtherRows(Inquiry& in, const std::vector<ColumnInquiry>& disturbed) {
    std::vector<Overlap> overlaps;
    overlaps.reserve(disturbed.size());
    for (const ColumnInquiry& column : disturbed)
        overlaps.emplace_back(column.figure(changedFigure));
    Changes(in.workspace, in.load, in.fileIndex).visit(ChangeKind::Changed, [&](const ChangedRow& row) {
        in.job.stopIfCancelled();
        for (size_t index = 0; index < disturbed.size(); ++index) {
            if (const size_t column = disturbed[index].index(); row.before[column] != row.after[column]) {
                overlaps[index].add(row.before[column], false);
                overlaps[index].add(row.after[column], true);
            }
        }
    });
    // Columns that slip together, as when the key alone is sorted, have one cause.
    std::optional<LoadFinding> finding;
    QList<Count> usual;
    for (size_t index = 0; index < disturbed.size(); ++index) {
        const ColumnInquiry& column = disturbed[index];
        const bool hasHistory = column.pastLoads() >= loadsToLearnFrom;
        if (in.isExplained(column) || hasCollapsed(column) ||
            !(overlaps[index].isShuffle(hasHistory) ||
              (hasHistory && movedUnusuallyFar(column) && keptItsSpread(column))))
            continue;
        if (finding) {
            finding->columns << column.name();
        } else {
            finding = column.finding();
            usual = column.past(changedFigure);
        }
    }
    if (finding)
        in.tell(*finding, Text::tr("changed, and the new values look like those of other rows"), in.now.changed.rows,
                usual);
}

void judgePlaces(Inquiry& in) {
    std::vector<ColumnInquiry> disturbed;
    for (size_t index = 0; index < in.plan.columns.size(); ++index) {
        if (in.changed.moves(index).empty())
            continue;
        const ColumnInquiry column = in.changesIn(index);
        if (!in.isExplained(column) && (column.isUnusual(changedFigure, disturbedBar) || movedUnusuallyFar(column)))
            disturbed.push_back(column);
    }
    tellOfOtherColumns(in, disturbed);
    if (!std::ranges::all_of(disturbed, [&](const ColumnInquiry& column) { return in.isExplained(column); }))
        tellOfOtherRows(in, disturbed);
}

} // namespace

FindingKind misplacedKind() {
    return {.id = "misplaced", .displayName = Text::tr("Values in the wrong place"), .judgeFile = judgePlaces};
}

} // namespace studio
