#include "core/base/bytes.h"

#include "core/base/error.h"

#include <algorithm>

namespace studio {

void ByteWriter::reserve(size_t capacity) {
    if (capacity <= m_capacity)
        return;
    auto larger = std::make_unique_for_overwrite<char[]>(capacity);
    std::copy_n(m_bytes.get(), m_size, larger.get());
    m_bytes = std::move(larger);
    m_capacity = capacity;
}

void ByteReader::failAsDamaged() {
    fail(ErrorKind::Environment, {}, Text::tr("A file that Import Studio stored is damaged."));
}

} // namespace studio
