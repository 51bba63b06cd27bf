// A typed cell, and the bytes that rows and keys are compared and stored as.
#pragma once

#include "core/base/arena.h"
#include "core/base/bytes.h"

#include <QStringList>

#include <span>
#include <string>
#include <vector>

namespace studio {

// Does not own its text. Booleans are integers, and dates are ISO text.
struct Value {
    // Stored in staged files and baselines: never renumber.
    // An unresolved value stands for one that a row of another table will have. Its text is a key of that row.
    enum class Kind : uint8_t { Null = 0, Integer = 1, Real = 2, Decimal = 3, Text = 4, Blob = 5, Unresolved = 6 };

    Kind kind = Kind::Null;
    int64_t integer = 0;
    double real = 0;
    std::string_view text; // a decimal is plain digits without needless zeros: -0.5, 12

    static Value ofInteger(int64_t number) { return {.kind = Kind::Integer, .integer = number}; }
    static Value ofReal(double number) { return {.kind = Kind::Real, .real = number == 0 ? 0 : number}; }
    static Value ofDecimal(std::string_view digits) { return {.kind = Kind::Decimal, .text = digits}; }
    static Value ofText(std::string_view text) { return {.kind = Kind::Text, .text = text}; }
    static Value ofBlob(std::string_view bytes) { return {.kind = Kind::Blob, .text = bytes}; }

    static Value ofUnresolved(std::string_view key) { return {.kind = Kind::Unresolved, .text = key}; }

    bool isUnresolved() const { return kind == Kind::Unresolved; }
    bool isNull() const { return kind == Kind::Null; }
    bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real || kind == Kind::Decimal; }
    // The nearest real to a number of any kind.
    double toReal() const;
    // Empty for NULL; a real in its shortest exact spelling; a blob in hexadecimal.
    std::string toText() const;
    QString toQString() const { return QString::fromStdString(toText()); }
    bool operator==(const Value&) const = default;
};

using Values = std::span<const Value>;

// Equal rows have equal bytes, and a row's bytes start with those of its first values.
void encodeRow(Values values, ByteWriter& out);
// Appends views into the bytes.
void decodeRow(std::string_view bytes, std::vector<Value>& values);

// Keys sort by their bytes as databases sort their values, and no key is the start of another.
void encodeKeyPart(const Value& part, ByteWriter& out);
void decodeKey(std::string_view bytes, std::vector<Value>& parts, Arena& arena);
QStringList keyTexts(std::string_view key);
// Of these columns of a row.
void encodeKey(Values row, const std::vector<int>& columns, ByteWriter& out);

} // namespace studio
