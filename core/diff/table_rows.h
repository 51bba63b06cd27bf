// A table's rows as the comparison sees them, whatever database holds them.
#pragma once

#include "core/base/value.h"

#include <functional>

namespace studio {

// Values come in their column's canonical form, so that equal values have equal bytes. They last for one visit.
// A whole row has the mapped columns, and then the table's others.
class TableRows {
public:
    using Visit = std::function<void(Values values)>;
    using Found = std::function<void(size_t keyIndex, Values row, bool isInScope)>;

    virtual ~TableRows() = default;

    // These three see only the rows that meet the scope and are not marked as deleted.
    virtual qint64 countRows() = 0;
    virtual void scanColumns(const std::vector<int>& mapped, const Visit& visit) = 0;
    virtual void scanWholeRows(const Visit& visit) = 0;
    // Sees every row. `keys` holds the parts of one key after another; they are found in any order.
    virtual void findRows(Values keys, bool whole, const Found& found) = 0;
};

} // namespace studio
