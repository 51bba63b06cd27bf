#include "core/diff/change_batch.h"

namespace studio {

void ChangeBatch::add(const Change& change) {
    constexpr size_t mostChanges = 4000;
    constexpr size_t mostBytes = size_t(8) << 20;
    // One that fills a batch alone is not copied.
    if (change.size() >= mostBytes) {
        flush();
        return m_work({&change, 1});
    }
    change.encode(m_waiting);
    if (++m_count >= mostChanges || m_waiting.size() >= mostBytes)
        flush();
}

void ChangeBatch::flush() {
    if (m_count == 0)
        return;
    std::vector<Change> changes;
    changes.reserve(std::exchange(m_count, 0));
    for (ByteReader in(m_waiting.view()); !in.atEnd();)
        changes.push_back(Change::decode(in));
    m_work(changes);
    m_waiting.clear();
}

} // namespace studio
