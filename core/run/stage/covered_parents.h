#pragma once

#include "core/diff/coverage.h"
#include "core/diff/spill_sorter.h"
#include "core/run/references/parent_table.h"

namespace studio {

// With "of", a parent that an earlier file has, or deletes, covers its children even if their own file has none.

// `keys` are those of that file's rows.
void coverChildren(Coverage& coverage, const SpillSorter& keys, const FilePlan& parent, ParentTable& reference,
                   Stager& stager, const QString& spillFolder);

} // namespace studio
