#pragma once

#include "core/edit/column_edits.h"

namespace studio {

// Edits that reshape a file in one go: replacing a value, filling down and unpivoting.

// It has no lookup, or one of the import's own with typed-in values that no other column uses.
bool canReplaceValues(const WrittenImport& import, ColumnAt at);
// Through the column's lookup. One that is made for this keeps all other values. An empty replacement empties the cell.
DefinitionEdit replaceValue(ColumnAt at, const QString& value, const QString& replacement);

bool isFilledDown(const WrittenFile& file, const QString& header);
DefinitionEdit setFilledDown(int entry, const QString& header, bool isFilled);

struct Unpivoting {
    QStringList headers;
    QString nameTo;
    QString valueTo;
};
// Two columns take the place of those that read the headers, and the first of them joins the key.
DefinitionEdit unpivotHeaders(int entry, const Unpivoting& unpivoting);

} // namespace studio
