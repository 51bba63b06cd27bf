#include "core/findings/sample.h"

#include "core/base/hash.h"

#include <bit>
#include <cmath>

namespace studio {

Sample::Sample(StagedReader& staged, ChangeKind kind, const Job& job)
    : m_kind(kind), m_columns(staged.layout().columns), m_moves(size_t(m_columns.size())) {
    constexpr qint64 mostCells = 40'000;
    const qint64 wanted = std::clamp<qint64>(mostCells / std::max<qint64>(1, m_columns.size()), 200, 2000);
    const qint64 count = staged.count(kind);
    if (isOfAddedRows()) {
        // A first load adds every row, so only a few stretches are unpacked.
        const qint64 stretches = count > wanted ? 4 : 1;
        const auto takeAll = [&](std::span<const Change> changes) {
            for (const Change& change : changes)
                take(change, uint32_t(m_rows.size()));
        };
        for (qint64 stretch = 0; stretch < stretches; ++stretch)
            staged.read(kind, takeAll, count * stretch / stretches, wanted / stretches);
    } else {
        const double highestRank = double(UINT32_MAX) * double(wanted) / double(std::max<qint64>(1, count));
        staged.read(kind, [&](std::span<const Change> changes) {
            job.stopIfCancelled();
            for (const Change& change : changes) {
                if (const auto rank = uint32_t(hashOf(change.key).low); rank <= highestRank)
                    take(change, rank);
            }
        });
    }
    std::ranges::sort(m_rows, {}, [](const Row& row) { return std::pair(row.rank, row.key); });
    m_weight = double(count) / double(std::max<size_t>(1, m_rows.size()));
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        for (size_t column = 0; column < m_moves.size(); ++column) {
            if (isOfAddedRows() || row.before[column] != row.after[column])
                m_moves[column].push_back({row.before[column], row.after[column], index});
        }
    }
}

void Sample::take(const Change& change, uint32_t rank) {
    constexpr size_t mostBytes = size_t(16) << 20;
    if (m_size + change.size() > mostBytes)
        return;
    m_size += change.size();
    Row& row = m_rows.emplace_back(Row{rank, m_bytes.copy(change.key), change.line});
    row.before.reserve(m_moves.size());
    row.after.reserve(m_moves.size());
    if (!isOfAddedRows())
        decodeRow(m_bytes.copy(change.before), row.before);
    decodeRow(m_bytes.copy(change.after), row.after);
    row.before.resize(m_moves.size());
    row.after.resize(m_moves.size());
}

uint64_t hashOfValue(const Value& value) {
    if (!value.text.empty())
        return hashOf(value.text).low;
    const std::array<uint64_t, 2> parts{uint64_t(value.kind),
                                        uint64_t(value.integer) ^ std::bit_cast<uint64_t>(value.real)};
    const auto bytes = std::bit_cast<std::array<char, sizeof(parts)>>(parts);
    return hashOf({bytes.data(), bytes.size()}).low;
}

std::optional<double> factorBetween(const Value& one, const Value& other) {
    if (!one.isNumber() || !other.isNumber())
        return std::nullopt;
    const double first = std::abs(one.toReal());
    const double second = std::abs(other.toReal());
    const double factor = first > 0 && second > 0 ? std::max(first / second, second / first) : 0;
    return factor > 0 && std::isfinite(factor) ? std::optional(factor) : std::nullopt;
}

double quantileOf(std::vector<double> numbers, double fraction) {
    const auto place = numbers.begin() + std::ptrdiff_t(fraction * double(numbers.size() - 1));
    std::ranges::nth_element(numbers, place);
    return *place;
}

size_t characterCount(std::string_view text) {
    return size_t(std::ranges::count_if(text, [](char byte) { return (uint8_t(byte) & 0xC0) != 0x80; }));
}

} // namespace studio
