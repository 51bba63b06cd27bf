#include "core/diff/row_finder.h"

namespace studio {

void RowFinder::ask(const Change& change) {
    constexpr size_t mostQuestions = 4000;
    constexpr size_t mostBytes = size_t(8) << 20;
    change.encode(m_questions);
    if (++m_count >= mostQuestions || m_questions.size() >= mostBytes)
        flush();
}

void RowFinder::flush() {
    if (m_count == 0)
        return;
    Arena arena;
    std::vector<Change> asked;
    std::vector<Value> keys;
    for (ByteReader in(m_questions.view()); !in.atEnd();)
        decodeKey(asked.emplace_back(Change::decode(in)).key, keys, arena);

    std::vector<StoredRow> stored(asked.size());
    ByteWriter encoded;
    m_table.findRows(keys, m_whole, [&](size_t index, Values row, bool isInScope) {
        encoded.clear();
        encodeRow(row, encoded);
        stored[index] = {arena.copy(encoded.view()), isInScope};
    });
    for (size_t index = 0; index < asked.size(); ++index)
        m_answer(asked[index], stored[index]);
    m_questions.clear();
    m_count = 0;
}

} // namespace studio
