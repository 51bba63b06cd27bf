// Finds the few bytes that matter to a tokenizer, 64 at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace studio {

class ByteMarks {
public:
    using Wanted = std::array<char, 5>;

    // Uses the widest vector instructions that this processor has.
    void scan(std::string_view text, Wanted wanted);

    // The first wanted byte at or after `from`, which may be the text's size; the text's size if there is none.
    size_t next(size_t from) const {
        size_t word = from / 64;
        if (const uint64_t bits = m_words[word] >> from % 64)
            return from + size_t(std::countr_zero(bits));
        while (m_words[++word] == 0) {
        }
        return word * 64 + size_t(std::countr_zero(m_words[word]));
    }

    // Gives one wanted byte after another, faster than next(). It must not be asked again after the text's size.
    class Walk {
    public:
        Walk(const ByteMarks& marks, size_t from)
            : m_words(marks.m_words.data()), m_word(from / 64), m_bits(m_words[m_word] & (~uint64_t(0) << from % 64)) {}

        size_t next() {
            while (m_bits == 0)
                m_bits = m_words[++m_word];
            const size_t at = m_word * 64 + size_t(std::countr_zero(m_bits));
            m_bits &= m_bits - 1;
            return at;
        }

    private:
        const uint64_t* m_words;
        size_t m_word;
        uint64_t m_bits;
    };

private:
    std::vector<uint64_t> m_words; // one bit per byte, and one set just past the end
};

} // namespace studio
