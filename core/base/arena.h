// Memory for short-lived text, handed out in pieces and reused as a whole.
#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace studio {

class Arena {
public:
    char* allocate(size_t size) {
        while (m_current < m_blocks.size() && m_blocks[m_current].size - m_used < size) {
            ++m_current;
            m_used = 0;
        }
        if (m_current == m_blocks.size()) {
            const size_t blockSize = std::max(size, size_t(4096) << std::min<size_t>(m_current, 8));
            m_blocks.push_back({std::make_unique_for_overwrite<char[]>(blockSize), blockSize});
            m_hasHugeBlock = m_hasHugeBlock || blockSize > largestKeptBlock;
        }
        char* const piece = m_blocks[m_current].bytes.get() + m_used;
        m_used += size;
        return piece;
    }

    std::string_view copy(std::string_view text) {
        char* const piece = allocate(text.size());
        text.copy(piece, text.size());
        return {piece, text.size()};
    }

    // Ends the life of every piece. Keeps the memory, but not that of huge pieces, which would pile up.
    void clear() {
        m_current = m_used = 0;
        if (std::exchange(m_hasHugeBlock, false)) [[unlikely]]
            std::erase_if(m_blocks, [](const Block& block) { return block.size > largestKeptBlock; });
    }

private:
    static constexpr size_t largestKeptBlock = size_t(1) << 20;

    struct Block {
        std::unique_ptr<char[]> bytes;
        size_t size;
    };
    std::vector<Block> m_blocks;
    size_t m_current = 0;
    size_t m_used = 0;
    bool m_hasHugeBlock = false;
};

} // namespace studio
