// Whether rows will meet the scope once they are written, as far as that can be known before.
#pragma once

#include "core/diff/staged_file.h"
#include "core/transform/row.h"

namespace studio {

// Takes changes with an `after`, and says of each whether it will lie outside. A row in doubt does not.
using ScopeForecast = std::function<std::vector<bool>(std::span<const Change> changes)>;

// What a row that does not meet the scope is told.
Finding outsideScopeFinding(const ModePolicy& policy);
// The same, where the key is unique only in the scope.
Finding outsideIndexFinding();

// What a row is told whose key the table lacks, in a mode that adds none.
Finding unknownKeyFinding(const FilePlan& file);

} // namespace studio
