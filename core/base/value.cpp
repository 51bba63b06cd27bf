#include "core/base/value.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <bit>
#include <charconv>

namespace studio {
namespace {

constexpr uint64_t signBit = uint64_t(1) << 63;
constexpr char keyTextEnd = '\0';
constexpr char keyEscape = '\1';

std::string_view decodeKeyText(ByteReader& in, Arena& arena) {
    const std::string_view stored = in.raw(in.rest().find(keyTextEnd));
    in.byte();
    if (stored.find(keyEscape) == std::string_view::npos)
        return stored;
    char* const plain = arena.allocate(stored.size());
    size_t size = 0;
    for (size_t at = 0; at < stored.size(); ++at)
        plain[size++] = stored[at] == keyEscape && at + 1 < stored.size() ? char(stored[++at] - 1) : stored[at];
    return {plain, size};
}

} // namespace

double Value::toReal() const {
    if (kind != Kind::Decimal)
        return kind == Kind::Integer ? double(integer) : real;
    double nearest = 0;
    std::from_chars(text.data(), text.data() + text.size(), nearest);
    return nearest;
}

std::string Value::toText() const {
    switch (kind) {
    case Kind::Integer: return std::to_string(integer);
    case Kind::Real: return fmt::to_string(real);
    case Kind::Blob: return QByteArray(text.data(), qsizetype(text.size())).toHex().toStdString();
    case Kind::Unresolved: return keyTexts(text).join(", ").toStdString();
    default: return std::string(text);
    }
}

void encodeRow(Values values, ByteWriter& out) {
    for (const Value& value : values) {
        out.putByte(uint8_t(value.kind));
        switch (value.kind) {
        case Value::Kind::Null: break;
        case Value::Kind::Integer: out.putNumber(uint64_t(value.integer) << 1 ^ uint64_t(value.integer >> 63)); break;
        case Value::Kind::Real: out.putFixed(std::bit_cast<uint64_t>(value.real)); break;
        default: out.putString(value.text);
        }
    }
}

void decodeRow(std::string_view bytes, std::vector<Value>& values) {
    for (ByteReader in(bytes); !in.atEnd();) {
        Value& value = values.emplace_back();
        value.kind = Value::Kind(in.byte());
        switch (value.kind) {
        case Value::Kind::Null: break;
        case Value::Kind::Integer: {
            const uint64_t zigzag = in.number();
            value.integer = int64_t(zigzag >> 1 ^ (0 - (zigzag & 1)));
            break;
        }
        case Value::Kind::Real: value.real = std::bit_cast<double>(in.fixed()); break;
        default: value.text = in.string();
        }
    }
}

void encodeKeyPart(const Value& part, ByteWriter& out) {
    out.putByte(uint8_t(part.kind));
    switch (part.kind) {
    case Value::Kind::Null: break;
    case Value::Kind::Integer: out.putFixed(uint64_t(part.integer) ^ signBit); break;
    case Value::Kind::Real: {
        const auto bits = std::bit_cast<uint64_t>(part.real);
        out.putFixed((bits & signBit) != 0 ? ~bits : bits | signBit);
        break;
    }
    default:
        const size_t start = out.size();
        char* const first = out.extend(2 * part.text.size() + 1);
        char* next = first;
        for (const char c : part.text) {
            const bool isReserved = c == keyTextEnd || c == keyEscape;
            if (isReserved)
                *next++ = keyEscape;
            *next++ = char(isReserved ? c + 1 : c);
        }
        *next++ = keyTextEnd;
        out.truncate(start + size_t(next - first));
    }
}

void decodeKey(std::string_view bytes, std::vector<Value>& parts, Arena& arena) {
    for (ByteReader in(bytes); !in.atEnd();) {
        Value& part = parts.emplace_back();
        part.kind = Value::Kind(in.byte());
        switch (part.kind) {
        case Value::Kind::Null: break;
        case Value::Kind::Integer: part.integer = int64_t(in.fixed() ^ signBit); break;
        case Value::Kind::Real: {
            const uint64_t bits = in.fixed();
            part.real = std::bit_cast<double>((bits & signBit) != 0 ? bits ^ signBit : ~bits);
            break;
        }
        default: part.text = decodeKeyText(in, arena);
        }
    }
}

QStringList keyTexts(std::string_view key) {
    Arena arena;
    std::vector<Value> parts;
    decodeKey(key, parts, arena);
    QStringList texts;
    for (const Value& part : parts)
        texts << part.toQString();
    return texts;
}

void encodeKey(Values row, const std::vector<int>& columns, ByteWriter& out) {
    for (const int column : columns)
        encodeKeyPart(row[size_t(column)], out);
}

} // namespace studio
