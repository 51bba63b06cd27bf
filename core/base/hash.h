// 128-bit hashes, wide enough that a collision is no practical risk at a billion rows.
#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <string_view>

namespace studio {

struct Hash {
    uint64_t low = 0;
    uint64_t high = 0;

    bool isNull() const { return (low | high) == 0; }
    QString toHex() const;
    bool operator==(const Hash&) const = default;
};

Hash hashOf(std::string_view bytes);

// The hash of bytes that come in pieces.
class Hasher {
public:
    Hasher();
    ~Hasher();
    Q_DISABLE_COPY_MOVE(Hasher)

    void add(std::string_view bytes);
    // Adds the text with its length, so that neighbours cannot run together.
    void addPart(const QString& text);
    Hash result() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

QString randomToken();

} // namespace studio
