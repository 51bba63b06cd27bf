// A preview's rows as cells: the source or the result, with bad, warned and looked-up cells marked.
#pragma once

#include "core/preview/preview.h"
#include "ui/common/paged_model.h"

#include <QJsonArray>

namespace studio {

// Before the file's own: the line, and what becomes of the row.
constexpr int previewLeadColumns = 2;

struct PreviewLayout {
    PreviewState state;
    QJsonArray columns; // as in the definition
    bool showsResult = false;

    QStringList headers() const;
    // Its subject is the PreviewRow.
    TableRow rowOf(PreviewRow row) const;
    // The field that a column of the table shows or comes from, or -1.
    qsizetype fieldAt(int tableColumn) const;
};

} // namespace studio
