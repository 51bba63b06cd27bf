// Edits of a column's reference.
#pragma once

#include "core/edit/column_edits.h"
#include "core/infer/table_sample.h"

namespace studio {

// The column takes the foreign key's name and type, and keeps its header.
DefinitionEdit referThrough(ColumnAt at, const ParentLink& link, const QString& match);
// One whose table and columns are still to be named.
DefinitionEdit startReference(ColumnAt at);
DefinitionEdit removeReference(ColumnAt at);

} // namespace studio
