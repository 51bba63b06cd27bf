#include "core/compare/record_digests.h"

#include "core/base/side_task.h"

#include <bit>

namespace studio {
namespace {

constexpr uint64_t numberMask = (uint64_t(1) << 40) - 1;
// Slots are touched at random, so each is fetched while the records before it are dealt with.
constexpr size_t lookAhead = 16;

} // namespace

void RecordDigests::add(std::string_view key, Hash content, bool mustBeLookedAt) {
    const Hash keyHash = hashOf(key);
    // With the whole of the key's hash in the content, two keys that share 64 bits cannot be taken for each other.
    m_digests.push_back({keyHash.low, {content.low ^ keyHash.high, content.high}});
    m_states.push_back(mustBeLookedAt ? State::MustBeLookedAt : State::Single);
}

uint64_t& RecordDigests::slotOf(uint64_t key) {
    for (uint64_t place = key;; ++place) {
        uint64_t& slot = m_slots[place & (m_slots.size() - 1)];
        if (slot == 0 || (((slot ^ key) & ~numberMask) == 0 && m_digests[(slot & numberMask) - 1].key == key))
            return slot;
    }
}

void RecordDigests::index() {
    const size_t count = m_digests.size();
    m_slots.assign(std::bit_ceil(count * 5 / 4 + 2), 0);
    for (size_t number = 0; number < count; ++number) {
        prefetch(m_digests[std::min(number + lookAhead, count - 1)].key);
        const uint64_t key = m_digests[number].key;
        if (uint64_t& slot = slotOf(key); slot == 0)
            slot = (key & ~numberMask) | (number + 1);
        else
            m_states[number] = m_states[(slot & numberMask) - 1] = State::MustBeLookedAt;
    }
}

void RecordDigests::pairRange(RecordDigests& older, size_t first, size_t end) {
    for (size_t number = first; number < end; ++number) {
        older.prefetch(m_digests[std::min(number + lookAhead, end - 1)].key);
        const Digest& digest = m_digests[number];
        const uint64_t slot = m_states[number] == State::Single ? older.slotOf(digest.key) : 0;
        if (slot == 0)
            continue;
        const size_t other = (slot & numberMask) - 1;
        if (older.m_states[other] == State::Single && older.m_digests[other].content == digest.content)
            m_states[number] = older.m_states[other] = State::Paired;
    }
}

void RecordDigests::pairWith(RecordDigests& older) {
    // Only one single record has any key, so the two halves never write the same state.
    const size_t half = m_digests.size() / 2;
    SideTask secondCore([&] { pairRange(older, 0, half); });
    pairRange(older, half, m_digests.size());
    secondCore.wait();
    for (RecordDigests* digests : {this, &older}) {
        digests->m_digests = std::deque<Digest>();
        digests->m_slots = std::vector<uint64_t>();
    }
}

} // namespace studio
