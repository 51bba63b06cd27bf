#include "core/run/apply/change_order.h"

#include "core/base/hash.h"
#include "core/diff/spill_sorter.h"

namespace studio {
namespace {

constexpr uint64_t noValues = 0;
constexpr size_t nobody = SIZE_MAX;

// A change waits for the one that gives the values which it needs. Both are lists of columns.
struct Tie {
    std::vector<size_t> needs;
    std::vector<size_t> gives;
};

std::vector<Tie> tiesOf(const StagedLayout& layout, ChangeKind kind, const RowTies& rowTies) {
    const QStringList all = layout.columns + layout.otherColumns;
    const auto placesOf = [&](const QStringList& names) {
        std::vector<size_t> places;
        for (const QString& name : names) {
            const auto isIt = [&](const QString& one) { return one.compare(name, Qt::CaseInsensitive) == 0; };
            places.push_back(size_t(std::ranges::find_if(all, isIt) - all.begin()));
        }
        return places;
    };
    std::vector<Tie> ties;
    if (kind == ChangeKind::Changed) {
        for (const QStringList& key : rowTies.uniqueKeys)
            ties.push_back({placesOf(key), placesOf(key)});
    } else {
        for (const ForeignKey& reference : rowTies.ownReferences)
            ties.push_back({placesOf(reference.columns), placesOf(reference.parentColumns)});
    }
    return ties;
}

// By their text, since a column and its parent may be of different types. A collision only costs a retry.
uint64_t hashOfParts(Values row, const std::vector<size_t>& columns) {
    uint64_t hash = 0;
    for (const size_t column : columns) {
        if (column >= row.size() || row[column].isNull())
            return noValues;
        const Value& value = row[column];
        hash = hash * 31 + (value.text.empty() ? hashOf(value.toText()) : hashOf(value.text)).low;
    }
    return hash;
}

// For each change and then each tie, the number of the change that it waits for.
std::vector<size_t> findAwaited(StagedReader& staged, ChangeKind kind, const std::vector<Tie>& ties, const Job& job) {
    std::vector<uint64_t> needed;
    std::vector<std::vector<std::pair<uint64_t, size_t>>> givers(ties.size());
    std::vector<Value> needing;
    std::vector<Value> giving;
    staged.read(kind, [&](std::span<const Change> changes) {
        job.stopIfCancelled();
        for (const Change& change : changes) {
            needing.clear();
            giving.clear();
            decodeRow(kind == ChangeKind::Deleted ? change.before : change.after, needing);
            decodeRow(kind == ChangeKind::Added ? change.after : change.before, giving);
            for (size_t tie = 0; tie < ties.size(); ++tie) {
                const uint64_t needs = hashOfParts(needing, ties[tie].needs);
                const uint64_t gives = hashOfParts(giving, ties[tie].gives);
                if (gives != noValues && (gives != needs || kind != ChangeKind::Changed))
                    givers[tie].emplace_back(gives, needed.size() / ties.size());
                needed.push_back(needs == gives ? noValues : needs);
            }
        }
    });
    for (auto& ofTie : givers)
        std::ranges::sort(ofTie);
    std::vector<size_t> awaited(needed.size(), nobody);
    for (size_t index = 0; index < needed.size(); ++index) {
        const auto& ofTie = givers[index % ties.size()];
        if (const auto giver = std::ranges::lower_bound(ofTie, std::pair(needed[index], size_t(0)));
            giver != ofTie.end() && giver->first == needed[index])
            awaited[index] = giver->second;
    }
    return awaited;
}

// One more than the length of the longest chain that each change waits for. A cycle is cut where it closes.
std::vector<uint64_t> depthsOf(const std::vector<size_t>& awaited, size_t tieCount) {
    std::vector<uint64_t> depths(awaited.size() / tieCount);
    std::vector<size_t> path;
    for (size_t start = 0; start < depths.size(); ++start) {
        for (path.assign(depths[start] == 0 ? 1 : 0, start); !path.empty();) {
            const size_t change = path.back();
            const auto others = std::span(awaited).subspan(change * tieCount, tieCount);
            depths[change] = 1;
            if (const auto unseen =
                    std::ranges::find_if(others, [&](size_t other) { return other != nobody && depths[other] == 0; });
                unseen != others.end()) {
                path.push_back(*unseen);
                continue;
            }
            for (const size_t other : others)
                depths[change] = std::max(depths[change], other == nobody ? 1 : depths[other] + 1);
            path.pop_back();
        }
    }
    return depths;
}

} // namespace

void readInWritingOrder(StagedReader& staged, ChangeKind kind, const RowTies& rowTies, const QString& spillFolder,
                        const Job& job, const ChangeBatch::Work& visit) {
    const std::vector<Tie> ties = tiesOf(staged.layout(), kind, rowTies);
    const auto depths =
        ties.empty() ? std::vector<uint64_t>() : depthsOf(findAwaited(staged, kind, ties, job), ties.size());
    if (std::ranges::all_of(depths, [](uint64_t depth) { return depth == 1; }))
        return staged.read(kind, visit);

    SpillSorter sorter(spillFolder);
    ByteWriter order;
    ByteWriter bytes;
    size_t number = 0;
    staged.read(kind, [&](std::span<const Change> changes) {
        job.stopIfCancelled();
        for (const Change& change : changes) {
            order.clear();
            order.putFixed(kind == ChangeKind::Deleted ? ~depths[number] : depths[number]);
            order.putFixed(number++);
            bytes.clear();
            change.encode(bytes);
            sorter.add(order.view(), bytes.view());
        }
    });
    bytes = {};
    sorter.finish();
    ChangeBatch batch(visit);
    for (SortedCursor sorted({&sorter}); sorted.next();) {
        ByteReader in(sorted.payload());
        batch.add(Change::decode(in));
    }
    batch.flush();
}

} // namespace studio
