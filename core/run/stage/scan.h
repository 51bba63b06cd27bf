// Reads a file once, on the cores that are free: known records are skipped, and the rest go through the rules.
#pragma once

#include "core/diff/baseline.h"
#include "core/diff/coverage.h"
#include "core/diff/evaluated_row.h"
#include "core/run/stage/control_totals.h"
#include "core/run/stage/signs.h"

namespace studio {

struct ScanRequest {
    const FilePlan& file;
    Codes& codes;
    ValueRules rules;
    SourceFile& source;
    bool needsFileOrder = false;
    Baseline* known = nullptr; // indexed; null if nothing can be skipped
    QString spillFolder;
};

struct Scan {
    qint64 read = 0;
    qint64 skipped = 0;
    qint64 filtered = 0;
    qint64 sorted = 0;
    std::vector<std::unique_ptr<RowSorter>> sorters;
    std::optional<RecordTotals> totals;
    std::vector<TwoWayCell> twoWayCells; // of the good rows that were evaluated
    std::optional<Coverage> coverage;    // by the filtered rows, if the file restates a part

    // The evaluated rows, by key.
    std::unique_ptr<SortedCursor> rows() const;
};

Scan scanFile(const ScanRequest& request, const Job& job);

} // namespace studio
