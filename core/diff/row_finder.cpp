#include "core/diff/row_finder.h"

namespace studio {

RowFinder::RowFinder(TableRows& table, bool whole, const QString& spillFolder, Answer answer)
    : m_table(table), m_whole(whole), m_answer(std::move(answer)),
      m_questions([this](std::span<const Change> asked) { find(asked); }), m_found(spillFolder) {}

void RowFinder::find(std::span<const Change> asked) {
    Arena arena;
    std::vector<Value> keys;
    // No row has a key that names a parent which is yet to come.
    std::vector<size_t> sought;
    for (size_t index = 0; index < asked.size(); ++index) {
        const size_t start = keys.size();
        decodeKey(asked[index].key, keys, arena);
        if (std::ranges::any_of(Values(keys).subspan(start), &Value::isUnresolved))
            keys.resize(start);
        else
            sought.push_back(index);
    }

    std::vector<std::pair<SpillPile::Place, bool>> stored(asked.size());
    ByteWriter bytes;
    m_found.clear();
    m_table.findRows(keys, m_whole, [&](size_t index, Values row, bool isInScope) {
        bytes.clear();
        encodeRow(row, bytes);
        stored[sought[index]] = {m_found.add(bytes.view()), isInScope};
    });
    for (size_t index = 0; index < asked.size(); ++index)
        m_answer(asked[index], {m_found.at(stored[index].first, bytes), stored[index].second});
}

} // namespace studio
