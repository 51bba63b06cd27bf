#include "core/query/shown_places.h"

#include "core/query/cell_number.h"

#include <map>

namespace studio {

namespace {

constexpr int placesOfMoney = 2;
constexpr size_t mostUsualPlaces = 6;
constexpr qint64 rowsForUsualPlaces = 100;

} // namespace

int leastShownPlaces(ColumnType type, std::optional<int> scale) {
    return scale.value_or(type == ColumnType::Decimal ? placesOfMoney : 0);
}

RowColumns withUsualPlaces(const RowSet& set, qint64 count, const Job& job) {
    RowColumns columns = set.columns();
    std::map<size_t, std::vector<size_t>> places;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (columns[index].type == ColumnType::Decimal && columns[index].scale == placesOfMoney)
            places[index] = {};
    }
    if (places.empty())
        return columns;
    Arena texts;
    const auto note = [&](const FoundRow& row) {
        for (auto& [index, seen] : places) {
            if (const auto number = CellNumber::of(row.values[index], texts))
                seen.push_back(std::min(number->fraction.size(), mostUsualPlaces));
        }
    };
    set.read(RowNumbers::upTo(std::min(count, rowsForUsualPlaces)), note, job);
    for (auto& [index, seen] : places) {
        std::ranges::sort(seen);
        // The median, so that an odd value does not lengthen all the others.
        if (!seen.empty())
            columns[index].scale = std::max(placesOfMoney, int(seen[seen.size() / 2]));
    }
    return columns;
}

} // namespace studio
