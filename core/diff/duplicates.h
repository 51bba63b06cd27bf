// What becomes of rows that share a key. The load and the preview both ask here.
#pragma once

#include "core/diff/evaluated_row.h"
#include "core/read/piece.h"

namespace studio {

enum class Fate { Stands, Filtered, Conflicts };

struct SharedKey {
    std::vector<Fate> fates; // one per row
    Finding conflict;        // what a row that conflicts is told
};

// Takes a key's rows in the file's order. Malformed and filtered rows take no part, and stand as they are.
SharedKey settleSharedKey(std::span<const EvaluatedRow> rows, const FilePlan& file, const Pieces& pieces = {});

} // namespace studio
