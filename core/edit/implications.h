// How settings bear on each other, so that one click never leaves a definition in a muddle.
#pragma once

#include "core/edit/written.h"

namespace studio {

// Makes the further changes that a new value at this path implies. It also serves a sub-plan.
void addImplications(const JsonPath& path, const QJsonValue& oldValue, QJsonObject& json);
// Whether the setting at this path has any effect, given the others.
bool hasEffect(const WrittenImport& import, const JsonPath& path);

} // namespace studio
