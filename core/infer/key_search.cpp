#include "core/infer/key_search.h"

#include "core/read/piece.h"
#include "core/transform/value_converter.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace studio {
namespace {

using Indexes = std::vector<size_t>;
// For each column, a hash of each row's value; 0 where it is empty.
using ColumnHashes = std::map<size_t, std::vector<size_t>>;

constexpr qint64 firstLookRows = 5000;
constexpr size_t mostColumnsHashed = 40;
constexpr size_t mostColumnsCombined = 8;
constexpr size_t longestKey = 4;

ColumnHashes hashColumns(const KeySample& sample, const Indexes& columns, qint64 maxRows) {
    std::vector<ValueConverter> converters;
    converters.reserve(columns.size());
    for (const size_t column : columns)
        converters.emplace_back(sample.columns[column],
                                ValueRules{.decimalSeparator = sample.decimalSeparator, .locale = sample.locale});
    ColumnHashes hashes;
    Arena arena;
    ByteWriter bytes;
    sample.visitRows(maxRows, [&](const RecordView& row) {
        arena.clear();
        for (size_t index = 0; index < columns.size(); ++index) {
            const Field field = converters[index].cleaned(row.field(columns[index]));
            Value value;
            if (!field.text().empty())
                converters[index].convert(field, value, arena);
            bytes.clear();
            encodeKeyPart(value, bytes);
            if (sample.isPerPiece)
                bytes.putNumber(uint64_t(pieceOfLine(row.line)));
            hashes[columns[index]].push_back(value.isNull() ? 0 : std::hash<std::string_view>()(bytes.view()));
        }
    });
    return hashes;
}

bool tellsRowsApart(const ColumnHashes& hashes, const Indexes& key) {
    if (hashes.empty())
        return true;
    constexpr size_t oddMultiplier = 0x9E3779B97F4A7C15;
    std::vector<size_t> combined(hashes.begin()->second.size());
    for (const size_t column : key)
        std::ranges::transform(combined, hashes.at(column), combined.begin(),
                               [](size_t sofar, size_t next) { return sofar * oddMultiplier + next; });
    std::ranges::sort(combined);
    return combined.front() != 0 && std::ranges::adjacent_find(combined) == combined.end();
}

bool isNamedLikeKey(const Column& column) {
    static const QRegularExpression word(
        "(^|_)(id|key|sku|code|no|nr|num|number|ref|ean|gtin|upc|isbn|uuid|symbol)($|_)|nummer$");
    return column.name.contains(word);
}

// In the first column, less of a name will do.
bool isLikelyKey(const std::vector<Column>& columns, size_t index) {
    static const QRegularExpression word(
        "(id|nr|no|code|sku|num|key)$|^(item|article|artikel|art|part|product|produkt|r[eé]f[eé]rence)$");
    return isNamedLikeKey(columns[index]) || (index == 0 && columns[index].name.contains(word));
}

// A price or a quantity can be unique by chance, and changes tomorrow.
bool isMeasure(const Column& column) {
    static const QRegularExpression word("(^|_)(qty|quantity|stock|count|amount|total|price|cost|weight|value|menge|"
                                         "preis|bestand|units|sales|sold|revenue|forecast|budget|anzahl|umsatz)($|_)");
    // A number under the name of a period is that period's figure.
    static const QRegularExpression period(
        R"(\A(jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?|sep(t|tember)?)"
        R"(|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|q[1-4]|(k?w|week)_?\d+|(\w*_)?(19|20)\d\d)(_?\d+)*\z)");
    return column.type == ColumnType::Decimal || column.type == ColumnType::Real ||
           column.type == ColumnType::Boolean || !column.strip.isEmpty() ||
           (column.name.contains(word) && !isNamedLikeKey(column)) ||
           (column.type == ColumnType::Integer && column.name.contains(period) && !isNamedLikeKey(column));
}

Indexes keyCandidates(const KeySample& sample) {
    const std::vector<Column>& columns = sample.columns;
    Indexes candidates(columns.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    std::erase_if(candidates, [&](size_t index) {
        return isMeasure(columns[index]) ||
               std::ranges::count(sample.ties, index) + std::ranges::count(sample.unused, index) > 0;
    });
    std::ranges::sort(candidates, {}, [&](size_t index) { return std::pair(!isLikelyKey(columns, index), index); });
    candidates.resize(std::min(candidates.size(), mostColumnsHashed));
    return candidates;
}

bool extendToKey(const ColumnHashes& hashes, std::span<const size_t> candidates, size_t size, Indexes& key) {
    if (key.size() == size)
        return tellsRowsApart(hashes, key);
    for (size_t index = 0; index < candidates.size(); ++index) {
        key.push_back(candidates[index]);
        if (extendToKey(hashes, candidates.subspan(index + 1), size, key))
            return true;
        key.pop_back();
    }
    return false;
}

Indexes shortestKey(const KeySample& sample, Indexes candidates, qint64 maxRows) {
    Indexes all = sample.ties;
    all.insert(all.end(), candidates.begin(), candidates.end());
    const ColumnHashes hashes = hashColumns(sample, all, maxRows);
    if (candidates.empty() || !tellsRowsApart(hashes, all))
        return {};
    // Two columns named like keys beat a description that happens to be unique.
    const auto named =
        size_t(std::ranges::count_if(candidates, [&](size_t index) { return isLikelyKey(sample.columns, index); }));
    // Beside an id that repeats, a number that never does is a count, and unique by chance.
    std::erase_if(candidates, [&](size_t index) {
        return named > 0 && index > 0 && sample.ties.empty() && sample.columns[index].type == ColumnType::Integer &&
               !isLikelyKey(sample.columns, index) && tellsRowsApart(hashes, {index});
    });
    Indexes key = sample.ties;
    for (const size_t count : {named, candidates.size()}) {
        for (size_t size = 1; size <= longestKey; ++size) {
            const size_t used = size == 1 ? count : std::min(count, mostColumnsCombined);
            if (extendToKey(hashes, std::span(candidates).first(used), sample.ties.size() + size, key)) {
                std::ranges::sort(key);
                return key;
            }
        }
    }
    return {};
}

} // namespace

std::vector<size_t> findKey(const KeySample& sample) {
    Indexes candidates = keyCandidates(sample);
    Indexes key = shortestKey(sample, candidates, std::min(sample.rowCount, firstLookRows));
    if (key.empty() || sample.rowCount <= firstLookRows || isUniqueKey(sample, key))
        return key;
    candidates.resize(std::min(candidates.size(), mostColumnsCombined));
    return shortestKey(sample, candidates, sample.rowCount);
}

bool isUniqueKey(const KeySample& sample, const std::vector<size_t>& key) {
    return tellsRowsApart(hashColumns(sample, key, sample.rowCount), key);
}

} // namespace studio
