// Edits of when a load is held.
#pragma once

#include "core/edit/edit.h"

namespace studio {

// Without a column, that kind of finding is ignored in every one.
DefinitionEdit ignoreFinding(const QString& kind, const QString& column);

} // namespace studio
