// The numbers and strings that the engine's binary formats are made of.
#pragma once

#include <QtEndian>

#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

namespace studio {

// A growing buffer whose appends inline, unlike those of std::string.
class ByteWriter {
public:
    void putByte(uint8_t byte) { *extend(1) = char(byte); }

    void putNumber(uint64_t number) {
        for (; number >= 0x80; number >>= 7)
            putByte(uint8_t(number | 0x80));
        putByte(uint8_t(number));
    }

    // Big-endian, so that the bytes sort as the numbers do.
    void putFixed(uint64_t number) { qToBigEndian<quint64>(number, extend(sizeof number)); }

    void putRaw(std::string_view bytes) {
        if (!bytes.empty())
            std::memcpy(extend(bytes.size()), bytes.data(), bytes.size());
    }

    void putString(std::string_view bytes) {
        putNumber(bytes.size());
        putRaw(bytes);
    }

    // Adds bytes for the caller to fill.
    char* extend(size_t count) {
        if (m_capacity - m_size < count) [[unlikely]]
            reserve(2 * (m_size + count));
        m_size += count;
        return m_bytes.get() + m_size - count;
    }

    void reserve(size_t capacity);
    void truncate(size_t size) { m_size = size; }
    void clear() { m_size = 0; }
    size_t size() const { return m_size; }
    char* data() { return m_bytes.get(); }
    std::string_view view() const { return {m_bytes.get(), m_size}; }

private:
    std::unique_ptr<char[]> m_bytes;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

// Fails instead of reading past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes = {}) : m_rest(bytes) {}

    uint8_t byte() { return uint8_t(raw(1)[0]); }

    uint64_t number() {
        uint64_t result = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const uint8_t next = byte();
            result |= uint64_t(next & 0x7F) << shift;
            if (next < 0x80)
                return result;
        }
        failAsDamaged();
    }

    uint64_t fixed() { return qFromBigEndian<quint64>(raw(sizeof(uint64_t)).data()); }
    std::string_view string() { return raw(number()); }

    std::string_view raw(size_t count) {
        if (count > m_rest.size()) [[unlikely]]
            failAsDamaged();
        const std::string_view taken(m_rest.data(), count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::string_view rest() const { return m_rest; }
    bool atEnd() const { return m_rest.empty(); }

    [[noreturn]] static void failAsDamaged();

private:
    std::string_view m_rest;
};

} // namespace studio
