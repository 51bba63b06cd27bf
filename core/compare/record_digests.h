// A few bytes for each record of a file: enough to pair off the rows that are the same in two files, unsorted.
#pragma once

#include "core/base/hash.h"

#include <deque>
#include <vector>

namespace studio {

class RecordDigests {
public:
    // A record that must be looked at is never paired.
    void add(std::string_view key, Hash content, bool mustBeLookedAt);
    // Call once, after the last add(). Records that may share a key must be looked at.
    void index();
    // Pairs each record with the one in `older` that has its key and content, and frees all that isPaired() does not
    // need.
    void pairWith(RecordDigests& older);
    bool isPaired(size_t number) const { return number < m_states.size() && m_states[number] == State::Paired; }

private:
    enum class State : uint8_t { Single, MustBeLookedAt, Paired };
    struct Digest {
        uint64_t key;
        Hash content;
    };

    // The slot that holds this key, or the free one where it belongs.
    uint64_t& slotOf(uint64_t key);
    void prefetch(uint64_t key) const { __builtin_prefetch(&m_slots[key & (m_slots.size() - 1)]); }
    void pairRange(RecordDigests& older, size_t first, size_t end);

    std::deque<Digest> m_digests; // it grows without a second copy
    std::vector<State> m_states;
    std::vector<uint64_t> m_slots; // open addressing: the key's top bits, and the record's number plus 1
};

} // namespace studio
