#pragma once

#include "core/edit/column_edits.h"
#include "ui/define/draft.h"

namespace studio {

// The questions behind the preview's Rename, Replace and Unpivot.

void askToRename(QWidget* parent, Draft& draft, ColumnAt at);
void askToReplace(QWidget* parent, Draft& draft, ColumnAt at, const QString& value);
// It starts with this header and those after it ticked.
void askToUnpivot(QWidget* parent, Draft& draft, const QString& header);

} // namespace studio
