// Which of a column's settings have an effect, given its others and its file's.
#pragma once

#include "core/edit/written.h"

namespace studio {

// The setting may be one inside the reference.
bool affectsColumn(const WrittenImport& import, const JsonPath& setting);

} // namespace studio
