// Finds the fewest columns whose typed values tell all rows of a file apart.
#pragma once

#include "core/definition/definition.h"
#include "core/read/record.h"

#include <functional>

namespace studio {

struct KeySample {
    std::vector<Column> columns; // one for each field
    char decimalSeparator = 0;
    QString locale;
    qint64 rowCount = 0;
    std::vector<size_t> ties; // to a parent: a key has these, and at least one more
    std::vector<size_t> unused;
    bool isPerPiece = false; // rows of different sheets or members count as told apart
    // Reads the file again, and visits at most so many of its well-formed rows.
    std::function<void(qint64 maxRows, const std::function<void(const RecordView&)>& visit)> visitRows;
};

// Indexes into the columns; empty if no four of them will do.
std::vector<size_t> findKey(const KeySample& sample);
// False if two rows share the key, or one leaves it wholly empty.
bool isUniqueKey(const KeySample& sample, const std::vector<size_t>& key);

} // namespace studio
