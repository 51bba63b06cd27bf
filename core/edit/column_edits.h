// Edits of a file's columns and its key.
#pragma once

#include "core/edit/edit.h"

namespace studio {

struct ColumnAt {
    int entry = 0; // of "files"
    int index = 0;
};

// Each adds the last column, under a name that no other has. Without a header, that name says which to read.
DefinitionEdit addColumn(int entry, const QString& header = {});
DefinitionEdit addComputedColumn(int entry);
DefinitionEdit addConstantColumn(int entry);
// The name of each row's "sheet" or "file".
DefinitionEdit addSourceColumn(int entry, const QString& part);
// It leaves the key too.
DefinitionEdit removeColumn(ColumnAt at);
DefinitionEdit moveColumn(ColumnAt at, int to);

// It keeps its header, and its place in the key.
DefinitionEdit renameColumn(ColumnAt at, const QString& name);
// The settings of the earlier type go.
DefinitionEdit setColumnType(ColumnAt at, ColumnType type);
DefinitionEdit setInKey(ColumnAt at, bool isKey);
// Of several, the first that a file has counts.
DefinitionEdit setSourceHeaders(ColumnAt at, const QStringList& headers);

DefinitionEdit roundColumn(ColumnAt at);
DefinitionEdit setDateFormat(ColumnAt at, const QString& pattern);
DefinitionEdit addNullValue(ColumnAt at, const QString& placeholder);
DefinitionEdit addStrippedText(ColumnAt at, const QString& unit);
// For "negative", "trueValues" and "falseValues".
DefinitionEdit addToColumnList(ColumnAt at, const QString& setting, const QString& text);
DefinitionEdit readAsPercent(ColumnAt at);

} // namespace studio
