#pragma once

#include "core/diff/coverage.h"
#include "core/diff/staged_file.h"
#include "core/target/table_shape.h"

namespace studio {

// The rows that a file without a key replaces, if it restates a part.

// Null if it replaces them all.
std::optional<Coverage> coverageOf(const FilePlan& file, const StagedLayout& layout);

// The file's shape, in whose scope are all covered rows. Where the database can narrow it to a range, few others are.
TableShape shapeAround(const FilePlan& file, const Coverage& coverage);

} // namespace studio
