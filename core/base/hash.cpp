#include "core/base/hash.h"

#include <QUuid>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>
// On x86, this makes the same functions choose their vector instructions at run time.
#if __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

namespace studio {

QString Hash::toHex() const {
    return QStringLiteral("%1%2").arg(high, 16, 16, QChar('0')).arg(low, 16, 16, QChar('0'));
}

Hash hashOf(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

struct Hasher::State {
    XXH3_state_t xxh;
};

Hasher::Hasher() : m_state(std::make_unique<State>()) {
    XXH3_128bits_reset(&m_state->xxh);
}

Hasher::~Hasher() = default;

void Hasher::add(std::string_view bytes) {
    XXH3_128bits_update(&m_state->xxh, bytes.data(), bytes.size());
}

void Hasher::addPart(const QString& text) {
    add((QString::number(text.size()) + ':' + text).toStdString());
}

Hash Hasher::result() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&m_state->xxh);
    return {hash.low64, hash.high64};
}

QString randomToken() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace studio
