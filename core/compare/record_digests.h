// A few bytes for each record of a file: enough to pair off the rows that are the same in two files, unsorted.
#pragma once

#include "core/base/hash.h"

#include <array>
#include <deque>
#include <vector>

namespace studio {

class RecordDigests {
public:
    // A record that must be looked at is never paired.
    void add(std::string_view key, Hash content, bool mustBeLookedAt);

    // Pairs each record with the one in the other file that has its key and content, unless either file has the key
    // twice. Returns the numbers of each file's other records, in order, and frees the digests.
    static std::array<std::vector<size_t>, 2> unpairedOf(std::array<RecordDigests*, 2> files);

private:
    struct Digest {
        using Content = std::array<uint32_t, 3>; // only those of one key are compared, so 96 bits are plenty
        Content content;                         // zero if it must be looked at
        uint32_t key;                            // keys that share these bits are only looked at needlessly
        uint32_t number;
    };

    static void pairPart(const std::array<RecordDigests*, 2>& files, size_t part,
                         std::array<std::vector<size_t>, 2>& unpaired);

    // By key, so that pairing one part stays within the processor's cache.
    std::array<std::deque<Digest>, 256> m_parts;
    uint32_t m_count = 0;
};

} // namespace studio
