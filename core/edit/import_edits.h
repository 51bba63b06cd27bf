// Edits of an import as a whole: where it loads, and when it runs.
#pragma once

#include "core/edit/edit.h"

namespace studio {

// It has one file, which loads a table of the import's name, and no columns yet. A finding holds its loads.
QJsonObject newImport(const QString& name);

DefinitionEdit setConnection(const QString& name);
DefinitionEdit setSubPlan(const QString& name);
DefinitionEdit removeSchedule();
// Empty is the machine's.
DefinitionEdit setTimeZone(const QString& zone);

} // namespace studio
