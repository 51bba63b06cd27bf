#include "core/compare/record_digests.h"

#include "core/base/error.h"
#include "core/base/side_task.h"

#include <bit>

namespace studio {

void RecordDigests::add(std::string_view key, Hash content, bool mustBeLookedAt) {
    if (m_count == UINT32_MAX)
        fail(ErrorKind::Input, {}, Text::tr("A file to compare can have 4 billion rows at most."));
    const Hash keyHash = hashOf(key);
    // With the whole of the key's hash in the content, two keys cannot be taken for each other.
    const Hash whole{content.low ^ keyHash.high, content.high ^ keyHash.low};
    const Digest::Content kept{uint32_t(whole.low), uint32_t(whole.low >> 32), uint32_t(whole.high)};
    m_parts[keyHash.high % m_parts.size()].push_back(
        {mustBeLookedAt ? Digest::Content() : kept, uint32_t(keyHash.low), m_count++});
}

void RecordDigests::pairPart(const std::array<RecordDigests*, 2>& files, size_t part,
                             std::array<std::vector<size_t>, 2>& unpaired) {
    struct Group {
        std::array<const Digest*, 2> first{};
        uint32_t key = 0;
        bool isShared = false;
    };
    const size_t count = files[0]->m_parts[part].size() + files[1]->m_parts[part].size();
    std::vector<Group> groups;
    groups.reserve(count);
    std::vector<uint32_t> table(std::bit_ceil(2 * count + 1)); // open addressing: a group's index plus 1
    for (size_t side = 0; side < 2; ++side) {
        for (const Digest& digest : files[side]->m_parts[part]) {
            size_t place = digest.key & (table.size() - 1);
            while (table[place] != 0 && groups[table[place] - 1].key != digest.key)
                place = (place + 1) & (table.size() - 1);
            if (table[place] == 0) {
                groups.emplace_back().key = digest.key;
                table[place] = uint32_t(groups.size());
            }
            if (Group& group = groups[table[place] - 1]; group.first[side] == nullptr) {
                group.first[side] = &digest;
            } else {
                group.isShared = true;
                unpaired[side].push_back(digest.number);
            }
        }
    }
    for (const Group& group : groups) {
        const auto [older, newer] = group.first;
        if (older != nullptr && newer != nullptr && !group.isShared && older->content == newer->content &&
            older->content != Digest::Content())
            continue;
        for (size_t side = 0; side < 2; ++side) {
            if (group.first[side] != nullptr)
                unpaired[side].push_back(group.first[side]->number);
        }
    }
}

std::array<std::vector<size_t>, 2> RecordDigests::unpairedOf(std::array<RecordDigests*, 2> files) {
    const auto pairEverySecond = [&](size_t part) {
        std::array<std::vector<size_t>, 2> unpaired;
        for (; part < files[0]->m_parts.size(); part += 2)
            pairPart(files, part, unpaired);
        return unpaired;
    };
    std::array<std::vector<size_t>, 2> odd;
    SideTask secondCore([&] { odd = pairEverySecond(1); });
    std::array<std::vector<size_t>, 2> all = pairEverySecond(0);
    secondCore.wait();
    const auto gather = [&](size_t side) {
        files[side]->m_parts = {};
        all[side].insert(all[side].end(), odd[side].begin(), odd[side].end());
        std::ranges::sort(all[side]);
    };
    SideTask gatheringOld([&] { gather(0); });
    gather(1);
    gatheringOld.wait();
    return all;
}

} // namespace studio
