// The arguments of EnterworksDiff.
#pragma once

#include "core/definition/definition.h"

namespace studio {

Descriptor enterworksDescriptor();
void validateEnterworksStep(const Step& step, const FilePlan& file);
// For the built-in diff: the argument, or else the headers of the table's key. Empty if neither tells.
QStringList enterworksKey(const Step& step, const FilePlan& file);

} // namespace studio
