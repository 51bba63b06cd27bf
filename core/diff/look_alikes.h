#pragma once

#include "core/diff/baseline.h"
#include "core/transform/row.h"

#include <unordered_set>

namespace studio {

// Finds new keys that differ from another only in their Unicode normal form.
class LookAlikes {
public:
    LookAlikes(const FilePlan& file, const Baseline& tablesKeys);

    // Takes each added key once. Null unless it looks like one of the table's, or one that was added before it.
    std::optional<Finding> warningFor(std::string_view key);

private:
    // Of its composed form; 0 if it is all ASCII.
    uint64_t hashOfLook(std::string_view key);

    const FilePlan& m_file;
    const Baseline& m_tablesKeys;
    bool m_hasText;
    std::optional<std::unordered_set<uint64_t>> m_looks; // made when first needed
    std::vector<Value> m_parts;
    Arena m_arena;
    ByteWriter m_look;
};

} // namespace studio
