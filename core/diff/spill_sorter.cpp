#include "core/diff/spill_sorter.h"

#include "core/base/files.h"

#include <algorithm>
#include <array>

// An entry is: its key, a byte that says whether its payload is large, and the payload or else its place.

namespace studio {
namespace {

constexpr size_t pieceSize = size_t(256) << 10;
constexpr size_t prefetchDistance = 8;

} // namespace

SpillSorter::SpillSorter(QString spillFolder, size_t budget)
    : m_spillFolder(std::move(spillFolder)), m_budget(budget), m_largePayloads(m_spillFolder, 0) {}

void SpillSorter::add(std::string_view key, std::string_view payload) {
    constexpr size_t lengthBytes = 20;
    const bool isLarge = payload.size() > pieceSize;
    ByteWriter place;
    if (isLarge) {
        place.putNumber(m_largePayloads.add(payload).offset);
        place.putNumber(payload.size());
        payload = place.view();
    }
    if (!m_slots.empty() &&
        m_entries.size() + m_slots.size() * sizeof(Slot) + key.size() + payload.size() + lengthBytes > m_budget)
        spill();
    m_entries.reserve(m_budget);
    std::array<char, 16> start{};
    key.copy(start.data(), start.size());
    const size_t offset = m_entries.size();
    m_entries.putString(key);
    m_entries.putByte(uint8_t(isLarge));
    m_entries.putRaw(payload);
    m_slots.push_back({qFromBigEndian<quint64>(start.data()), qFromBigEndian<quint64>(start.data() + 8),
                       uint32_t(offset), uint32_t(m_entries.size() - offset)});
}

void SpillSorter::sort() {
    std::sort(m_slots.begin(), m_slots.end(), [this](const Slot& a, const Slot& b) {
        if (a.high != b.high)
            return a.high < b.high;
        if (a.low != b.low)
            return a.low < b.low;
        return ByteReader(entryAt(a)).string() < ByteReader(entryAt(b)).string();
    });
}

// A run is a series of pieces, each a length and then whole entries.
void SpillSorter::spill() {
    if (!m_file)
        m_file = openSpillFile(m_spillFolder);
    sort();
    const qint64 start = m_file->pos();
    ByteWriter piece;
    for (size_t index = 0; index < m_slots.size();) {
        piece.clear();
        piece.putFixed(0);
        for (; index < m_slots.size() && piece.size() < pieceSize; ++index) {
            const char* const soon = entryAt(m_slots[std::min(index + prefetchDistance, m_slots.size() - 1)]).data();
            for (const int line : {0, 64, 128, 192})
                __builtin_prefetch(soon + line);
            piece.putString(entryAt(m_slots[index]));
        }
        qToBigEndian<quint64>(piece.size() - sizeof(quint64), piece.data());
        writeBytes(*m_file, piece.view());
    }
    if (!m_file->flush())
        failOnFile(*m_file);
    m_runs.push_back({start, m_file->pos()});
    m_entries.clear();
    m_slots.clear();
}

// Reads one spilled run or, given none, the entries that are still in memory.
class SortedCursor::RunCursor {
public:
    RunCursor(const SpillSorter& sorter, const SpillSorter::Run* run)
        : m_sorter(sorter), m_run(run), m_offset(run != nullptr ? run->start : 0) {}

    bool next() {
        if (m_run == nullptr ? size_t(m_offset) == m_sorter.m_slots.size() : m_piece.atEnd() && !readPiece())
            return false;
        ByteReader entry(m_run == nullptr ? m_sorter.entryAt(m_sorter.m_slots[size_t(m_offset++)]) : m_piece.string());
        key = entry.string();
        m_afterKey = entry.rest();
        return true;
    }

    std::string_view payload(ByteWriter& buffer) const {
        ByteReader in(m_afterKey);
        if (in.byte() == 0)
            return in.rest();
        const uint64_t offset = in.number();
        return m_sorter.m_largePayloads.at({offset, in.number(), true}, buffer);
    }

    std::string_view key;

private:
    bool readPiece() {
        if (m_offset == m_run->end)
            return false;
        std::array<char, sizeof(quint64)> length{};
        readBytes(*m_sorter.m_file, m_offset, length.data(), length.size());
        const size_t size = qFromBigEndian<quint64>(length.data());
        m_buffer.clear();
        readBytes(*m_sorter.m_file, m_offset + qint64(length.size()), m_buffer.extend(size), size);
        m_offset += qint64(length.size() + size);
        m_piece = ByteReader(m_buffer.view());
        return true;
    }

    const SpillSorter& m_sorter;
    const SpillSorter::Run* m_run;
    qint64 m_offset; // in the file, or among the slots
    ByteWriter m_buffer;
    ByteReader m_piece;
    std::string_view m_afterKey;
};

SortedCursor::SortedCursor(const std::vector<const SpillSorter*>& sorters) {
    for (const SpillSorter* sorter : sorters) {
        m_heap.push_back(std::make_unique<RunCursor>(*sorter, nullptr));
        for (const SpillSorter::Run& run : sorter->m_runs)
            m_heap.push_back(std::make_unique<RunCursor>(*sorter, &run));
    }
    std::erase_if(m_heap, [](const auto& run) { return !run->next(); });
}

SortedCursor::~SortedCursor() = default;

bool SortedCursor::next() {
    const auto isLater = [](const auto& a, const auto& b) { return a->key > b->key; };
    if (!std::exchange(m_hasStarted, true)) {
        std::ranges::make_heap(m_heap, isLater);
    } else if (!m_heap.empty()) {
        std::ranges::pop_heap(m_heap, isLater);
        if (m_heap.back()->next())
            std::ranges::push_heap(m_heap, isLater);
        else
            m_heap.pop_back();
    }
    if (m_heap.empty())
        return false;
    m_payload = m_heap.front()->payload(m_largePayload);
    return true;
}

std::string_view SortedCursor::key() const {
    return m_heap.front()->key;
}

} // namespace studio
