// The further changes that an edit of a definition implies, so that one click never leaves it in a muddle.
#pragma once

#include "core/definition/json_path.h"

#include <QJsonObject>

namespace studio {

void amendDefinition(const JsonPath& path, const QJsonValue& oldValue, QJsonObject& edited);

} // namespace studio
