// Declared settings as a JSON Schema, from which editors complete and check a file.
#pragma once

#include "core/definition/descriptor.h"

namespace studio {

// Draft 7, which editors know best. It describes each setting alone, so `check` can still refuse a file that fits it.
QJsonObject jsonSchemaOf(const QString& title, const Settings& settings, const Descriptors& extensions);

} // namespace studio
