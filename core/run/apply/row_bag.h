#pragma once

#include "core/base/hash.h"
#include "core/target/stager.h"

#include <map>
#include <unordered_map>

namespace studio {

// Rows to be found in a table by their values, where no key finds them.
class RowBag {
public:
    // Only these columns are compared.
    void add(Values row, const std::vector<int>& columns);
    bool isEmpty() const { return m_wanted == 0; }

    enum class Found { All, NotAll, AmongOthers }; // the others match too, and differ where the rows say nothing

    // Looks through the table once. Only the whole rows that pass the test count, from now on.
    Found findIn(TableRows& table, std::function<bool(Values)> mayBeOne = {});
    // Takes the table's rows in the same order again, and says whether each is one of them.
    bool take(Values row);

private:
    struct Alike {
        qint64 wanted = 0;
        qint64 found = 0;
        uint64_t wholeRow = 0; // a hash of the first that was found
        bool differ = false;
    };
    struct HashOfHash {
        size_t operator()(const Hash& hash) const { return hash.low; }
    };

    static Hash hashOfColumns(Values row, const std::vector<int>& columns);
    std::vector<Alike*> matchesOf(Values row);

    std::map<std::vector<int>, std::unordered_map<Hash, Alike, HashOfHash>> m_rows;
    qint64 m_wanted = 0;
    std::function<bool(Values)> m_mayBeOne;
};

} // namespace studio
