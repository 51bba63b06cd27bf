// A preview's rows as cells: the source or the result, with bad, warned and looked-up cells marked.
#pragma once

#include "core/edit/written.h"
#include "core/preview/preview.h"
#include "ui/common/paged_model.h"

namespace studio {

// Before the file's own: the line, and what becomes of the row.
constexpr int previewLeadColumns = 2;

struct PreviewColumn {
    bool isNumber = false;
    int scale = 0;
    bool hasLookup = false;

    static QList<PreviewColumn> allOf(const std::vector<WrittenColumn>& columns);
};

struct PreviewLayout {
    PreviewState state;
    QList<PreviewColumn> columns; // those of the result
    bool showsResult = false;

    QStringList headers() const;
    // Its subject is the PreviewRow.
    TableRow rowOf(PreviewRow row) const;
    // The field that a column of the table shows or comes from, or -1.
    qsizetype fieldAt(int tableColumn) const;
};

} // namespace studio
