#include "core/diff/baseline.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/large_pages.h"

#include <atomic>

// The file is: entries, their count, and a checksum over the format's name, the seal and all of those.
// An entry is: a byte of flags, the record's hash, the key, and the place if it has one.

namespace studio {
namespace {

constexpr std::string_view baselineFormat = "Import Studio baseline 1";
constexpr size_t claimSize = 1;
constexpr char claimedFlag = 1; // never in the file
constexpr char placeFlag = 2;
constexpr size_t hashSize = 16;
constexpr size_t countSize = 8;
constexpr uint64_t offsetMask = (uint64_t(1) << 40) - 1;

void putEntry(ByteWriter& out, std::string_view key, Hash record, std::string_view place) {
    out.putByte(place.empty() ? 0 : placeFlag);
    out.putFixed(record.low);
    out.putFixed(record.high);
    out.putString(key);
    if (!place.empty())
        out.putString(place);
}

Hash takeHash(ByteReader& in) {
    const uint64_t low = in.fixed();
    return {low, in.fixed()};
}

} // namespace

Baseline::Cursor::Cursor(const Baseline& baseline) : m_all(baseline.m_entries.view()), m_rest(m_all) {
    advance();
}

void Baseline::Cursor::advance() {
    m_atEnd = m_rest.atEnd();
    if (m_atEnd)
        return;
    m_entry.offset = m_all.size() - m_rest.rest().size();
    const uint8_t flags = m_rest.byte();
    m_entry.isClaimed = (flags & claimedFlag) != 0;
    m_entry.record = takeHash(m_rest);
    m_entry.key = m_rest.string();
    m_entry.place = (flags & placeFlag) != 0 ? m_rest.string() : std::string_view();
}

std::optional<Baseline> Baseline::read(const QString& path, const QString& seal) {
    QFile file(path);
    const auto size = size_t(file.size());
    Baseline baseline;
    baseline.m_entries.reserve(size);
    preferLargePages(baseline.m_entries.data(), size);
    if (size < countSize + hashSize || !file.open(QIODevice::ReadOnly) ||
        file.read(baseline.m_entries.extend(size), qint64(size)) != qint64(size))
        return std::nullopt;
    Hasher checksum;
    checksum.add(baselineFormat);
    checksum.addPart(seal);
    checksum.add(baseline.m_entries.view().substr(0, size - hashSize));
    ByteReader trailer(baseline.m_entries.view().substr(size - countSize - hashSize));
    baseline.m_size = qint64(trailer.fixed());
    if (takeHash(trailer) != checksum.result())
        return std::nullopt;
    baseline.m_entries.truncate(size - countSize - hashSize);
    // The count sizes the index of records.
    if (uint64_t(baseline.m_size) > baseline.m_entries.size() / (claimSize + hashSize))
        return std::nullopt;
    return baseline;
}

void Baseline::appendKey(std::string_view key, std::string_view place) {
    putEntry(m_entries, key, {}, place);
    ++m_size;
}

// Scaling takes the place of a division, or of a power of two that would waste up to half of the slots.
inline size_t Baseline::firstSlotOf(const Hash& record) const {
    return size_t(__uint128_t(record.low) * m_slots.size() >> 64);
}

bool Baseline::indexRecords() {
    const size_t slotCount = size_t(m_size) * 7 / 5 + 2;
    m_slots.reserve(slotCount);
    preferLargePages(m_slots.data(), slotCount * sizeof(uint64_t));
    m_slots.assign(slotCount, 0);
    // Slots are touched at random, so each is fetched while the entries before it go in.
    std::array<Entry, 16> soon{};
    const auto insert = [&](const Entry& entry) {
        if (entry.record.isNull())
            return;
        size_t slot = firstSlotOf(entry.record);
        while (m_slots[slot] != 0)
            slot = slotAfter(slot);
        m_slots[slot] = (entry.record.high & ~offsetMask) | (entry.offset + 1);
    };
    size_t count = 0;
    const auto indexAll = [&] {
        for (Cursor cursor(*this); const Entry* entry = cursor.current(); cursor.advance()) {
            // More entries than were counted would fill the index, and the search for a free slot would never end.
            if (count == size_t(m_size))
                return false;
            m_entries.data()[entry->offset] &= placeFlag;
            __builtin_prefetch(&m_slots[firstSlotOf(entry->record)]);
            insert(std::exchange(soon[count++ % soon.size()], *entry));
        }
        std::ranges::for_each(soon, insert);
        return count == size_t(m_size);
    };
    return attempt(indexAll).value_or(false);
}

inline char* Baseline::entryAt(uint64_t slot) {
    return m_entries.data() + (slot & offsetMask) - 1;
}

inline size_t Baseline::nextMatch(size_t slot, const Hash& record) const {
    while (m_slots[slot] != 0 && ((m_slots[slot] ^ record.high) & ~offsetMask) != 0)
        slot = slotAfter(slot);
    return slot;
}

bool Baseline::claim(const Hash& record) {
    for (size_t slot = nextMatch(firstSlotOf(record), record); m_slots[slot] != 0;
         slot = nextMatch(slotAfter(slot), record)) {
        char* const entry = entryAt(m_slots[slot]);
        if (ByteReader stored({entry + claimSize, hashSize}); takeHash(stored) == record)
            return (std::atomic_ref(*entry).fetch_or(claimedFlag, std::memory_order_relaxed) & claimedFlag) == 0;
    }
    return false;
}

void Baseline::claim(std::span<const Hash> records, std::vector<bool>& known) {
    // Three stages at a distance, so that the two cache misses of each record overlap those of its neighbours.
    constexpr size_t distance = 12;
    known.assign(records.size(), false);
    for (size_t index = 0; index < records.size(); ++index) {
        if (index + 2 * distance < records.size())
            __builtin_prefetch(&m_slots[firstSlotOf(records[index + 2 * distance])]);
        if (index + distance < records.size()) {
            if (const uint64_t soon =
                    m_slots[nextMatch(firstSlotOf(records[index + distance]), records[index + distance])])
                __builtin_prefetch(entryAt(soon));
        }
        known[index] = claim(records[index]);
    }
}

void Baseline::expect(std::span<const Hash> records) {
    for (const Hash& record : records)
        __builtin_prefetch(&m_slots[firstSlotOf(record)]);
    for (const Hash& record : records) {
        if (const uint64_t slot = m_slots[nextMatch(firstSlotOf(record), record)])
            __builtin_prefetch(entryAt(slot));
    }
}

void Baseline::forgetRecord(const Entry& entry) {
    std::fill_n(m_entries.data() + entry.offset + claimSize, hashSize, 0);
}

void reviseBaseline(const SealedBaseline& from, const SealedBaseline& to, const KeysInDoubt& doubts, bool hasPlaces) {
    const auto baseline = Baseline::read(from.path, from.seal);
    QFile::remove(to.path);
    if (!baseline || (hasPlaces && std::ranges::any_of(doubts, &KeysInDoubt::value_type::second)))
        return;
    BaselineWriter revised(to.path, to.seal);
    Baseline::Cursor entries(*baseline);
    for (const auto& [key, isInScope] : doubts) {
        for (; entries.current() != nullptr && entries.current()->key <= key; entries.advance()) {
            if (entries.current()->key != key)
                revised.add(entries.current()->key, entries.current()->record, entries.current()->place);
        }
        if (isInScope)
            revised.add(key, {});
    }
    for (; entries.current() != nullptr; entries.advance())
        revised.add(entries.current()->key, entries.current()->record, entries.current()->place);
    revised.finish();
}

BaselineWriter::BaselineWriter(const QString& path, const QString& seal) : m_file(path) {
    openFile(m_file, QIODevice::WriteOnly | QIODevice::Unbuffered);
    m_checksum.add(baselineFormat);
    m_checksum.addPart(seal);
}

void BaselineWriter::add(std::string_view key, Hash record, std::string_view place) {
    putEntry(m_buffer, key, record, place);
    ++m_size;
    if (m_buffer.size() > (size_t(1) << 20))
        flush();
}

void BaselineWriter::finish() {
    m_buffer.putFixed(uint64_t(m_size));
    flush();
    m_writing.wait();
    const Hash checksum = m_checksum.result();
    m_buffer.putFixed(checksum.low);
    m_buffer.putFixed(checksum.high);
    writeBytes(m_file, m_buffer.view());
    m_file.close();
}

void BaselineWriter::flush() {
    m_writing.wait();
    std::swap(m_buffer, m_beingWritten);
    m_buffer.clear();
    m_writing.start([this] {
        m_checksum.add(m_beingWritten.view());
        writeBytes(m_file, m_beingWritten.view());
    });
}

} // namespace studio
