#include "core/read/text/byte_marks.h"

#include <algorithm>

// Highway compiles this file once per instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/read/text/byte_marks.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace studio::HWY_NAMESPACE {

void markBlocks(const char* text, size_t blockCount, ByteMarks::Wanted wanted, uint64_t* words) {
    namespace simd = hwy::HWY_NAMESPACE;
    const simd::CappedTag<uint8_t, 64> tag;
    const size_t lanes = simd::Lanes(tag);
    const auto all = [&](size_t index) { return simd::Set(tag, uint8_t(wanted[index])); };
    for (size_t block = 0; block < blockCount; ++block) {
        uint64_t word = 0;
        for (size_t offset = 0; offset < 64; offset += lanes) {
            const auto bytes = simd::LoadU(tag, reinterpret_cast<const uint8_t*>(text) + block * 64 + offset);
            const auto found = simd::Or(simd::Or(simd::Or(simd::Eq(bytes, all(0)), simd::Eq(bytes, all(1))),
                                                 simd::Or(simd::Eq(bytes, all(2)), simd::Eq(bytes, all(3)))),
                                        simd::Eq(bytes, all(4)));
            uint64_t bits = 0;
            simd::StoreMaskBits(tag, found, reinterpret_cast<uint8_t*>(&bits));
            word |= bits << offset;
        }
        words[block] = word;
    }
}

} // namespace studio::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace studio {

HWY_EXPORT(markBlocks);

void ByteMarks::scan(std::string_view text, Wanted wanted) {
    const size_t wholeBlocks = text.size() / 64;
    m_words.resize(wholeBlocks + 1);
    HWY_DYNAMIC_DISPATCH(markBlocks)(text.data(), wholeBlocks, wanted, m_words.data());

    const std::string_view tail = text.substr(wholeBlocks * 64);
    m_words.back() = uint64_t(1) << tail.size();
    for (size_t index = 0; index < tail.size(); ++index) {
        if (std::ranges::count(wanted, tail[index]) > 0)
            m_words.back() |= uint64_t(1) << index;
    }
}

} // namespace studio
#endif
